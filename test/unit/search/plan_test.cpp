#include "core/search/plan.hpp"

#include <numeric>

#include "core/backends/reference/integral_image.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/operators/half.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/searches.hpp"

namespace detect::test {
namespace {

search::Plan plan_24(Size image, const search::PlanOptions& options) {
  cascade::Cascade cascade = accept_all();
  cascade.window = {24, 24};
  return plan_for(image, options_for({cascade}), options);
}

TEST_CASE("scales, sizes and steps") {
  const search::Plan plan = plan_24({640, 480}, {});
  CHECK(plan.levels[1].size == Size{582, 436});
  CHECK(plan.scans[1].box == Size{26, 26});
  CHECK(plan.levels[7].size == Size{328, 246});
  CHECK(plan.scans[7].step == 2);
  CHECK(plan.scans[8].box == Size{51, 51});
  CHECK(plan.scans[8].step == 1);
  CHECK(plan_24({640, 480}, {.scale_factor = 2}).scans[1].step == 1);
  CHECK(plan_24({1920, 1080}, {search::Pyramid::linear}).window_count() == 4'514'050);
  CHECK(plan_24({23, 500}, {}).scans.empty());
  // The product is 157.5 in floats, and below that in doubles.
  CHECK(plan_24({640, 480}, {.scale_factor = 1.05}).get_box({1, 0, 75}).x == 158);
}

TEST_CASE("only the linear pyramid keeps OpenCV's two faults") {
  CHECK(plan_24({320, 240}, {search::Pyramid::linear}).scans[4].grid.height == 70);
  CHECK(plan_24({320, 240}, {search::Pyramid::gaussian}).scans[4].grid.height == 71);
  CHECK(plan_24({320, 240}, {search::Pyramid::linear, 1.1, {900, 900}}).scans.size() == 1);
  CHECK(plan_24({320, 240}, {search::Pyramid::gaussian, 1.1, {900, 900}}).scans.empty());
}

TEST_CASE("a level comes from the octave finer than the nearest, and lies where the image does") {
  const Size size = GENERATE(Size{1000, 777}, Size{1023, 512});
  const search::Plan plan = plan_24(size, {.scale_factor = 1.3});
  for (const search::Scan& scan : plan.scans) {
    const search::Level& level = plan.levels[scan.level];
    CHECK(level.octave == (scan.scale < 4 ? 0 : scan.scale < 8 ? 1 : scan.scale < 16 ? 2 : 3));
    const int column = level.size.width / 2;
    double position = level.columns[column].position / 256.0;
    for (int k = level.octave; k > 0; --k)
      position = 2 * position + operators::half_phase(plan.octaves[k - 1].width);
    CHECK(position == Approx((column + 0.5) * size.width / level.size.width - 0.5).margin(0.02));
  }
}

TEST_CASE("the tilted table sums triangles") {
  Image image({4, 4});
  std::iota(image.bytes().begin(), image.bytes().end(), 1);
  const reference::IntegralImage<uint32_t> table = reference::compute_tilted_integral(image.view());
  const std::array<uint32_t, 5> last_row = {26, 60, 80, 84, 70};
  for (int x = 0; x < 5; ++x) CHECK(table.at(x, 4) == last_row[x]);
  CHECK(table.sum({0, 0}, {2, 0, 1, 1}, true) == 8);
}

TEST_CASE("a mirrored cascade passes exactly the mirror images of what the cascade passes") {
  int passed = 0;
  for (unsigned seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const cascade::Cascade cascade = random_cascade(random, random_kind(random));
    const auto passes = [](const cascade::Cascade& chosen, const Image& window) {
      const search::BackendOptions options = options_for({chosen});
      const search::Plan plan = plan_for(window.size(), options, {.scale_factor = 2});
      return reference::make_reference_backend(options)
                 ->run({std::array{search::Search{window.view(), &plan}}})[0]
                 .size() == 1;
    };
    Image window = noise_image(random, cascade.window);
    const bool plain = passes(cascade, window);
    for (int y = 0; y < window.height(); ++y) std::reverse(window.row(y), window.row(y) + window.width());
    CHECK(passes(cascade::mirror_cascade(cascade), window) == plain);
    passed += plain;
  }
  CHECK(passed > 50);
}

TEST_CASE("right angles turn pixels and boxes exactly") {
  std::mt19937 random(1);
  const Image image = noise_image(random, {9, 6});
  const auto turned = [&](double degrees) {
    const search::RotationTransform turn(image.size(), degrees, 0);
    Image canvas(turn.canvas);
    search::rotate_rows(image.view(), turn, canvas.view(), 0, canvas.height());
    return canvas;
  };
  const Image left = turned(90);
  const Image over = turned(180);
  const Image right = turned(270);
  REQUIRE(left.size() == Size{6, 9});
  for (int y = 0; y < 6; ++y) {
    for (int x = 0; x < 9; ++x) {
      CHECK(left.row(x)[5 - y] == image.row(y)[x]);
      CHECK(over.row(5 - y)[8 - x] == image.row(y)[x]);
      CHECK(right.row(8 - x)[y] == image.row(y)[x]);
    }
  }
  CHECK(search::RotationTransform({9, 6}, 90, 0).to_image({0, 1, 2, 4}) == Rect{1, 4, 4, 2});
  CHECK_FALSE(search::RotationTransform({100, 100}, 45, 0).to_image({0, 0, 30, 30}));
}

}  // namespace
}  // namespace detect::test
