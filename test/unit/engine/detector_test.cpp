#include "engine/detector.hpp"

#include "cl/scheduler/opencl_backend.hpp"
#include "core/backends/cpu/cpu_backend.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/base/error.hpp"
#include "core/postprocess/filters.hpp"
#include "engine/region_results.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/support/opencl.hpp"
#include "test/support/searches.hpp"

namespace detect::test {
namespace {

using Detections = std::vector<postprocess::Detection>;

Detections find(ImageView image, const engine::DetectionOptions& options,
                const std::vector<std::string>& names = {"face"}, const std::string& inside = "",
                const MakeBackend& make = nullptr) {
  std::vector<model::LoadedModel> wanted;
  std::ranges::transform(names, std::back_inserter(wanted), model::load_model);
  const model::LoadedModel enclosing = inside.empty() ? model::LoadedModel{} : model::load_model(inside);
  const engine::DetectorConfig recipe =
      engine::DetectorConfig::make(wanted, inside.empty() ? nullptr : &enclosing, options);
  ThreadPool pool(2);
  const std::unique_ptr<search::Backend> backend =
      make ? make({recipe.models})
           : std::make_unique<cpu::CpuBackend>(search::BackendOptions{recipe.models}, pool);
  return engine::Detector(recipe, options, *backend).detect(image);
}

/// The face is in its centre.
ImageView portrait() {
  return photo("astronaut.png").view().crop({114, 4, 220, 220});
}

Image turned_counter_clockwise(ImageView image, double degrees) {
  const search::RotationTransform turn(image.size, -degrees, 0);
  Image canvas(turn.canvas);
  search::rotate_rows(image, turn, canvas.view(), 0, canvas.height());
  return canvas;
}

TEST_CASE("a turned portrait is found once, at its place and angle") {
  const double angle = GENERATE(30, -30, 90, 180, -90);
  const Image image = turned_counter_clockwise(portrait(), angle);
  const Detections found = find(image.view(), {.angles = {30, 330, 90, 180, 270}, .min_score = 0.6});
  REQUIRE(found.size() == 1);
  const Rect box = found[0].box;
  CHECK(found[0].angle == angle);
  CHECK(box.x + box.width / 2 == Approx(image.width() / 2).margin(6));
  CHECK(box.y + box.height / 2 == Approx(image.height() / 2).margin(6));
  CHECK(box.width == Approx(98).margin(8));
}

TEST_CASE("no candidate comes from the padding around a turned image") {
  const engine::DetectorConfig recipe = engine::DetectorConfig::make(
      std::array{model::LoadedModel{model::Model::from_cascade(accept_all()), "all"}}, nullptr,
      {.angles = {45}});
  const auto backend = reference::make_reference_backend({recipe.models});
  const Detections found = engine::Detector(recipe, {.min_neighbors = 0, .min_size = {{12, 12}}}, *backend)
                               .detect(portrait().crop({0, 0, 60, 30}));
  CHECK(std::ranges::count(found, 45.0, &postprocess::Detection::angle) > 50);
  for (const postprocess::Detection& detection : found)
    CHECK(intersect(detection.box, {0, 0, 60, 30}) == detection.box);
  CHECK(std::ranges::all_of(
      found, [](const postprocess::Detection& detection) { return detection.box.width >= 12; }));
}

TEST_CASE("thorough finds a tilted face that one pass misses") {
  const Image image = turned_counter_clockwise(portrait(), 33);
  CHECK(find(image.view(), {}).empty());
  const Detections found = find(image.view(), {.thorough = true});
  REQUIRE(found.size() == 1);
  CHECK(found[0].angle == 30);
}

TEST_CASE("the weak boxes are those that one neighbour adds") {
  const ImageView image = photo("astronaut.png").view();
  const Rect region = {20, 10, 480, 490};
  const engine::DetectionOptions options = {.min_neighbors = 6, .region = region, .min_score = 0.7};
  const engine::DetectorConfig recipe =
      engine::DetectorConfig::make(std::array{model::load_model("face_default")}, nullptr, options);
  ThreadPool pool(2);
  cpu::CpuBackend backend({recipe.models}, pool);
  const engine::Detector finder(recipe, options, backend);
  engine::PendingDetection candidates = finder.start(image);
  const Detections kept = finder.finish(candidates);
  const Detections all = find(image, {.min_neighbors = 1, .region = region}, {"face_default"});
  REQUIRE((kept.size() == 1 && all.size() > 1));
  CHECK(finder.find_weak_boxes(candidates, {}) == all);
  CHECK(finder.find_weak_boxes(candidates, kept) == Detections(all.begin() + 1, all.end()));
}

TEST_CASE("scores keep their scale across factors and passes") {
  const postprocess::Detection one = find(portrait(), {}).at(0);
  CHECK(one.score == Approx(one.neighbors / (one.neighbors + 5.0)).margin(0.0005));
  CHECK_FALSE(one.angle);
  for (const engine::DetectionOptions& options :
       {engine::DetectionOptions{.scale_factor = 1.03}, {.mirror = true}, {.thorough = true}}) {
    const postprocess::Detection other = find(portrait(), options).at(0);
    CHECK(other.neighbors > one.neighbors);
    CHECK(other.score == Approx(one.score).margin(0.07));
  }
}

TEST_CASE("several cascades find what each finds alone") {
  Detections apart = find(portrait(), {}, {"face"});
  std::ranges::copy(find(portrait(), {}, {"eye"}), std::back_inserter(apart));
  const Detections together = find(portrait(), {}, {"eye", "face"});
  CHECK(together.size() >= 3);
  CHECK(std::ranges::is_permutation(together, apart));
  CHECK(std::ranges::is_sorted(together, std::greater(), &postprocess::Detection::score));
}

TEST_CASE("parts are what a search of the enclosing box finds") {
  const ImageView image = photo("astronaut.png").view();
  const Detections all = find(image, {}, {"eye"}, "face");
  const auto face = std::ranges::find(all, "face", &postprocess::Detection::label);
  REQUIRE(face != all.end());
  Detections expected = find(image, {.region = face->box}, {"eye"});
  CHECK(expected.size() == 2);
  for (postprocess::Detection& eye : expected) {
    eye.parent = face - all.begin();
    CHECK(std::ranges::count(all, eye) == 1);
  }
  const Detections largest = find(image, {.largest = true}, {"eye"}, "face");
  REQUIRE(largest.size() == 2);
  const int parent = largest[0].label == "face" ? 0 : 1;
  CHECK(largest[parent].box == face->box);
  CHECK(largest[1 - parent].parent == parent);
}

TEST_CASE("size limits and regions") {
  const ImageView image = photo("astronaut.png").view();
  CHECK(find(image, {.min_size = {.percent = 18}}).size() == 1);
  CHECK(find(image, {.pyramid = search::Pyramid::linear, .min_size = {.percent = 18}, .max_size = {{80, 80}}})
            .empty());
  const Detections in_region = find(image, {.region = Rect{100, -50, 9000, 300}});
  REQUIRE(in_region.size() == 1);
  CHECK(in_region[0].box.x == Approx(175).margin(3));
  CHECK_THROWS_WITH(find(image, {.region = Rect{512, 0, 10, 10}}),
                    ContainsSubstring("lies outside the 512x512 image"));
  CHECK(find(image.crop({0, 0, 1, 1}), {.thorough = true}).empty());
}

TEST_CASE("many passes give the same detections on every back end", "[opencl]") {
  const engine::DetectionOptions options = {.min_neighbors = 1, .angles = {-100}, .thorough = true};
  const Detections expected = find(portrait(), options, {"eye"}, "face", reference::make_reference_backend);
  CHECK(expected.size() >= 3);
  CHECK(find(portrait(), options, {"eye"}, "face") == expected);
  const auto opencl = [](search::BackendOptions cascades) {
    return opencl::make_opencl_backend(opencl_context(), std::move(cascades), get_shared_thread_pool(),
                                       opencl::Tuning::for_device(opencl_context()->device()));
  };
  CHECK(find(portrait(), options, {"eye"}, "face", opencl) == expected);
}

TEST_CASE("models with one label give one box where they frame an object differently") {
  const auto count_boxes = [](const Rect& other, bool is_from_several_models) {
    return postprocess::suppress_duplicates({{.box = {86, 138, 64, 64}}, {.box = other}},
                                            is_from_several_models)
        .size();
  };
  CHECK(count_boxes({106, 132, 92, 92}, true) == 1);
  CHECK(count_boxes({106, 132, 92, 92}, false) == 2);
  CHECK(count_boxes({130, 132, 92, 92}, true) == 2);
}

TEST_CASE("a pooled label's duplicates are suppressed alike, whether or not its plain cascade found any") {
  const engine::DetectionOptions options = {.min_neighbors = 1};
  const std::array models = {model::load_model("face_wild"), model::load_model("face")};
  const engine::DetectorConfig config = engine::DetectorConfig::make(models, nullptr, options);
  const engine::Region region = {{0, 0, 500, 500}};
  const engine::PlannedRegion planned = {
      region, engine::RegionPlanner(*config.models, options).get_plans(region, config.groups)};
  const search::WindowHit verified = {static_cast<int>(planned.plans->plans[0].scans.size()) - 1};
  const auto count_boxes = [&](const search::WindowHits& windows) {
    const search::SearchResult result = {windows,
                                         {{verified, 900, 5, FixedBox::from_rect({0, 0, 100, 100})},
                                          {verified, 800, 5, FixedBox::from_rect({48, 0, 100, 100})}}};
    return engine::collect_detections(planned, {&result, 1}, *config.models, options).size();
  };
  CHECK(count_boxes({}) == 1);
  CHECK(count_boxes({{0, 200, 200}, {0, 200, 200}}) == 2);
}

}  // namespace
}  // namespace detect::test
