// The fast versions of the scaled-classifier search must find the very hits of the reference.
#include <future>

#include "cl/scheduler/opencl_backend.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "engine/auto_backend.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/opencl.hpp"
#include "test/support/searches.hpp"

namespace detect::test {
namespace {

search::BackendOptions scaled_options(std::vector<cascade::Cascade> cascades) {
  search::BackendOptions options = options_for(std::move(cascades));
  options.first_kind = search::PlanKind::scaled;
  return options;
}

MakeBackend on_opencl(const std::shared_ptr<opencl::Context>& context, const opencl::Tuning& tuning = {}) {
  return [=](search::BackendOptions options) {
    return opencl::make_opencl_backend(context, std::move(options), get_shared_thread_pool(), tuning);
  };
}

size_t check_one(const MakeBackend& make, cascade::Cascade cascade, ImageView image,
                 search::PlanOptions options = {}) {
  options.pyramid = search::Pyramid::none;
  const search::BackendOptions cascades = scaled_options({std::move(cascade)});
  const search::Plan plan = plan_for(image.size, cascades, options);
  return check_against_reference(*make(cascades), cascades, std::array{search::Search{image, &plan}});
}

/// One stump, whose feature is the left half of the window less the right.
cascade::Cascade brighter_left(float left_leaf) {
  const cascade::Node node = {.feature = {{{{{0, 0, 4, 4}, -1}, {{0, 0, 2, 4}, 2}}}},
                              .threshold = 0.01F,
                              .left = {.leaf = left_leaf},
                              .right = {.leaf = 1}};
  return {cascade::FeatureKind::haar, {4, 4}, {cascade::Stage{{cascade::Tree{node}}, 0}}};
}

#define SCALED_TEST(name, check)                                          \
  TEST_CASE("scaled: " name " (cpu)", "[scaled]") {                       \
    ThreadPool pool(3);                                                   \
    check([&](search::BackendOptions options) {                           \
      return std::make_unique<cpu::CpuBackend>(std::move(options), pool); \
    });                                                                   \
  }                                                                       \
  TEST_CASE("scaled: " name " (opencl)", "[scaled][opencl]") {            \
    check(on_opencl(opencl_context()));                                   \
  }

cascade::Cascade random_haar(std::mt19937& random) {
  CascadeKind kind = random_kind(random);
  kind.features = cascade::FeatureKind::haar;
  if (random_int(random, 0, 4) == 0) kind.window = {random_int(random, 3, 5), random_int(random, 3, 5)};
  cascade::Cascade cascade = random_cascade(random, kind);
  // Sums land on the stages' thresholds, which this moves onto the pass marks.
  for (cascade::Stage& stage : cascade.stages) stage.threshold += random_int(random, 0, 1) == 0 ? 1e-4F : 0;
  // A valid file may hold rectangles without area.
  cascade.stages[0].trees[0][0].feature.rects[random_int(random, 0, 2)].rect.height *=
      random_int(random, 0, 1);
  return cascade;
}

search::Plan random_plan(std::mt19937& random, Size image, const search::BackendOptions& cascades) {
  const int least = random_int(random, 0, 3) == 0 ? random_int(random, 10, 70) : 0;
  return plan_for(image, cascades,
                  {.pyramid = search::Pyramid::none,
                   .scale_factor = std::array{1.1, 1.25, 1.5, 2.0}[random_int(random, 0, 3)],
                   .min_size = {least, least},
                   .angle = std::array{0.0, 0.0, 0.0, 90.0, -17.5}[random_int(random, 0, 4)],
                   .margin = random_int(random, 0, 5) == 0 ? 3 : 0});
}

void check_random(const MakeBackend& make, unsigned first_seed = 1, unsigned count = 100) {
  size_t total = 0;
  for (unsigned seed = first_seed; seed < first_seed + count; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::vector<cascade::Cascade> some = {random_haar(random)};
    if (seed % 3 == 0) some.push_back(cascade::mirror_cascade(random_haar(random)));
    const search::BackendOptions cascades = scaled_options(std::move(some));

    // Three searches at once: one a view with a stride of its own, and one too small for any window.
    const Image picture = random_picture(random, {random_int(random, 1, 220), random_int(random, 1, 150)});
    const ImageView part =
        picture.view().crop({picture.width() / 3, 0, (picture.width() + 1) / 2, (picture.height() + 1) / 2});
    const ImageView dot = picture.view().crop({0, 0, 1, 1});
    const std::array plans = {random_plan(random, picture.size(), cascades),
                              random_plan(random, dot.size, cascades),
                              random_plan(random, part.size, cascades)};
    total +=
        check_against_reference(*make(cascades), cascades,
                                std::array{search::Search{picture.view(), &plans[0]},
                                           search::Search{dot, &plans[1]}, search::Search{part, &plans[2]}});
  }
  CHECK(total > 0);
}
SCALED_TEST("random cascades find the reference's hits", check_random)

void check_photos(const MakeBackend& make) {
  CHECK(check_one(make, bundled("face"), photo("grace_hopper.jpg").view()) > 20);
  const ImageView portrait = photo("astronaut.png").view().crop({120, 20, 211, 197});
  CHECK(check_one(make, cascade::mirror_cascade(bundled("eyeglasses")), portrait) > 0);
  CHECK(check_one(make, bundled("smile"), portrait) > 0);
  CHECK(check_one(make, bundled("face", 4), portrait.crop({60, 50, 50, 45}), {.scale_factor = 1.001}) > 0);
}
SCALED_TEST("bundled cascades find the reference's hits", check_photos)

// In 32 bits the window's sum would wrap around, and the left half's would not.
void check_wide_sums(const MakeBackend& make) {
  Image picture({7000, 5000});
  std::ranges::fill(picture.bytes(), 255);
  for (int y = 0; y < picture.height(); ++y) std::fill_n(picture.row(y), 3000, 250);
  const search::PlanOptions large = {.scale_factor = 1100, .min_size = {100, 100}};
  cascade::Cascade darker_left = brighter_left(1);
  cascade::Node& node = darker_left.stages[0].trees[0][0];
  node.threshold = -0.01F;
  node.right.leaf = -1;
  CHECK(check_one(make, darker_left, picture.view(), large) == 2);
}
SCALED_TEST("a window may sum to more than 32 bits", check_wide_sums)

// Stripes fail everywhere, and only the windows with a bright line in their left half pass.
void check_long_skips(const MakeBackend& make) {
  const auto hits_with_line_at = [&](int line) {
    Image picture({1200, 60});
    for (int y = 0; y < picture.height(); ++y) {
      std::fill_n(picture.row(y), picture.width(), y % 2 * 10);
      picture.row(y)[line] = 255;
    }
    return check_one(make, brighter_left(-1), picture.view(), {.scale_factor = 2, .max_size = {4, 4}});
  };
  CHECK(hits_with_line_at(1101) == 28);
  CHECK(hits_with_line_at(1103) == 0);
}
SCALED_TEST("the skip rule holds across tiles", check_long_skips)

void check_limit(const MakeBackend& make) {
  const ImageView image = photo("chelsea.png").view();
  const search::BackendOptions options = scaled_options({brighter_left(1)});
  const search::Plan plan = plan_for(image.size, options, {search::Pyramid::none, 2});
  const std::array searches = {search::Search{image, &plan}};
  const std::unique_ptr<search::Backend> backend = make(options);
  CHECK(std::ssize(backend->run({searches, plan.window_count()})[0]) == plan.window_count());
  CHECK_THROWS_WITH(backend->run({searches, plan.window_count() - 1}),
                    ContainsSubstring("raise --max-candidates"));
  const search::Plan small = plan_for({30, 30}, options, {search::Pyramid::none});
  CHECK(check_against_reference(*backend, options,
                                std::array{search::Search{image.crop({0, 0, 30, 30}), &small}}) > 0);
}
SCALED_TEST("exceeding max_hits throws, and the back end stays usable", check_limit)

void check_threads(const MakeBackend& make) {
  const search::BackendOptions options = scaled_options({bundled("face", 3)});
  const std::unique_ptr<search::Backend> backend = make(options);
  const ImageView image = photo("astronaut.png").view();
  const auto is_right = [&](int side) {
    const search::Plan plan = plan_for({side, side}, options, {search::Pyramid::none});
    const std::array searches = {search::Search{image.crop({side, 0, side, side}), &plan}};
    return run_sorted(*backend, searches) ==
           run_sorted(*reference::make_reference_backend(options), searches);
  };
  std::vector<std::future<bool>> threads;
  for (int side = 40; side < 200; side += 20)
    threads.push_back(std::async(std::launch::async, is_right, side));
  for (std::future<bool>& thread : threads) CHECK(thread.get());
}
SCALED_TEST("threads that share a back end each get their own hits", check_threads)

constexpr opencl::Tuning kSmallBuffers = {
    .work_bytes = 5000, .max_tiles_per_launch = 2, .initial_capacity = 1};

TEST_CASE("scaled: a small device with small sets loses no hit", "[scaled][opencl]") {
  const auto lower = [](opencl::DeviceLimits& limits) {
    limits = {16 << 10, 64, 128 << 20, 1 << 29, 2, true};
  };
  check_random(on_opencl(make_limited_context(lower), kSmallBuffers), 200, 30);
}

TEST_CASE("scaled: without doubles a device says so, and auto goes on with the CPU", "[scaled][opencl]") {
  const MakeBackend make =
      on_opencl(make_limited_context([](opencl::DeviceLimits& limits) { limits.has_fp64 = false; }));
  ThreadPool pool(2);
  std::string warning;
  const auto automatic = [&](const search::BackendOptions& options) {
    return std::make_unique<engine::AutoBackend>(
        options, pool, [&make, options] { return make(options); },
        engine::BackendLog{.warn = [&](const std::string& message) { warning = message; }}, 0);
  };
  CHECK(check_one(automatic, bundled("face"), photo("astronaut.png").view().crop({150, 40, 150, 150})) > 0);
  CHECK_THAT(warning, ContainsSubstring("no double precision"));
}

// Small enough for an emulator, and still through every kernel, with both widths of sums.
TEST_CASE("scaled: a short tour of the kernels", "[scaled][opencl][oclgrind]") {
  const ImageView face = photo("astronaut.png").view().crop({165, 55, 120, 115});
  const MakeBackend make = on_opencl(opencl_context(), {.group_size = 64, .initial_capacity = 4});
  CHECK(check_one(make, bundled("face", 6), face, {.scale_factor = 1.45, .min_size = {55, 55}}) > 0);

  const search::BackendOptions cascades = scaled_options({cascade::mirror_cascade(bundled("eyeglasses", 2))});
  const ImageView eyes = face.crop({10, 15, 97, 45});
  search::Plan plan = plan_for(eyes.size, cascades, {search::Pyramid::none, 1.5});
  plan.wide_sums = true;
  CHECK(check_against_reference(*make(cascades), cascades, std::array{search::Search{eyes, &plan}}) > 0);
}

}  // namespace
}  // namespace detect::test
