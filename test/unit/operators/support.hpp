// What the tests of all operators share.
#pragma once

#include <array>
#include <cmath>

#include "cl/operators/opencl_operators.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/opencl.hpp"

/// Two test cases from one body, which sees the implementation as `operators`.
#define OPERATOR_TEST(function, name)                           \
  void function(operators::Operators& operators);               \
  TEST_CASE(name " (plain)", "[operators]") {                   \
    function(*operators::make_plain_operators());               \
  }                                                             \
  TEST_CASE(name " (OpenCL)", "[operators][opencl]") {          \
    function(*opencl::make_opencl_operators(opencl_context())); \
  }                                                             \
  void function(operators::Operators& operators)

namespace detect::test {

constexpr std::array<operators::Border, 5> kBorders = {{{operators::Border::replicate},
                                                        {operators::Border::constant, 0},
                                                        {operators::Border::constant, 77},
                                                        {operators::Border::constant, 255},
                                                        {operators::Border::undefined}}};

/// From one pixel to several groups, on both sides of the widths of words and tiles.
constexpr std::array<Size, 12> kSizes = {{{1, 1},
                                          {2, 1},
                                          {1, 9},
                                          {3, 3},
                                          {4, 5},
                                          {16, 8},
                                          {17, 23},
                                          {62, 26},
                                          {63, 27},
                                          {130, 57},
                                          {255, 3},
                                          {257, 18}}};

/// Noise in rows of an odd stride at an odd address, with guard samples between and around them.
template <class Sample>
class Guarded {
 public:
  Guarded(std::mt19937& random, Size size, int channels = 1, int count = 1)
      : shape_{{nullptr, size, (size.width * channels + 2) | 1, channels}, count} {
    shape_.stride = shape_.first.stride * size.height + 6;
    samples_.assign(2 * kMargin + count * shape_.stride, kGuard);
    fill([&] { return static_cast<Sample>(std::uniform_real_distribution<float>(0, 255.99F)(random)); });
  }

  operators::ImageStack<Sample> stack() {
    operators::ImageStack<Sample> images = shape_;
    images.first.data = &samples_[kMargin];
    return images;
  }
  View<Sample> view() { return stack().first; }

  bool guards_intact() const {
    Guarded blanked = *this;
    blanked.fill([] { return kGuard; });
    return std::ranges::count(blanked.samples_, kGuard) == std::ssize(samples_);
  }

  /// Guards included.
  bool operator==(const Guarded& other) const { return samples_ == other.samples_; }

 private:
  static constexpr int kMargin = 67;
  static constexpr Sample kGuard = 0xA5;

  template <class Make>
  void fill(const Make& make) {
    for (int i = 0; i < shape_.count; ++i) {
      const View<Sample> image = stack()[i];
      for (int y = 0; y < image.size.height; ++y)
        std::generate_n(image.row(y), image.size.width * image.channels, make);
    }
  }

  operators::ImageStack<Sample> shape_;
  std::vector<Sample> samples_;
};

/// The largest difference within `part` from `expected(x, y, channel)`; infinite if one is not a number.
template <class Sample, class Expected>
double worst_error(View<Sample> image, const Rect& part, const Expected& expected) {
  double worst = 0;
  for (int y = part.y; y < part.bottom(); ++y) {
    for (int x = part.x; x < part.right(); ++x) {
      for (int channel = 0; channel < image.channels; ++channel) {
        const double error =
            std::abs(1.0 * image.row(y)[x * image.channels + channel] - expected(x, y, channel));
        worst = std::isnan(error) ? INFINITY : std::max(worst, error);
      }
    }
  }
  return worst;
}

/// The border under which an `undefined` result is checked: any reading of it in the valid part shows.
inline operators::Border as_oracle_border(operators::Border border) {
  return border.mode == operators::Border::undefined ? operators::Border{operators::Border::constant, 255}
                                                     : border;
}

/// The message of the `bad_argument` that `call` throws.
template <class Call>
std::string refusal_of(const Call& call) {
  try {
    call();
  } catch (const Error& error) {
    if (error.code() == ErrorCode::bad_argument) return error.what();
  }
  return "not refused";
}

}  // namespace detect::test
