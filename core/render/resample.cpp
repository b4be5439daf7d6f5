#include "core/render/resample.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/operators/conv.hpp"
#include "core/operators/resize.hpp"

namespace detect::render {
namespace {

Image filtered(ImageView image, const operators::ConvKernel& kernel) {
  Image result(image.size, image.channels);
  operators::filter(image, result.view(), {&kernel, 1});
  return result;
}

Raster<float> filtered(View<const float> image, const operators::ConvKernel& kernel) {
  // `conv` leaves out the edge, so it gets a wider image.
  const Size wider = {image.size.width + kernel.size.width - 1, image.size.height + kernel.size.height - 1};
  Raster<float> padded(wider, image.channels);
  float* out = padded.row(0);
  for (int y = 0; y < wider.height; ++y) {
    for (int x = 0; x < wider.width; ++x) {
      for (int c = 0; c < image.channels; ++c)
        *out++ = operators::pixel_at(image, x - kernel.anchor_x, y - kernel.anchor_y, {}, c);
    }
  }
  Raster<float> sums(wider, image.channels);
  operators::conv(padded.view(), sums.view(), kernel, operators::ConvMode::replace);
  padded = {};
  return Raster<float>::copy_of(sums.view().crop(operators::conv_valid(wider, kernel)));
}

template <class Sample>
Raster<Sample> resized(View<const Sample> image, Size size) {
  Raster<Sample> result(size, image.channels);
  operators::resize(image, result.view());
  return result;
}

/// `resized` to half the size. For one plane of 8 bits, integers give the same samples several times as fast.
template <class Sample>
Raster<Sample> halve_image(View<const Sample> image, Size size) {
  if constexpr (std::is_same_v<Sample, uint8_t>) {
    if (image.channels == 1 && image.size == Size{2 * size.width, 2 * size.height}) {
      Image halved(size);
      for (int y = 0; y < size.height; ++y) {
        const uint8_t* upper = image.row(2 * y);
        const uint8_t* lower = image.row(2 * y + 1);
        uint8_t* output = halved.row(y);
        for (ptrdiff_t x = 0; x < size.width; ++x)
          output[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) >> 2;
      }
      return halved;
    }
  }
  return resized(image, size);
}

/// A Lanczos filter that passes what an axis can still show after shrinking by `ratio`.
std::vector<float> low_pass(double ratio) {
  if (ratio <= 1) return {1};
  constexpr int kLobes = 3;
  const auto sinc = [](double x) {
    return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
  };
  const int radius = static_cast<int>(kLobes * ratio);
  std::vector<float> weights;
  for (int i = -radius; i <= radius; ++i) weights.push_back(sinc(i / ratio) * sinc(i / ratio / kLobes));
  return weights;
}

template <class Sample>
Raster<Sample> filtered_both_ways(View<const Sample> image, const std::vector<float>& across,
                                  const std::vector<float>& down) {
  const Raster<Sample> rows =
      filtered(image, operators::ConvKernel::centered({static_cast<int>(across.size()), 1}, across));
  return filtered(rows.view(), operators::ConvKernel::centered({1, static_cast<int>(down.size())}, down));
}

template <class Sample>
Raster<Sample> resized_without_aliasing(View<const Sample> image, Size size) {
  // Bilinear sampling at exactly half the size averages pairs, which is a cheap way to near the size. The odd
  // pixels that are dropped for it come to less than half a pixel of the result.
  Raster<Sample> halved;
  while (true) {
    const int across = image.size.width / 4 >= size.width ? 2 : 1;
    const int down = image.size.height / 4 >= size.height ? 2 : 1;
    if (across == 1 && down == 1) break;
    const Size next = {image.size.width / across, image.size.height / down};
    halved = halve_image(image.crop({0, 0, next.width * across, next.height * down}), next);
    image = halved.view();
  }
  const Raster<Sample> smooth = smoothed(image, low_pass(1.0 * image.size.width / size.width),
                                         low_pass(1.0 * image.size.height / size.height));
  return resized(smooth.view(), size);
}

}  // namespace

Image smoothed(ImageView image, const std::vector<float>& across, const std::vector<float>& down) {
  return filtered_both_ways(image, across, down);
}

Raster<float> smoothed(View<const float> image, const std::vector<float>& across,
                       const std::vector<float>& down) {
  return filtered_both_ways(image, across, down);
}

Image resampled(ImageView image, Size size) {
  return resized_without_aliasing(image, size);
}

Raster<float> resampled(View<const float> image, Size size) {
  return resized_without_aliasing(image, size);
}

Image halved_to_fit(ImageView image, int side) {
  Image halved;
  while (std::max(image.size.width, image.size.height) > side) {
    halved = resized(image, {divide_up(image.size.width, 2), divide_up(image.size.height, 2)});
    image = halved.view();
  }
  return halved.size().empty() ? Image::copy_of(image) : std::move(halved);
}

}  // namespace detect::render
