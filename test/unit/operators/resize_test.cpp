#include "test/unit/operators/support.hpp"

namespace detect::test {
namespace {

constexpr operators::ResizeOptions kCenter = {};
constexpr operators::ResizeOptions kTopLeft = {.sampling = operators::Sampling::top_left};
constexpr operators::ResizeOptions kAligned = {.sampling = operators::Sampling::top_left,
                                               .align_corners = true};

int nearest(int x, int n, int m, const operators::ResizeOptions& options) {
  if (options.align_corners) return m == 1 ? 0 : (2 * x * (n - 1) + m - 1) / (2 * (m - 1));
  return options.sampling == operators::Sampling::center ? (2 * x + 1) * n / (2 * m) : x * n / m;
}

double position(int x, double n, int m, const operators::ResizeOptions& options) {
  if (options.align_corners) return m == 1 ? 0 : x * (n - 1) / (m - 1);
  return options.sampling == operators::Sampling::center ? (x + 0.5) * n / m - 0.5 : x * n / m;
}

template <class Sample>
double expected_sample(View<const Sample> source, Size to, int x, int y, int channel,
                       const operators::ResizeOptions& options) {
  const auto at = [&](int i, int j) {
    return operators::pixel_at(source, i, j, as_oracle_border(options.border), channel);
  };
  const auto [width, height] = source.size;
  if (options.interpolation == operators::Interpolation::nearest)
    return at(nearest(x, width, to.width, options), nearest(y, height, to.height, options));
  const double u = position(x, width, to.width, options);
  const double v = position(y, height, to.height, options);
  const int i = static_cast<int>(std::floor(u));
  const int j = static_cast<int>(std::floor(v));
  const double a = u - i;
  const double b = v - j;
  return (1 - a) * (1 - b) * at(i, j) + a * (1 - b) * at(i + 1, j) + (1 - a) * b * at(i, j + 1) +
         a * b * at(i + 1, j + 1);
}

template <class Sample>
void check_resize(operators::Operators& operators, std::mt19937& random, Size from,
                  const operators::ResizeOptions& options) {
  const Size to = kSizes[random() % kSizes.size()];
  const int channels = random_int(random, 1, 4);
  const int count = random_int(random, 1, 2);
  CAPTURE(sizeof(Sample), from.width, from.height, to.width, to.height, channels, count);
  Guarded<Sample> source(random, from, channels, count);
  Guarded<Sample> target(random, to, channels, count);
  Guarded<Sample> plain = target;
  const Rect valid = operators.resize(source.stack(), target.stack(), options);
  CHECK((options.border.mode == operators::Border::undefined || valid == whole(to)));
  // Floats hold numbers below 256 to 1e-5, and a result takes six roundings.
  const double tolerance = std::is_integral_v<Sample> ? 0.5001 : 0.0001;
  for (int i = 0; i < count; ++i) {
    CHECK(worst_error(target.stack()[i], valid, [&](int x, int y, int channel) {
            return expected_sample<Sample>(source.stack()[i], to, x, y, channel, options);
          }) <= tolerance);
  }
  CHECK(target.guards_intact());
  operators::make_plain_operators()->resize(source.stack(), plain.stack(), options);
  CHECK(target == plain);
}

OPERATOR_TEST(check_formulas, "resize follows its formulas under every policy and border") {
  std::mt19937 random(2);
  for (operators::ResizeOptions options : {kCenter, kTopLeft, kAligned}) {
    for (const operators::Interpolation interpolation :
         {operators::Interpolation::bilinear, operators::Interpolation::nearest}) {
      for (const operators::Border border : kBorders) {
        options.interpolation = interpolation;
        options.border = border;
        CAPTURE(options.sampling, options.align_corners, interpolation, border.mode, border.value);
        for (const Size from : kSizes) {
          check_resize<uint8_t>(operators, random, from, options);
          check_resize<float>(operators, random, from, options);
        }
      }
    }
  }
}

OPERATOR_TEST(check_stretched_ramp, "resize stretches a ramp of four pixels to six") {
  using Bytes = std::vector<uint8_t>;
  const auto stretched = [&](operators::ResizeOptions options, operators::Interpolation interpolation) {
    const Bytes ramp = {0, 30, 60, 90};
    Bytes result(6);
    options.interpolation = interpolation;
    operators.resize(operators::ImageStack<const uint8_t>::planar(ramp.data(), {4, 1}, 1),
                     operators::ImageStack<uint8_t>::planar(result.data(), {6, 1}, 1), options);
    return result;
  };
  CHECK(stretched(kTopLeft, operators::Interpolation::bilinear) == Bytes{0, 20, 40, 60, 80, 90});
  CHECK(stretched(kCenter, operators::Interpolation::bilinear) == Bytes{0, 15, 35, 55, 75, 90});
  CHECK(stretched(kAligned, operators::Interpolation::bilinear) == Bytes{0, 18, 36, 54, 72, 90});
  CHECK(stretched(kTopLeft, operators::Interpolation::nearest) == Bytes{0, 0, 30, 60, 60, 90});
  CHECK(stretched(kCenter, operators::Interpolation::nearest) == Bytes{0, 30, 30, 60, 90, 90});
  CHECK(stretched(kAligned, operators::Interpolation::nearest) == Bytes{0, 30, 30, 60, 60, 90});
}

/// Two images of three channels, from NHWC to NCHW.
std::vector<float> to_planar(const std::vector<float>& interleaved) {
  const size_t area = interleaved.size() / 6;
  std::vector<float> planar(interleaved.size());
  for (size_t i = 0; i < planar.size(); ++i)
    planar[i] = interleaved[(i / area / 3 * area + i % area) * 3 + i / area % 3];
  return planar;
}

OPERATOR_TEST(check_layouts, "the layout of a stack does not change its values") {
  constexpr Size kFrom = {13, 7};
  constexpr Size kTo = {9, 18};
  std::mt19937 random(3);
  std::vector<float> source(6 * kFrom.area());
  std::ranges::generate(source, [&] { return random_int(random, -999, 999); });
  std::vector<float> interleaved(6 * kTo.area());
  std::vector<float> planar(6 * kTo.area());
  operators.resize(operators::ImageStack<const float>::interleaved(source.data(), kFrom, 3, 2),
                   operators::ImageStack<float>::interleaved(interleaved.data(), kTo, 3, 2));
  operators.resize(operators::ImageStack<const float>::planar(to_planar(source).data(), kFrom, 3, 2),
                   operators::ImageStack<float>::planar(planar.data(), kTo, 3, 2));
  CHECK(planar == to_planar(interleaved));
}

TEST_CASE("an undefined border costs only the outputs that lie beyond the outer pixels", "[operators]") {
  const auto valid = [](operators::ResizeOptions options, Size to) {
    options.border.mode = operators::Border::undefined;
    return operators::resize_valid({4, 4}, to, options);
  };
  CHECK(valid(kCenter, {16, 4}) == Rect{2, 0, 12, 4});
  CHECK(valid(kTopLeft, {16, 2}) == Rect{0, 0, 13, 2});
  CHECK(valid(kAligned, {16, 9}) == Rect{0, 0, 16, 9});
}

TEST_CASE("nearest indices are exact on boundaries and on long axes", "[operators]") {
  CHECK(operators::nearest_index(5, 26, 11, kCenter) == 13);
  CHECK(operators::nearest_index(999'999, 3'000'000, 1'000'000, kCenter) == 2'999'998);
}

TEST_CASE("resize refuses what makes no sense", "[operators]") {
  Image image({8, 8});
  Image other({8, 8});
  const auto refusal = [&](View<uint8_t> target, const operators::ResizeOptions& options = {}) {
    return refusal_of([&] { operators::make_plain_operators()->resize({image.view()}, {target}, options); });
  };
  CHECK_THAT(refusal(other.view(), {.align_corners = true}), ContainsSubstring("--sampling top-left"));
  CHECK_THAT(refusal(image.view().crop({4, 4, 2, 2})), ContainsSubstring("overlaps"));
  CHECK_THAT(refusal(other.view().crop({0, 0, 0, 8})), ContainsSubstring("no pixels"));
  CHECK_THAT(refusal({other.row(0), {8, 2}, 7}), ContainsSubstring("a stride of 7"));
  CHECK_THAT(refusal({other.row(0), {2, 2}, 8, 3}), ContainsSubstring("as many channels"));
}

}  // namespace
}  // namespace detect::test
