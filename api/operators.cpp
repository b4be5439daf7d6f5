#include "detect/operators.hpp"

#include <limits>

#include "api/boundary.hpp"
#include "cl/operators/opencl_operators.hpp"

namespace detect::v1 {
namespace {

Rect to_public_rect(const detect::Rect& rect) {
  return {rect.x, rect.y, rect.width, rect.height};
}

detect::operators::Border to_private(Border border) {
  using Private = detect::operators::Border;
  return {map_enum(border.mode, {Private::replicate, Private::constant, Private::undefined}, "border"),
          border.value};
}

detect::operators::ResizeOptions to_private(const ResizeOptions& options) {
  return {map_enum(options.interpolation,
                   {detect::operators::Interpolation::bilinear, detect::operators::Interpolation::nearest},
                   "interpolation"),
          map_enum(options.sampling,
                   {detect::operators::Sampling::center, detect::operators::Sampling::top_left}, "sampling"),
          options.align_corners, to_private(options.border)};
}

detect::operators::HarrisOptions to_private(const HarrisOptions& options) {
  return {options.gradient_size, options.block_size,   options.sensitivity,       options.threshold,
          options.quality,       options.min_distance, to_private(options.border)};
}

/// Planes count as gray images.
template <class Sample>
operators::ImageStack<Sample> to_stack(const Images<Sample>& images) {
  check_argument(
      images.data && images.width > 0 && images.height > 0 && images.channels > 0 && images.count > 0,
      "an image has no pixels");
  const int planes = map_enum(images.layout, {1, images.channels}, "layout");
  const int channels = images.channels / planes;
  const ptrdiff_t row = ptrdiff_t{images.width} * channels;
  const ptrdiff_t stride = images.stride == 0 ? row : images.stride;
  check_argument(stride >= row, "a stride of {} is too short for rows of {} samples", stride, row);
  check_argument(
      images.count <= std::numeric_limits<int>::max() / planes &&
          stride <= std::numeric_limits<ptrdiff_t>::max() / 8 / images.height / images.count / planes,
      "the images are larger than any memory");
  return {{images.data, {images.width, images.height}, stride, channels},
          images.count * planes,
          stride * images.height};
}

template <class Sample>
View<Sample> to_gray_view(const Images<Sample>& images) {
  check_argument(images.channels == 1 && images.count == 1, "this operator takes one image of one channel");
  return to_stack(images).first;
}

template <class Sample>
std::pair<operators::ImageStack<const Sample>, operators::ImageStack<Sample>> to_stacks(
    const Images<const Sample>& source, const Images<Sample>& target) {
  check_argument(
      source.channels == target.channels && source.count == target.count && source.layout == target.layout,
      "the output must have the channels, count and layout of the input");
  const auto get_end = [](const auto& stack) -> const Sample* {
    const auto last = stack[stack.count - 1];
    return last.row(last.size.height - 1) + ptrdiff_t{last.size.width} * last.channels;
  };
  const std::pair stacks = {to_stack(source), to_stack(target)};
  const std::less_equal<const Sample*> not_after;
  check_argument(
      not_after(get_end(stacks.first), target.data) || not_after(get_end(stacks.second), source.data),
      "the output overlaps the input; give it memory of its own");
  return stacks;
}

/// The kernel for the image or plane at `index` of a stack.
operators::ConvKernel to_private(const Kernel& kernel, int channels, Layout layout, int index) {
  operators::ConvKernel all = {{kernel.width, kernel.height},
                               kernel.weights,
                               kernel.anchor_x,
                               kernel.anchor_y,
                               kernel.divisor,
                               kernel.bias};
  all.validate(channels);
  if (layout == Layout::interleaved || !all.per_channel()) return all;
  all.weights.resize(all.size.area());
  for (size_t tap = 0; tap < all.weights.size(); ++tap)
    all.weights[tap] = kernel.weights[tap * channels + index % channels];
  return all;
}

/// Calls `apply(source, target, kernels)` for each image, or each plane.
template <class Sample, class Apply>
Rect convolve(const Images<const Sample>& source, const Images<Sample>& target,
              std::span<const Kernel> kernels, const Apply& apply) {
  return translate_errors([&] {
    const auto [in, out] = to_stacks(source, target);
    detect::Rect valid;
    for (int i = 0; i < in.count; ++i) {
      std::vector<operators::ConvKernel> own;
      for (const Kernel& kernel : kernels)
        own.push_back(to_private(kernel, source.channels, source.layout, i));
      valid = apply(in[i], out[i], own);
    }
    return to_public_rect(valid);
  });
}

template <class Sample>
Rect resize_on(detect::operators::Operators& device, const Images<const Sample>& source,
               const Images<Sample>& target, const ResizeOptions& options) {
  return translate_errors([&] {
    const auto [in, out] = to_stacks(source, target);
    return to_public_rect(device.resize(in, out, to_private(options)));
  });
}

}  // namespace

Kernel Kernel::parse(std::string_view text) {
  operators::ConvKernel parsed = translate_errors([&] { return operators::ConvKernel::parse(text); });
  return {parsed.size.width, parsed.size.height, std::move(parsed.weights), parsed.anchor_x, parsed.anchor_y,
          parsed.divisor,    parsed.bias};
}

struct [[gnu::visibility("hidden")]] Operators::State {
  std::unique_ptr<detect::operators::Operators> device;
};

Operators::Operators(std::string_view device)
    : state_(std::make_shared<State>(State{
          translate_errors([&] { return opencl::make_operators(search::DeviceChoice::parse(device)); })})) {}

std::vector<PyramidLevel> Operators::pyramid(Images<const uint8_t> gray,
                                             const PyramidOptions& options) const {
  return translate_errors([&] {
    constexpr int kMaxLevelCount = 128;
    const int count = options.levels.value_or(1);
    check_argument(count >= 1 && count <= kMaxLevelCount, "a pyramid has from 1 to {} levels, not {}",
                   kMaxLevelCount, count);
    const ImageView image = to_gray_view(gray);
    const auto kind = map_enum(
        options.kind, {detect::operators::PyramidKind::half, detect::operators::PyramidKind::orb}, "pyramid");
    const std::vector<detect::Size> sizes = operators::pyramid_sizes(image.size, kind, options.levels);
    std::vector<PyramidLevel> levels(sizes.size());
    std::vector<View<uint8_t>> views(sizes.size());
    for (size_t i = 0; i < sizes.size(); ++i) {
      levels[i] = {sizes[i].width, sizes[i].height, {}, std::vector<uint8_t>(sizes[i].area())};
      views[i] = {levels[i].pixels.data(), sizes[i], sizes[i].width};
    }
    const auto valid = state_->device->pyramid(image, views, kind, to_private(options.border));
    for (size_t i = 0; i < sizes.size(); ++i) levels[i].valid = to_public_rect(valid[i]);
    return levels;
  });
}

Rect Operators::resize(Images<const uint8_t> source, Images<uint8_t> target,
                       const ResizeOptions& options) const {
  return resize_on(*state_->device, source, target, options);
}

Rect Operators::resize(Images<const float> source, Images<float> target, const ResizeOptions& options) const {
  return resize_on(*state_->device, source, target, options);
}

Rect Operators::conv(Images<const float> source, Images<float> target, const Kernel& kernel) const {
  return convolve(source, target, {&kernel, 1},
                  [&](auto in, auto out, const auto& own) { return state_->device->conv(in, out, own[0]); });
}

Rect Operators::merge_conv(Images<const float> source, Images<float> target, const Kernel& kernel) const {
  return convolve(source, target, {&kernel, 1}, [&](auto in, auto out, const auto& own) {
    return state_->device->merge_conv(in, out, own[0]);
  });
}

Rect Operators::filter(Images<const uint8_t> source, Images<uint8_t> target,
                       const std::vector<Kernel>& kernels, Border border) const {
  return convolve(source, target, kernels, [&](auto in, auto out, const auto& own) {
    return state_->device->filter(in, out, own, to_private(border));
  });
}

Rect Operators::harris_scores(Images<const uint8_t> gray, Images<float> scores,
                              const HarrisOptions& options) const {
  return translate_errors([&] {
    return to_public_rect(
        state_->device->harris_scores(to_gray_view(gray), to_gray_view(scores), to_private(options)));
  });
}

std::vector<Corner> Operators::corners(Images<const uint8_t> gray, const HarrisOptions& options) const {
  return translate_errors([&] {
    std::vector<Corner> corners;
    for (const operators::HarrisCorner& corner :
         state_->device->corners(to_gray_view(gray), to_private(options)))
      corners.push_back({corner.x, corner.y, corner.strength});
    return corners;
  });
}

std::string Operators::device() const {
  return state_->device->name();
}

}  // namespace detect::v1
