#include "core/render/crop.hpp"

#include <algorithm>
#include <cmath>

#include "core/render/padded_box.hpp"
#include "core/render/precise.hpp"
#include "core/render/resample.hpp"

namespace detect::render {
namespace {

/// The start and the length of a run about `center`, shifted and cut to lie within `limit`.
std::pair<int, int> place(double center, double length, int limit) {
  const double fitted = std::clamp<double>(std::round(length), 1, limit);
  return {std::clamp(std::floor(center - fitted / 2), 0.0, limit - fitted), fitted};
}

template <class Sample>
Raster<Sample> scaled_copy(View<const Sample> part, Size size) {
  if (size == part.size) return Raster<Sample>::copy_of(part);
  Raster<Sample> crop(size, part.channels);
  with_precision(part, crop.view(), [&](auto source, auto target) {
    std::ranges::copy(resampled(source, size).samples(), target.data);
  });
  return crop;
}

template <class Sample>
Raster<Sample> mean_pixel(View<const Sample> image) {
  Raster<Sample> mean({1, 1}, image.channels);
  with_precision(image, mean.view(), [](auto source, auto target) {
    for (int c = 0; c < source.channels; ++c) {
      double sum = 0;
      for (int y = 0; y < source.size.height; ++y) {
        for (int x = 0; x < source.size.width; ++x) sum += source.row(y)[x * source.channels + c];
      }
      target.data[c] = sum / static_cast<double>(source.size.area());
    }
  });
  return mean;
}

/// As nearly as whole pixels allow.
bool has_shape_of(Size part, Size size) {
  const int64_t skew = int64_t{part.width} * size.height - int64_t{part.height} * size.width;
  return std::abs(skew) <= std::max(size.width, size.height);
}

template <class Sample>
Raster<Sample> scaled_between_bars(View<const Sample> part, Size size) {
  if (has_shape_of(part.size, size)) return scaled_copy(part, size);
  const Raster<Sample> inner = scaled_copy(part, scaled(part.size, scale_to_fit(part.size, size)));
  const Raster<Sample> mean = mean_pixel(inner.view());
  Raster<Sample> result(size, part.channels);
  for (int64_t i = 0; i < size.area(); ++i)
    std::ranges::copy(mean.samples(), result.row(0) + i * part.channels);
  const View<Sample> middle = result.view().crop(
      {(size.width - inner.width()) / 2, (size.height - inner.height()) / 2, inner.width(), inner.height()});
  for (int y = 0; y < inner.height(); ++y)
    std::copy_n(inner.row(y), inner.width() * part.channels, middle.row(y));
  return result;
}

}  // namespace

Size scaled(Size size, double scale) {
  const auto side = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
  return {side(size.width), side(size.height)};
}

double scale_to_fit(Size size, Size room) {
  return std::min(1.0 * room.width / size.width, 1.0 * room.height / size.height);
}

Rect crop_region(Size image, const Rect& box, double pad_percent, std::optional<Size> crop_size) {
  if (crop_size && crop_size->empty()) fail(ErrorCode::bad_argument, "a crop must be at least 1x1 pixels");
  const Rect visible = clip_to_image(to_box(box), image);
  if (visible.size().empty()) {
    fail(ErrorCode::bad_region, "the box {},{},{},{} holds nothing of the {}x{} image; correct or remove it",
         box.x, box.y, box.width, box.height, image.width, image.height);
  }
  const BoxF padded = pad_box(visible, pad_percent);
  double width = padded.width;
  double height = padded.height;
  if (crop_size) {
    const double covering = std::max(width / crop_size->width, height / crop_size->height);
    const double scale = std::max(std::min(covering, scale_to_fit(*crop_size, image)),
                                  1 / scale_to_fit(visible.size(), *crop_size));
    width = scale * crop_size->width;
    height = scale * crop_size->height;
  }
  const auto [x, across] = place(visible.x + visible.width / 2.0, width, image.width);
  const auto [y, down] = place(visible.y + visible.height / 2.0, height, image.height);
  return {x, y, across, down};
}

Image resize_pixels(ImageView part, Size size) {
  return scaled_copy(part, size);
}

Image16 resize_pixels(ImageView16 part, Size size) {
  return scaled_copy(part, size);
}

Image fitted_into(ImageView part, Size size) {
  return scaled_between_bars(part, size);
}

Image16 fitted_into(ImageView16 part, Size size) {
  return scaled_between_bars(part, size);
}

}  // namespace detect::render
