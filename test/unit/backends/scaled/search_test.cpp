// The rules of the scaled-classifier search: its plan, and what the reference finds.
#include <format>

#include "core/backends/reference/reference_backend.hpp"
#include "core/backends/reference/scaled_window.hpp"
#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "engine/detector.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/searches.hpp"

namespace detect::test {
namespace {

std::vector<postprocess::Detection> find_scaled(const std::string& cascade, ImageView image,
                                                engine::DetectionOptions options) {
  options.pyramid = search::Pyramid::none;
  const engine::DetectorConfig recipe =
      engine::DetectorConfig::make(std::array{model::load_model(cascade)}, nullptr, options);
  const std::unique_ptr<search::Backend> backend = reference::make_reference_backend({recipe.models});
  return engine::Detector(recipe, options, *backend).detect(image);
}

TEST_CASE("scaled: the reference finds the recorded hits", "[scaled]") {
  struct Recorded {
    const char* photo;
    const char* cascade;
    size_t count;
    const char* hash;  ///< Of a line "x y width height" for each hit, in ascending order.
  };
  // The first two are also what OpenCV 3.4.9 finds with the old-format files of these cascades.
  const Recorded recorded = GENERATE(Recorded{"astronaut.png", "frontalface_alt2", 45, "eea6359d"},
                                     Recorded{"astronaut.png", "eyeglasses", 28, "3d8fad13"},
                                     Recorded{"astronaut.png", "face", 44, "f73f314f"},
                                     Recorded{"chelsea.png", "smile", 1680, "45f2cc93"});
  CAPTURE(recorded.photo, recorded.cascade);
  std::vector<postprocess::Detection> hits =
      find_scaled(recorded.cascade, photo(recorded.photo).view(), {.min_neighbors = 0});
  std::ranges::sort(hits, {}, &postprocess::Detection::box);
  std::string lines;
  for (const postprocess::Detection& hit : hits)
    lines += std::format("{} {} {} {}\n", hit.box.x, hit.box.y, hit.box.width, hit.box.height);
  CHECK(hits.size() == recorded.count);
  CHECK(hash_text(lines) == recorded.hash);
}

TEST_CASE("scaled: regions, mirrors, angles and size limits lead to the face", "[scaled]") {
  const std::vector<postprocess::Detection> found = find_scaled("face", photo("astronaut.png").view(),
                                                                {.min_size = {{70, 70}},
                                                                 .max_size = {{130, 130}},
                                                                 .region = Rect{120, 20, 211, 197},
                                                                 .mirror = true,
                                                                 .angles = {20}});
  REQUIRE(found.size() == 1);
  const Rect face = {177, 66, 95, 95};
  CHECK(intersect(found[0].box, face).size().area() > face.size().area() * 8 / 10);
}

TEST_CASE("scaled: an LBP cascade is refused", "[scaled]") {
  CHECK_THROWS_WITH(
      find_scaled("face_lbp", {}, {}),
      "--pyramid none scales only Haar cascades, and the one for 'face_lbp' is an LBP cascade; use --pyramid "
      "gaussian or linear");
}

TEST_CASE("scaled: the step stays real, and ties round to even", "[scaled]") {
  const search::BackendOptions face = options_for({bundled("face", 1)});
  const search::Plan plan = plan_for({135, 100}, face, {search::Pyramid::none, 2.5});
  REQUIRE(plan.scans.size() == 2);
  CHECK(plan.scans[0].grid == Size{58, 40});
  CHECK(plan.scans[1].grid == Size{34, 20});
  CHECK(plan.window_count() == 58 * 40 + 34 * 20);
  CHECK(plan.get_box({.scan = 1, .y = 1, .x = 3}) == Rect{8, 2, 50, 50});
  CHECK(plan.scalings[1].inner == Rect{2, 2, 45, 45});

  CHECK(plan_for({30, 100}, face, {search::Pyramid::none}).scans.empty());
  CHECK(plan_for({31, 100}, face, {search::Pyramid::none}).scans.size() == 1);
  CHECK(plan_for({135, 100}, face, {search::Pyramid::none, 2.5, {21, 0}, {49, 60}}).scans.empty());
}

/// The furthest corner of any feature, from the window's origin.
cascade::Corner furthest_corner(const cascade::Cascade& cascade, const search::Scaling& scaling) {
  cascade::Corner furthest;
  for (const cascade::Stage& stage : cascade.stages) {
    for (const cascade::Tree& tree : stage.trees) {
      const cascade::Feature feature = reference::scale_feature(tree[0].feature, scaling);
      for (const cascade::WeightedRect& part : feature.rects) {
        for (const cascade::Corner corner : cascade::get_corners(part.rect, feature.tilted))
          furthest = {std::max(furthest.x, corner.x), std::max(furthest.y, corner.y)};
      }
    }
  }
  return furthest;
}

TEST_CASE("scaled: no window reads outside the tables", "[scaled]") {
  std::mt19937 random(3);
  int far_overhangs = 0;
  for (int round = 0; round < 200; ++round) {
    const Size window = {random_int(random, 3, 9), random_int(random, 3, 9)};
    const cascade::Cascade cascade =
        cascade::mirror_cascade(random_cascade(random, {.window = window, .tilted = round % 2 == 0}));
    const Size image = {random_int(random, 20, 90), random_int(random, 20, 90)};
    const search::Plan plan =
        plan_for(image, options_for({cascade}), {search::Pyramid::none, round % 4 < 2 ? 1.5 : 1.1});
    for (int scan = 0; scan < std::ssize(plan.scans); ++scan) {
      const Size grid = plan.scans[scan].grid;
      const Rect last = plan.get_box({scan, grid.height - 1, grid.width - 1});
      const cascade::Corner furthest = furthest_corner(cascade, plan.scalings[scan]);
      REQUIRE(last.x + furthest.x <= image.width);
      REQUIRE(last.y + furthest.y <= image.height);
      far_overhangs += furthest.x > last.width + 1;
    }
  }
  CHECK(far_overhangs > 0);
}

}  // namespace
}  // namespace detect::test
