#include "test/unit/operators/support.hpp"

namespace detect::test {
namespace {

float random_float(std::mt19937& random, float low, float high) {
  return std::uniform_real_distribution<float>(low, high)(random);
}

operators::ConvKernel random_kernel(std::mt19937& random, Size size, int channels) {
  operators::ConvKernel kernel = {size,
                                  std::vector<float>(size.area() * (random() % 2 == 0 ? 1 : channels)),
                                  random_int(random, 0, size.width - 1),
                                  random_int(random, 0, size.height - 1),
                                  random_float(random, 0.3F, 1) * size.area(),
                                  random_float(random, -20, 20)};
  std::ranges::generate(kernel.weights, [&] { return random_float(random, -1, 2); });
  return kernel;
}

template <class Sample>
double correlation(View<const Sample> image, const operators::ConvKernel& kernel, int x, int y, int channel,
                   operators::Border border) {
  double sum = 0;
  for (int tap = 0; tap < kernel.size.area(); ++tap) {
    const double weight = kernel.weights[kernel.per_channel() ? tap * image.channels + channel : tap];
    sum += weight * operators::pixel_at(image, x - kernel.anchor_x + tap % kernel.size.width,
                                        y - kernel.anchor_y + tap / kernel.size.width, border, channel);
  }
  return sum / kernel.divisor + kernel.bias;
}

OPERATOR_TEST(check_conv, "conv and merge_conv correlate, and leave the frame alone") {
  std::mt19937 random(4);
  // The last two are too large to be unrolled.
  for (const Size taps : {Size{1, 1}, Size{3, 3}, Size{4, 2}, Size{17, 1}, Size{2, 16}}) {
    for (const Size outputs : kSizes) {
      for (const auto run : {&operators::Operators::conv, &operators::Operators::merge_conv}) {
        const bool merge = run == &operators::Operators::merge_conv;
        const Size size = {outputs.width + taps.width - 1, outputs.height + taps.height - 1};
        const int channels = random_int(random, 1, 4);
        CAPTURE(taps.width, taps.height, size.width, size.height, channels, merge);
        const operators::ConvKernel kernel = random_kernel(random, taps, channels);
        Guarded<float> source(random, size, channels);
        Guarded<float> before(random, size, channels);
        Guarded<float> target = before;
        const Rect valid = (operators.*run)(source.view(), target.view(), kernel);
        REQUIRE(valid == Rect{kernel.anchor_x, kernel.anchor_y, outputs.width, outputs.height});

        const auto expected = [&](int x, int y, int channel) -> double {
          const double old = before.view().row(y)[x * channels + channel];
          if (intersect(valid, {x, y, 1, 1}).size().empty()) return old;
          return correlation<float>(source.view(), kernel, x, y, channel, {}) + (merge ? old : 0);
        };
        // A millionth of the largest that the terms can be.
        CHECK(worst_error(target.view(), whole(size), expected) <=
              1e-6 * (256.0 * 2 * taps.area() / kernel.divisor + 20 + 256));
        CHECK(target.guards_intact());
        (*operators::make_plain_operators().*run)(source.view(), before.view(), kernel);
        CHECK(target == before);
      }
    }
  }
}

OPERATOR_TEST(check_division, "conv rounds its division correctly") {
  std::mt19937 random(5);
  Guarded<float> source(random, {256, 64});
  Guarded<float> target = source;
  std::vector<float> divisors = {3, 9, 10, -49, 255, std::nextafter(2.0F, 0.0F), 1e-20F};
  while (divisors.size() < 100) divisors.push_back(random_float(random, 1, 1000));
  for (const float divisor : divisors) {
    CAPTURE(divisor);
    operators.conv(source.view(), target.view(), {{1, 1}, {1}, 0, 0, divisor});
    CHECK(worst_error(target.view(), {0, 0, 256, 64},
                      [&](int x, int y, int) { return source.view().row(y)[x] / divisor; }) == 0);
  }
}

OPERATOR_TEST(check_filter, "filter sums its kernels over every border, then rounds and saturates") {
  std::mt19937 random(6);
  for (const std::vector<Size>& shapes : {std::vector<Size>{{3, 3}}, {{2, 5}, {3, 3}, {16, 2}}}) {
    for (const Size size : kSizes) {
      for (const operators::Border border : kBorders) {
        const int channels = random_int(random, 1, 4);
        CAPTURE(shapes.size(), size.width, size.height, channels, border.mode, border.value);
        std::vector<operators::ConvKernel> kernels;
        kernels.reserve(shapes.size());
        for (const Size taps : shapes) kernels.push_back(random_kernel(random, taps, channels));
        Guarded<uint8_t> source(random, size, channels);
        Guarded<uint8_t> target(random, size, channels);
        Guarded<uint8_t> plain = target;
        const auto run = [&] { return operators.filter(source.view(), target.view(), kernels, border); };
        const auto too_large = [&](Size taps) {
          return taps.width > size.width || taps.height > size.height;
        };
        if (border.mode == operators::Border::undefined && std::ranges::any_of(shapes, too_large)) {
          CHECK_THAT(refusal_of(run), ContainsSubstring("kernel is larger than"));
          continue;
        }

        const Rect valid = run();
        CHECK((border.mode == operators::Border::undefined || valid == whole(size)));
        CHECK(worst_error(target.view(), valid, [&](int x, int y, int channel) {
                double sum = 0;
                for (const operators::ConvKernel& kernel : kernels)
                  sum += correlation<uint8_t>(source.view(), kernel, x, y, channel, as_oracle_border(border));
                return std::clamp(sum, 0.0, 255.0);
              }) <= 0.501);
        CHECK(target.guards_intact());
        operators::make_plain_operators()->filter(source.view(), plain.view(), kernels, border);
        CHECK(target == plain);
      }
    }
  }
}

OPERATOR_TEST(check_extremes, "filter rounds halves upward, and survives overflow") {
  const auto result = [&](const char* text, float divisor) {
    Image image({3, 3});
    std::ranges::fill(image.bytes(), 25);
    Image filtered({3, 3});
    operators::ConvKernel kernel = operators::ConvKernel::parse(text);
    kernel.divisor = divisor;
    operators.filter(image.view(), filtered.view(), {&kernel, 1});
    return int{filtered.row(1)[1]};
  };
  CHECK(result("box", 18) == 13);
  CHECK(result("3e38,0,0;0,0,0;0,0,0", 1) == 255);
  CHECK(result("3e38,0,0;0,0,0;0,0,-3e38", 1) == 0);
}

TEST_CASE("kernels are read from names and from rows", "[operators]") {
  const operators::ConvKernel rows = operators::ConvKernel::parse(" 1, 2.5 ,3,4; 5,6,7,-8.5");
  CHECK(rows.size == Size{4, 2});
  CHECK(rows.weights == std::vector<float>{1, 2.5, 3, 4, 5, 6, 7, -8.5});
  CHECK(std::pair(rows.anchor_x, rows.anchor_y) == std::pair(2, 1));
  CHECK(rows.divisor == 20);
  CHECK(operators::ConvKernel::parse("0.1,0.2,-0.3").divisor == 1);
  CHECK(operators::ConvKernel::parse("sobel-x").weights == std::vector<float>{-1, 0, 1, -2, 0, 2, -1, 0, 1});
  for (const auto& [name, divisor] :
       {std::pair("box", 9), {"Gaussian", 16}, {"sharpen", 1}, {"sobel-y", 1}, {"laplacian", 1}})
    CHECK(operators::ConvKernel::parse(name).divisor == divisor);

  for (const char* text : {"", "blur", "1,,2", "1;", "nan", "1e99", "1 2,,"})
    CHECK_THAT(refusal_of([&] { operators::ConvKernel::parse(text); }), ContainsSubstring("is no kernel"));
  CHECK_THAT(refusal_of([] { operators::ConvKernel::parse("1,2;3"); }),
             ContainsSubstring("differ in length"));
}

OPERATOR_TEST(check_refusals, "conv refuses bad kernels and aliasing, and then writes nothing") {
  std::mt19937 random(8);
  Guarded<float> source(random, {4, 2}, 3);
  Guarded<float> target = source;
  const auto refusal = [&](const operators::ConvKernel& kernel) {
    return refusal_of([&] { operators.merge_conv(source.view(), target.view(), kernel); });
  };
  CHECK(refusal({{1, 1}, {1}, 0, 0, 0}) == "cannot divide by 0; choose another divisor");
  CHECK(refusal({{2, 1}, {1, 1}, 2, 0}) ==
        "the anchor 2,0 lies outside the 2x1 kernel; it goes from 0,0 to 1,0");
  CHECK_THAT(refusal({{2, 1}, {1, 1}, 0, -1}), ContainsSubstring("anchor"));
  CHECK_THAT(refusal(operators::ConvKernel::parse("box")),
             ContainsSubstring("3x3 kernel is larger than the 4x2 image"));
  CHECK_THAT(refusal({{1, 1}, {1, 1}}), ContainsSubstring("cannot have 2 weights"));
  CHECK_THAT(refusal({{1, 1}, {NAN}}), ContainsSubstring("finite"));
  CHECK_THAT(refusal_of([&] { operators.conv(target.view(), target.view(), {{1, 1}, {2}}); }),
             ContainsSubstring("overlaps"));
  CHECK(target == source);
}

}  // namespace
}  // namespace detect::test
