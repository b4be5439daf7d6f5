// The checks that all devices share.
#include "core/operators/operators.hpp"

#include <cmath>

#include "core/base/error.hpp"

namespace detect::operators {
namespace {

/// Leaves room to count a row's samples, with any margins, in an `int`.
constexpr int64_t kLongestSide = 1 << 30;

/// Checks the layout of a stack, and returns the addresses at which its memory begins and ends.
template <class Sample>
std::pair<uintptr_t, uintptr_t> checked_extent(ImageStack<Sample> stack) {
  const View<Sample>& image = stack.first;
  check_argument(image.data && !image.size.empty() && image.channels > 0 && stack.count > 0,
                 "an image has no pixels");
  const int64_t row = int64_t{image.size.width} * image.channels;
  check_argument(row <= kLongestSide && image.size.height <= kLongestSide,
                 "an image is too wide or too tall");
  check_argument(image.stride >= row, "a stride of {} is too short for rows of {} samples", image.stride,
                 row);
  const int64_t samples = (image.size.height - 1) * image.stride + row;
  check_argument(stack.count == 1 || stack.stride >= samples,
                 "a stride of {} is too short for images of {} samples", stack.stride, samples);
  return {reinterpret_cast<uintptr_t>(image.data),
          reinterpret_cast<uintptr_t>(stack[stack.count - 1].data + samples)};
}

template <class In, class Out>
void check_images(ImageStack<In> source, ImageStack<Out> target) {
  const auto [source_begin, source_end] = checked_extent(source);
  const auto [target_begin, target_end] = checked_extent(target);
  check_argument(source.first.channels == target.first.channels && source.count == target.count,
                 "the output must have as many channels and images as the input");
  check_argument(source_end <= target_begin || target_end <= source_begin,
                 "the output overlaps the input; give it memory of its own");
}

template <class In, class Out>
void check_images(View<In> source, View<Out> target, Size size) {
  check_images(ImageStack<In>{source}, ImageStack<Out>{target});
  check_argument(target.size == size, "the output must be {}x{} pixels, not {}x{}", size.width, size.height,
                 target.size.width, target.size.height);
}

void check_byte_border(Border border) {
  const float value = border.value;
  check_argument(
      border.mode != Border::constant || (value >= 0 && value <= 255 && value == std::floor(value)),
      "the border of an 8-bit image cannot be {:g}; it must be a whole number from 0 to 255", value);
}

void check_gray(ImageView gray, Border border) {
  checked_extent(ImageStack<const uint8_t>{gray});
  check_argument(gray.channels == 1, "this operator takes one channel, not {}", gray.channels);
  check_byte_border(border);
}

Rect checked_conv_valid(Size image, const ConvKernel& kernel) {
  const Rect valid = conv_valid(image, kernel);
  check_argument(!valid.size().empty(),
                 "the {}x{} kernel is larger than the {}x{} image; give the image a border",
                 kernel.size.width, kernel.size.height, image.width, image.height);
  return valid;
}

Rect check_conv(View<const float> source, View<float> target, const ConvKernel& kernel) {
  check_images(source, target, source.size);
  kernel.validate(source.channels);
  return checked_conv_valid(source.size, kernel);
}

}  // namespace

std::vector<Rect> Operators::pyramid(ImageView gray, std::span<const View<uint8_t>> levels, PyramidKind kind,
                                     Border border) {
  check_gray(gray, border);
  check_argument(!levels.empty(), "a pyramid has at least one level");
  const std::vector<Size> sizes = pyramid_sizes(gray.size, kind, static_cast<int>(levels.size()));
  for (size_t i = 0; i < levels.size(); ++i) check_images(gray, levels[i], sizes[i]);
  for (int y = 0; y < gray.size.height; ++y) std::copy_n(gray.row(y), gray.size.width, levels[0].row(y));
  run_pyramid(gray, levels.subspan(1), kind, border);
  return pyramid_valid(sizes, kind, border);
}

Rect Operators::resize(ImageStack<const uint8_t> source, ImageStack<uint8_t> target,
                       const ResizeOptions& options) {
  check_images(source, target);
  check_byte_border(options.border);
  options.validate();
  run_resize(source, target, options);
  return resize_valid(source.first.size, target.first.size, options);
}

Rect Operators::resize(ImageStack<const float> source, ImageStack<float> target,
                       const ResizeOptions& options) {
  check_images(source, target);
  check_argument(std::isfinite(options.border.value), "the border must be a finite number");
  options.validate();
  run_resize(source, target, options);
  return resize_valid(source.first.size, target.first.size, options);
}

Rect Operators::conv(View<const float> source, View<float> target, const ConvKernel& kernel) {
  const Rect valid = check_conv(source, target, kernel);
  run_conv(source, target, kernel, ConvMode::replace);
  return valid;
}

Rect Operators::merge_conv(View<const float> source, View<float> target, const ConvKernel& kernel) {
  const Rect valid = check_conv(source, target, kernel);
  run_conv(source, target, kernel, ConvMode::merge);
  return valid;
}

Rect Operators::filter(ImageView source, View<uint8_t> target, std::span<const ConvKernel> kernels,
                       Border border) {
  check_images(source, target, source.size);
  check_byte_border(border);
  check_argument(!kernels.empty(), "a filter needs at least one kernel");
  Rect valid = whole(source.size);
  for (const ConvKernel& kernel : kernels) {
    kernel.validate(source.channels);
    if (border.mode == Border::undefined) valid = intersect(valid, checked_conv_valid(source.size, kernel));
  }
  run_filter(source, target, kernels, border);
  return valid.size().empty() ? Rect{} : valid;
}

Rect Operators::harris_scores(ImageView gray, View<float> scores, const HarrisOptions& options) {
  check_gray(gray, options.border);
  check_images(gray, scores, gray.size);
  options.validate();
  run_harris_scores(gray, scores, options);
  return harris_valid(gray.size, options);
}

std::vector<HarrisCorner> Operators::corners(ImageView gray, const HarrisOptions& options) {
  check_gray(gray, options.border);
  options.validate();
  return space_out(run_harris_maxima(gray, options), gray.size, options.min_distance);
}

}  // namespace detect::operators
