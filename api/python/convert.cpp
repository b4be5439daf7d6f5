#include "api/python/convert.hpp"

#include <pybind11/stl.h>

#include <algorithm>
#include <array>
#include <string>
#include <tuple>
#include <utility>

#include "core/base/error.hpp"
#include "core/search/tap.hpp"
#include "engine/option_table.hpp"

namespace detect::python {
namespace {

// Each type of option has a conversion here, and a validator of the same name in detect/_options.py.

template <class Value>
constexpr std::string_view kValidatorName = "integer";
template <>
constexpr std::string_view kValidatorName<bool> = "flag";
template <>
constexpr std::string_view kValidatorName<std::optional<double>> = "real";
template <>
constexpr std::string_view kValidatorName<std::vector<double>> = "angles";
template <>
constexpr std::string_view kValidatorName<engine::SizeLimit> = "size_limit";
template <>
constexpr std::string_view kValidatorName<std::optional<Rect>> = "region";
template <>
constexpr std::string_view kValidatorName<search::Pyramid> = "text";

template <class Value>
void assign(Value& target, py::handle value) {
  target = value.cast<Value>();
}

void assign(search::Pyramid& pyramid, py::handle value) {
  const auto text = value.cast<std::string>();
  const auto* const name = std::ranges::find(engine::kPyramidNames, text);
  check_argument(name != engine::kPyramidNames.end(),
                 "there is no pyramid '{}'; choose gaussian, linear or none", text);
  pyramid = static_cast<search::Pyramid>(name - engine::kPyramidNames.begin());
}

void assign(engine::SizeLimit& limit, py::handle value) {
  std::tie(limit.pixels.width, limit.pixels.height, limit.percent) =
      value.cast<std::tuple<int, int, double>>();
}

void assign(std::optional<Rect>& region, py::handle value) {
  const auto [x, y, width, height] = value.cast<std::array<int, 4>>();
  region = {x, y, width, height};
}

}  // namespace

py::list describe_options() {
  py::list descriptions;
  const auto get_validator = []<class Value>(Value engine::DetectionOptions::*) {
    return kValidatorName<Value>;
  };
  for (const engine::OptionSpec& spec : engine::get_option_table()) {
    descriptions.append(
        py::make_tuple(spec.get_keyword(), std::visit(get_validator, spec.member), spec.by_label != nullptr));
  }
  return descriptions;
}

engine::DetectionOptions to_detection_options(const py::dict& keywords) {
  engine::DetectionOptions options;
  for (const engine::OptionSpec& spec : engine::get_option_table()) {
    if (const py::str keyword(spec.get_keyword()); keywords.contains(keyword))
      std::visit([&](auto member) { assign(options.*member, keywords[keyword]); }, spec.member);
    const py::str by_label(spec.get_keyword() + "_by_label");
    if (!spec.by_label || !keywords.contains(by_label)) continue;
    for (const py::handle pair : keywords[by_label])
      (options.*spec.by_label).insert(pair.cast<std::pair<std::string, double>>());
  }
  return options;
}

StridedPixels to_strided_pixels(const py::buffer_info& array, bool is_bgr) {
  const py::ssize_t height = array.shape.at(0);
  const py::ssize_t width = array.shape.at(1);
  check_argument(array.size != 0, "the image has no pixels: it is {} wide and {} high", width, height);
  if (std::max(width, height) > search::kMaxImageSide)
    fail(ErrorCode::too_large, "a side is longer than {} pixels; cut the image in parts",
         search::kMaxImageSide);
  const bool has_channels = array.ndim == 3;
  return {.data = static_cast<const uint8_t*>(array.ptr),
          .size = {static_cast<int>(width), static_cast<int>(height)},
          .channels = has_channels ? static_cast<int>(array.shape[2]) : 1,
          .row_step = array.strides[0],
          .pixel_step = array.strides[1],
          .channel_step = has_channels ? array.strides[2] : 1,
          .is_bgr = is_bgr};
}

py::str decode_text(std::string_view bytes) {
  return py::reinterpret_steal<py::str>(PyUnicode_DecodeFSDefaultAndSize(bytes.data(), std::ssize(bytes)));
}

std::vector<postprocess::Detection> to_detections(const py::list& rows) {
  std::vector<postprocess::Detection> detections;
  for (const py::handle item : rows) {
    const auto row = item.cast<py::tuple>();
    postprocess::Detection& detection = detections.emplace_back(postprocess::Detection{
        {row[0].cast<int>(), row[1].cast<int>(), row[2].cast<int>(), row[3].cast<int>()},
        row[4].cast<std::string>(),
        row[5].cast<int>(),
        row[6].cast<double>(),
        row[7].cast<std::optional<double>>(),
        row[8].cast<std::optional<int>>(),
        row[10].cast<std::optional<int>>(),
        row[11].cast<bool>()});
    for (const auto& [x, y] : row[9].cast<std::vector<std::pair<double, double>>>())
      detection.landmarks.push_back({x, y});
  }
  return detections;
}

py::list to_rows(const std::vector<postprocess::Detection>& detections) {
  py::list rows;
  for (const postprocess::Detection& found : detections) {
    const auto [x, y, width, height] = found.box;
    py::list landmarks;
    for (const PointF& point : found.landmarks) landmarks.append(py::make_tuple(point.x, point.y));
    rows.append(py::make_tuple(x, y, width, height, decode_text(found.label), found.neighbors, found.score,
                               found.angle, found.parent, landmarks, found.track, found.held));
  }
  return rows;
}

}  // namespace detect::python
