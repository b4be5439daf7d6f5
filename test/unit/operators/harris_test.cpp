#include "test/unit/operators/support.hpp"

namespace detect::test {
namespace {

/// The scores, row by row, straight from their definition.
std::vector<double> expected_scores(ImageView gray, const operators::HarrisOptions& options) {
  const operators::Border border = as_oracle_border(options.border);
  const int width = gray.size.width;
  const int s = options.gradient_size;
  const int b = options.block_size;
  const operators::SobelTaps taps = operators::sobel_taps(s);
  std::vector<double> gx(gray.size.area());
  std::vector<double> gy(gx.size());
  for (int at = 0; at < std::ssize(gx); ++at) {
    for (int i = 0; i < s * s; ++i) {
      const int pixel =
          operators::pixel_at(gray, at % width + i % s - s / 2, at / width + i / s - s / 2, border);
      gx[at] += pixel * taps.derivative[i % s] * taps.smoothing[i / s];
      gy[at] += pixel * taps.smoothing[i % s] * taps.derivative[i / s];
    }
  }
  std::vector<double> scores(gx.size());
  for (int at = 0; at < std::ssize(gx); ++at) {
    double xx = 0;
    double yy = 0;
    double xy = 0;
    for (int i = 0; i < b * b; ++i) {
      const auto read = [&](const std::vector<double>& plane) {
        return operators::pixel_at<double>({plane.data(), gray.size, width}, at % width + i % b - b / 2,
                                           at / width + i / b - b / 2, border);
      };
      xx += read(gx) * read(gx);
      yy += read(gy) * read(gy);
      xy += read(gx) * read(gy);
    }
    scores[at] = (xx * yy - xy * xy - options.sensitivity * (xx + yy) * (xx + yy)) /
                 std::pow(255.0 * (1 << (s - 1)) * b, 4);
  }
  return scores;
}

OPERATOR_TEST(check_scores, "Harris follows its definition under every border") {
  std::mt19937 random(9);
  // Each gradient size and each block size; the comparison with OpenCV has all nine pairs.
  for (const auto& pair : {std::pair(3, 3), {5, 7}, {7, 5}}) {
    for (const Size size : kSizes) {
      for (const operators::Border border : kBorders) {
        CAPTURE(pair.first, pair.second, size.width, size.height, border.mode, border.value);
        operators::HarrisOptions options = {pair.first, pair.second, 0.06F};
        options.border = border;
        options.min_distance = random_int(random, 0, 5);
        if (random() % 3 == 0) options.threshold = random_int(random, -1, 1) * 1e-4F;
        Guarded<uint8_t> gray(random, size);
        Guarded<float> scores(random, size);
        Guarded<float> plain = scores;
        const Rect valid = operators.harris_scores(gray.view(), scores.view(), options);
        const int reach = border.mode == operators::Border::undefined ? pair.first / 2 + pair.second / 2 : 0;
        CHECK(valid == operators::inset(whole(size), reach, reach, reach, reach));

        const std::vector<double> expected = expected_scores(gray.view(), options);
        const double largest = std::max(std::ranges::max(expected), -std::ranges::min(expected));
        CHECK(worst_error(scores.view(), valid,
                          [&](int x, int y, int) { return expected[y * size.width + x]; }) <= 1e-5 * largest);
        CHECK(scores.guards_intact());
        operators::make_plain_operators()->harris_scores(gray.view(), plain.view(), options);
        CHECK(scores == plain);
        CHECK(operators.corners(gray.view(), options) ==
              operators::make_plain_operators()->corners(gray.view(), options));
      }
    }
  }
}

Image white_square(Size size, const Rect& square) {
  Image image(size);
  std::ranges::fill(image.bytes(), 0);
  for (int y = square.y; y < square.bottom(); ++y) std::fill_n(image.row(y) + square.x, square.width, 255);
  return image;
}

OPERATOR_TEST(check_square, "a square has four equal corners, in raster order") {
  const Image image = white_square({32, 32}, {8, 8, 16, 16});
  const std::vector<operators::HarrisCorner> corners = operators.corners(image.view(), {.threshold = 0.001F});
  REQUIRE(corners.size() == 4);
  const float strength = corners[0].strength;
  CHECK(strength == Approx(0.097191).margin(1e-6));
  CHECK(corners == std::vector<operators::HarrisCorner>{
                       {8, 8, strength}, {23, 8, strength}, {8, 23, strength}, {23, 23, strength}});
  CHECK(operators.corners(image.view(), {.threshold = strength}).empty());
  CHECK(operators.corners(image.view(), {.min_distance = 15}).size() == 4);
  CHECK(operators.corners(image.view(), {.min_distance = 15.01}).size() == 2);
  CHECK(operators.corners(image.view(), {.min_distance = 1e300}).size() == 1);
  CHECK(operators.corners(white_square({32, 32}, {}).view()).empty());
}

OPERATOR_TEST(check_ties,
              "of equal neighbours the last wins, and an undefined border has no corners near it") {
  const std::vector<operators::HarrisCorner> dot =
      operators.corners(white_square({16, 16}, {7, 7, 2, 2}).view());
  REQUIRE(dot.size() == 1);
  CHECK(std::pair(dot[0].x, dot[0].y) == std::pair(8, 8));

  const Image image = white_square({32, 32}, {2, 3, 27, 27});
  CHECK(operators.corners(image.view()).size() == 4);
  const std::vector<operators::HarrisCorner> inner =
      operators.corners(image.view(), {.border = {operators::Border::undefined}});
  REQUIRE(inner.size() == 1);
  CHECK(std::pair(inner[0].x, inner[0].y) == std::pair(28, 3));
}

TEST_CASE("the grid keeps the corners that comparing all pairs keeps", "[operators]") {
  std::mt19937 random(10);
  std::vector<operators::HarrisCorner> corners(3000);
  std::ranges::generate(corners, [&] {
    return operators::HarrisCorner{random_int(random, 0, 299), random_int(random, 0, 199),
                                   1.0F * random_int(random, 1, 50)};
  });
  for (const double distance : {1.0, 5.0, 8.0, 8.5, 30.0, 250.0}) {
    std::vector<operators::HarrisCorner> kept;
    for (const operators::HarrisCorner& corner : operators::space_out(corners, {300, 200}, 0)) {
      const auto near = [&](const operators::HarrisCorner& other) {
        return std::hypot(other.x - corner.x, other.y - corner.y) < distance;
      };
      if (std::ranges::none_of(kept, near)) kept.push_back(corner);
    }
    CHECK(operators::space_out(corners, {300, 200}, distance) == kept);
  }
}

TEST_CASE("Harris refuses options out of range", "[operators]") {
  const auto refusal = [](const operators::HarrisOptions& options) {
    return refusal_of(
        [&] { operators::make_plain_operators()->corners(white_square({8, 8}, {}).view(), options); });
  };
  CHECK(refusal({.gradient_size = 4}) == "the gradient size cannot be 4; it must be 3, 5 or 7");
  CHECK_THAT(refusal({.block_size = 9}), ContainsSubstring("block size"));
  CHECK_THAT(refusal({.sensitivity = NAN}), ContainsSubstring("sensitivity"));
  CHECK_THAT(refusal({.threshold = INFINITY}), ContainsSubstring("threshold"));
  CHECK_THAT(refusal({.quality = 2}), ContainsSubstring("quality"));
  CHECK_THAT(refusal({.min_distance = -1}), ContainsSubstring("minimum distance"));
}

}  // namespace
}  // namespace detect::test
