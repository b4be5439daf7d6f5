#include "api/python/rendering.hpp"

#include <pybind11/stl.h>

#include <optional>
#include <utility>

#include "api/python/convert.hpp"
#include "api/python/gil.hpp"
#include "core/render/blur.hpp"
#include "core/render/box_crop.hpp"
#include "core/render/draw.hpp"
#include "core/tracking/tracker.hpp"

namespace detect::python {
namespace {

/// The package passes contiguous arrays.
View<uint8_t> to_view(const py::buffer_info& array) {
  const StridedPixels pixels = to_strided_pixels(array, false);
  return {static_cast<uint8_t*>(array.ptr), pixels.size, ptrdiff_t{pixels.size.width} * pixels.channels,
          pixels.channels};
}

py::buffer_info describe_image(Image& image) {
  const py::ssize_t height = image.height(), width = image.width(), channel_count = image.channels();
  return {
      image.row(0), {height, width, channel_count}, {width * channel_count, channel_count, py::ssize_t{1}}};
}

void blur_array(const py::buffer& array, const py::list& rows, render::BlurStyle style,
                std::optional<render::BlurShape> shape, double pad_percent) {
  const py::buffer_info held = array.request(true);
  const std::vector regions = render::compute_blur_regions(to_detections(rows), pad_percent, shape);
  without_gil([&] { render::blur_regions(to_view(held), regions, style); });
}

Image crop_array(const py::buffer& array, const py::list& rows, std::optional<std::pair<int, int>> size,
                 double pad_percent, bool is_aligned) {
  const py::buffer_info held = array.request();
  const postprocess::Detection detection = to_detections(rows).at(0);
  render::CropOptions options = {.pad_percent = pad_percent, .is_aligned = is_aligned};
  if (size) {
    options.size = {size->first, size->second};
    check_argument(std::max(size->first, size->second) <= render::kMaxCropSide,
                   "size: a side is at most {} pixels", render::kMaxCropSide);
  }
  return without_gil([&] { return render::crop_detection<uint8_t>(to_view(held), detection, options); });
}

Image draw_on_array(const py::buffer& array, const py::list& rows) {
  const py::buffer_info held = array.request();
  const std::vector detections = to_detections(rows);
  return without_gil([&] { return render::draw_detections(ImageView(to_view(held)), detections); });
}

/// It keeps the GIL, which is all that guards `tracker`.
py::list update_tracker(tracking::Tracker& tracker, double time, const py::buffer& array, bool is_bgr,
                        const std::optional<py::list>& rows) {
  const py::buffer_info held = array.request();
  const InputPlanes planes(to_strided_pixels(held, is_bgr), InputSpec::luma);
  tracker.push_frame(time, planes.view().luma, rows.transform(to_detections));
  return to_rows(tracker.pop_frame());
}

}  // namespace

void define_rendering(py::module_& module) {
  py::enum_<render::BlurStyle>(module, "BlurStyle", py::module_local())
      .value("gaussian", render::BlurStyle::gaussian)
      .value("mosaic", render::BlurStyle::mosaic)
      .value("solid", render::BlurStyle::solid);
  py::enum_<render::BlurShape>(module, "BlurShape", py::module_local())
      .value("ellipse", render::BlurShape::ellipse)
      .value("rectangle", render::BlurShape::rectangle);
  py::class_<Image>(module, "Image", py::module_local(), py::buffer_protocol()).def_buffer(describe_image);
  module.def("blur", blur_array);
  module.def("crop", crop_array);
  module.def("draw", draw_on_array);

  py::class_<tracking::Tracker>(module, "Tracker", py::module_local())
      .def(py::init([](double hold_seconds) {
        return std::make_unique<tracking::Tracker>(
            tracking::TrackOptions{.hold_seconds = hold_seconds, .covers_uncertainty = true});
      }))
      .def("update", update_tracker);
}

}  // namespace detect::python
