#include "test/unit/operators/support.hpp"

namespace detect::test {
namespace {

int blurred(ImageView image, int x, int y, operators::Border border) {
  constexpr std::array kWeights = {1, 4, 6, 4, 1};
  int sum = 0;
  for (int i = 0; i < 25; ++i)
    sum +=
        kWeights[i % 5] * kWeights[i / 5] * operators::pixel_at(image, x + i % 5 - 2, y + i / 5 - 2, border);
  return sum / 256;
}

Image expected_level(ImageView before, Size size, operators::PyramidKind kind, operators::Border border) {
  const auto center = [&](int x, int from, int to) {
    return kind == operators::PyramidKind::half ? 2 * x + 1 - from % 2 : (2 * x + 1) * from / (2 * to);
  };
  Image level(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      level.row(y)[x] = blurred(before, center(x, before.size.width, size.width),
                                center(y, before.size.height, size.height), border);
    }
  }
  return level;
}

OPERATOR_TEST(check_levels, "each pyramid level is the truncated blur of the one before") {
  std::mt19937 random(1);
  for (const operators::PyramidKind kind : {operators::PyramidKind::half, operators::PyramidKind::orb}) {
    for (const Size size : kSizes) {
      for (const operators::Border border : kBorders) {
        CAPTURE(kind, size.width, size.height, border.mode, border.value);
        Guarded<uint8_t> gray(random, size);
        std::vector<Guarded<uint8_t>> levels;
        for (const Size level : operators::pyramid_sizes(size, kind, 6)) levels.emplace_back(random, level);
        std::vector<View<uint8_t>> views(levels.size());
        std::ranges::transform(levels, views.begin(), &Guarded<uint8_t>::view);
        const std::vector<Rect> valid = operators.pyramid(gray.view(), views, kind, border);

        Image expected = Image::copy_of(gray.view());
        for (size_t i = 0; i < levels.size(); ++i) {
          CAPTURE(i);
          if (i > 0)
            expected = expected_level(expected.view(), views[i].size, kind, as_oracle_border(border));
          CHECK((border.mode == operators::Border::undefined || valid[i] == whole(views[i].size)));
          CHECK(worst_error(views[i], valid[i], [&](int x, int y, int) { return expected.row(y)[x]; }) == 0);
          CHECK(levels[i].guards_intact());
        }
      }
    }
  }
}

OPERATOR_TEST(check_ramp, "HALF of a ramp is centred on its odd pixels") {
  Image ramp({8, 8});
  for (int i = 0; i < 64; ++i) ramp.bytes()[i] = i % 8 * 30;
  Image copy({8, 8});
  Image halved({4, 4});
  operators.pyramid(ramp.view(), std::array{copy.view(), halved.view()}, operators::PyramidKind::half);
  for (int y = 0; y < 4; ++y)
    CHECK(std::vector<int>(halved.row(y), halved.row(y) + 4) == std::vector{31, 90, 150, 198});
}

TEST_CASE("ORB's sizes do not compound, and a pyramid ends at 16 pixels", "[operators]") {
  const std::vector<Size> orb = {{640, 480}, {539, 404}, {453, 340}, {381, 286}, {320, 240},
                                 {270, 202}, {227, 170}, {191, 143}, {160, 120}};
  CHECK(operators::pyramid_sizes({640, 480}, operators::PyramidKind::orb, 9) == orb);
  CHECK(operators::pyramid_sizes({101, 62}, operators::PyramidKind::half) ==
        std::vector<Size>{{101, 62}, {51, 31}, {26, 16}});
  CHECK(operators::pyramid_sizes({5, 500}, operators::PyramidKind::orb).size() == 1);
}

TEST_CASE("an undefined border eats into each level", "[operators]") {
  const std::vector<Size> sizes = operators::pyramid_sizes({40, 21}, operators::PyramidKind::half, 4);
  CHECK(operators::pyramid_valid(sizes, operators::PyramidKind::half, {operators::Border::undefined}) ==
        std::vector<Rect>{{0, 0, 40, 21}, {1, 1, 18, 9}, {1, 2, 7, 2}, {}});
}

TEST_CASE("a pyramid refuses colour, and levels of the wrong size", "[operators]") {
  const auto refusal = [](const Image& image, Size second, operators::Border border) {
    Image first(image.size());
    Image next(second);
    return refusal_of([&] {
      operators::make_plain_operators()->pyramid(image.view(), std::array{first.view(), next.view()},
                                                 operators::PyramidKind::half, border);
    });
  };
  CHECK(refusal(Image({9, 9}, 3), {5, 5}, {}) == "this operator takes one channel, not 3");
  CHECK(refusal(Image({9, 9}), {4, 4}, {}) == "the output must be 5x5 pixels, not 4x4");
  CHECK_THAT(refusal(Image({9, 9}), {5, 5}, {operators::Border::constant, 256}),
             ContainsSubstring("from 0 to 255"));
}

}  // namespace
}  // namespace detect::test
