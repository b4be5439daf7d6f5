#include "core/operators/operators.hpp"

namespace detect::operators {
namespace {

class PlainOperators : public Operators {
  std::string name() const override { return "plain C++"; }

  void run_pyramid(ImageView gray, std::span<const View<uint8_t>> levels, PyramidKind kind,
                   Border border) override {
    for (size_t i = 0; i < levels.size(); ++i)
      next_level(i == 0 ? gray : levels[i - 1], levels[i], kind, border);
  }

  void run_resize(ImageStack<const uint8_t> source, ImageStack<uint8_t> target,
                  const ResizeOptions& options) override {
    for (int i = 0; i < source.count; ++i) operators::resize(source[i], target[i], options);
  }

  void run_resize(ImageStack<const float> source, ImageStack<float> target,
                  const ResizeOptions& options) override {
    for (int i = 0; i < source.count; ++i) operators::resize(source[i], target[i], options);
  }

  void run_conv(View<const float> source, View<float> target, const ConvKernel& kernel,
                ConvMode mode) override {
    operators::conv(source, target, kernel, mode);
  }

  void run_filter(ImageView source, View<uint8_t> target, std::span<const ConvKernel> kernels,
                  Border border) override {
    operators::filter(source, target, kernels, border);
  }

  void run_harris_scores(ImageView gray, View<float> scores, const HarrisOptions& options) override {
    operators::harris_scores(gray, scores, options);
  }

  std::vector<HarrisCorner> run_harris_maxima(ImageView gray, const HarrisOptions& options) override {
    std::vector<float> samples(gray.size.area());
    const View<float> scores = {samples.data(), gray.size, gray.size.width};
    operators::harris_scores(gray, scores, options);
    return harris_maxima(scores, options);
  }
};

}  // namespace

std::unique_ptr<Operators> make_plain_operators() {
  return std::make_unique<PlainOperators>();
}

}  // namespace detect::operators
