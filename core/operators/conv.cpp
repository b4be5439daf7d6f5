#include "core/operators/conv.hpp"

namespace detect::operators {
namespace {

/// `filter` works on so many rows at a time, to keep its floats few.
constexpr int kBandRows = 32;

/// Makes all of `target`; its first pixel has the kernel's first tap on the source's first pixel.
void correlate(View<const float> source, View<float> target, const ConvKernel& kernel, ConvMode mode) {
  const int channels = source.channels;
  const int length = target.size.width * channels;
  std::vector<float> sums(length);
  for (int y = 0; y < target.size.height; ++y) {
    std::ranges::fill(sums, 0.0F);
    // Every device adds in this order.
    for (int i = 0; i < kernel.size.width; ++i) {
      for (int j = 0; j < kernel.size.height; ++j) {
        const float* in = source.row(y + j) + i * channels;
        const auto add = [&](int first, int step) {
          const float weight = kernel.weight(i, j, first);
          for (int x = first; x < length; x += step) sums[x] += weight * in[x];
        };
        if (kernel.per_channel()) {
          for (int channel = 0; channel < channels; ++channel) add(channel, channels);
        } else {
          add(0, 1);
        }
      }
    }
    float* out = target.row(y);
    for (int x = 0; x < length; ++x) {
      const float value = sums[x] / kernel.divisor + kernel.bias;
      out[x] = mode == ConvMode::merge ? out[x] + value : value;
    }
  }
}

View<float> as_image(std::vector<float>& samples, Size size, int channels) {
  samples.resize(size.area() * channels);
  return {samples.data(), size, ptrdiff_t{size.width} * channels, channels};
}

/// In this order, `max` turns a NaN into 0.
uint8_t saturate(float value) {
  return static_cast<uint8_t>(std::min(std::max(0.0F, value + 0.5F), 255.0F));
}

}  // namespace

Rect conv_valid(Size image, const ConvKernel& kernel) {
  return inset(whole(image), kernel.anchor_x, kernel.anchor_y, kernel.size.width - 1 - kernel.anchor_x,
               kernel.size.height - 1 - kernel.anchor_y);
}

void conv(View<const float> source, View<float> target, const ConvKernel& kernel, ConvMode mode) {
  correlate(source, target.crop(conv_valid(source.size, kernel)), kernel, mode);
}

void filter(ImageView source, View<uint8_t> target, std::span<const ConvKernel> kernels, Border border) {
  const auto [width, height] = source.size;
  std::vector<float> padded_samples;
  std::vector<float> sum_samples;
  for (int top = 0; top < height; top += kBandRows) {
    const int rows = std::min(kBandRows, height - top);
    const View<float> sums = as_image(sum_samples, {width, rows}, source.channels);
    for (const ConvKernel& kernel : kernels) {
      const Size reach = {width + kernel.size.width - 1, rows + kernel.size.height - 1};
      const View<float> padded = as_image(padded_samples, reach, source.channels);
      for (int y = 0; y < reach.height; ++y)
        read_line(source, -kernel.anchor_x, top + y - kernel.anchor_y, border,
                  {padded.row(y), padded.row(y + 1)});
      correlate(padded, sums, kernel, &kernel == kernels.data() ? ConvMode::replace : ConvMode::merge);
    }
    for (int y = 0; y < rows; ++y)
      std::transform(sums.row(y), sums.row(y + 1), target.row(top + y), saturate);
  }
}

}  // namespace detect::operators
