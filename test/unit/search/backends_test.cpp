// Each test is written once, and runs on every instruction set that this machine has and on OpenCL.
#include <future>

#include "cl/scheduler/opencl_backend.hpp"
#include "cl/scheduler/self_test.hpp"
#include "core/backends/cpu/cpu_backend.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/model/catalog.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/opencl.hpp"
#include "test/support/searches.hpp"
#include "test/support/simd_targets.hpp"
#include "test/support/verifiers.hpp"

namespace detect::test {
namespace {

// On OpenCL all cascades share one program here; opencl_backend_test.cpp has the generated ones.
#define BACKEND_TEST(name, check)                     \
  TEST_CASE(name " (cpu)", "[backends]") {            \
    for_each_cpu_backend(check);                      \
  }                                                   \
  TEST_CASE(name " (opencl)", "[backends][opencl]") { \
    check(make_opencl_factory());                     \
  }

void check_random(const MakeBackend& make) {
  check_random_searches(make, 1, 120);
}
BACKEND_TEST("random cascades find the reference's hits", check_random)

void check_verifiers(const MakeBackend& make) {
  std::mt19937 random(5);
  size_t verified_count = 0;
  for (int round = 0; round < 12; ++round) {
    CAPTURE(round);
    // Two verifiers share a round with an unverified cascade, and with a second search.
    std::vector<model::Model> models = {
        make_random_verified_model(random, 1 + round % model::kMaxVerifierStageCount)};
    if (round % 3 == 0)
      models.insert(models.end(),
                    {model::Model::from_cascade(bundled("face_lbp", 4)), model::mirror_model(models[0])});
    const search::BackendOptions options = make_backend_options(models);
    const Image image = random_picture(random, {random_int(random, 7, 70), random_int(random, 7, 70)});
    const search::Plan upright = plan_for(image.size(), options);
    const search::Plan rotated = plan_for(image.size(), options, {.min_size = {20, 20}, .angle = 30});
    const std::array searches = {search::Search{image.view(), &upright},
                                 search::Search{image.view(), &rotated}};
    const size_t hit_count = check_against_reference(*make(options), options, searches);
    if (models.size() == 1) verified_count += hit_count;
  }
  CHECK(verified_count > 100);
}
BACKEND_TEST("random verifiers give the reference's boxes and scores", check_verifiers)

void check_bundled(const MakeBackend& make) {
  const ImageView portrait = photo("astronaut.png").view().crop({120, 20, 211, 197});
  for (const model::BundledModel& entry : model::get_bundled_models()) {
    CAPTURE(entry.name);
    if (entry.load().dense()) continue;  // test_dense.py compares the back ends on these.
    const size_t whole = check_against_reference(make, entry.load(), portrait, {.scale_factor = 1.2});
    CHECK((whole > 0 || !entry.name.starts_with("face")));
    CHECK(check_against_reference(make, bundled(entry.name, 3), portrait, {search::Pyramid::linear, 1.5}) >
          0);
  }
}
BACKEND_TEST("bundled cascades find the reference's hits", check_bundled)

void check_photo(const MakeBackend& make) {
  for (const search::Pyramid pyramid : {search::Pyramid::gaussian, search::Pyramid::linear}) {
    CHECK(check_against_reference(make, bundled("face"), photo("grace_hopper.jpg").view(), {pyramid}) > 20);
  }
}
BACKEND_TEST("a whole image gives the reference's hits", check_photo)

// Above 257x257 the sum of squares wraps around, and rectangle sums no longer fit a float.
void check_large_windows(const MakeBackend& make) {
  std::mt19937 random(7);
  size_t hit_count = 0;
  for (const Size window : {Size{120, 90}, Size{300, 290}, Size{700, 5}}) {
    const Image image = random_picture(random, {window.width + 75, window.height + 70});
    for (const cascade::FeatureKind features : {cascade::FeatureKind::haar, cascade::FeatureKind::lbp}) {
      const cascade::Cascade cascade =
          random_cascade(random, {.features = features, .window = window, .tilted = true});
      hit_count += check_against_reference(make, cascade, image.view());
    }
  }
  CHECK(hit_count > 0);
}
BACKEND_TEST("large windows find the reference's hits", check_large_windows)

/// Black and white blocks, on which features and contrasts reach their maxima.
Image make_binary_image(std::mt19937& random, Size size) {
  const Size block = {random_int(random, 1, 24), random_int(random, 1, 24)};
  std::array<uint8_t, 61> grays{};
  for (uint8_t& gray : grays) gray = random_int(random, 0, 1) * 255;
  Image image(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      image.row(y)[x] = grays[(x / block.width + y / block.height * 11) % grays.size()];
  }
  return image;
}

void check_extremes(const MakeBackend& make) {
  size_t hit_count = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const int window_size = std::array{4, 5, 18, 24, 48, 49}[seed % 6];
    cascade::Cascade cascade = random_cascade(
        random, {.window = {window_size, window_size}, .tilted = window_size > 5, .trees = seed % 5 == 0});
    for (cascade::Stage& stage : cascade.stages) {
      for (cascade::Tree& tree : stage.trees) {
        for (cascade::Node& node : tree)
          node.threshold *= std::array{0.F, 1e-38F, 1.F, 30.F, 150.F, 9e4F}[random_int(random, 0, 5)];
      }
    }
    const Size size = {window_size + 70, window_size + 30};
    const Image image = seed / 6 % 3 == 0 ? random_picture(random, size) : make_binary_image(random, size);
    hit_count += check_against_reference(make, cascade, image.view(), {.scale_factor = 1.5});
  }
  CHECK(hit_count > 1000);
}
BACKEND_TEST("values and thresholds beyond 16 bits find the reference's hits", check_extremes)

// With no upper limit on a run of rejected windows, the skip rule must be carried across any number of tiles.
void check_long_skips(const MakeBackend& make) {
  cascade::Cascade dark_center = accept_all();
  cascade::Node& node = dark_center.stages[0].trees[0][0];
  node.subset = {0, 0, 0, 0, 0, 0, 0, 0x80000000};
  node.left.leaf = -1;
  Image image({1200, 40});
  std::ranges::fill(image.bytes(), 0);
  for (int y = 1; y < image.height(); y += 2) image.row(y)[1101 + 2 * (y % 7)] = 255;
  const size_t hit_count = check_against_reference(make, dark_center, image.view(), {.max_size = {3, 3}});
  CHECK(hit_count > 0);
  CHECK(hit_count < 19);
}
BACKEND_TEST("the skip rule holds across tiles", check_long_skips)

void check_limit(const MakeBackend& make) {
  const ImageView image = photo("chelsea.png").view();
  const search::BackendOptions options = options_for({accept_all()});
  const search::Plan plan = plan_for(image.size, options, {.scale_factor = 2});
  const std::array searches = {search::Search{image, &plan}};
  const std::unique_ptr<search::Backend> backend = make(options);
  CHECK(std::ssize(backend->run({searches, plan.window_count()})[0]) == plan.window_count());
  CHECK_THROWS_WITH(backend->run({searches, plan.window_count() - 1}),
                    ContainsSubstring("raise --max-candidates"));
  const search::Plan small = plan_for({9, 9}, options);
  CHECK(check_against_reference(*backend, options,
                                std::array{search::Search{image.crop({0, 0, 9, 9}), &small}}) > 0);
}
BACKEND_TEST("exceeding max_hits throws, and the back end stays usable", check_limit)

TEST_CASE("the CPU cancels a search on request, and keeps no state of it", "[backends]") {
  const search::Pyramid pyramid = GENERATE(search::Pyramid::gaussian, search::Pyramid::none);
  const search::BackendOptions options = options_for({bundled("face", 3)});
  const ImageView image = photo("astronaut.png").view().crop({120, 20, 211, 197});
  const search::Plan plan = plan_for(image.size, options, {pyramid});
  const std::array searches = {search::Search{image, &plan}};
  ThreadPool pool(1);
  cpu::CpuBackend backend(options, pool);
  int call_count = 0;
  CHECK_FALSE(backend.run_while({searches}, [&](int64_t) { return ++call_count < 2; }));
  CHECK(call_count == 2);
  int64_t window_count = 0;
  CHECK(backend.run_while({searches}, [&](int64_t count) { return (window_count += count) > 0; }));
  CHECK(window_count == plan.window_count());
  CHECK(check_against_reference(backend, options, searches) > 0);
}

void check_both_kinds(const MakeBackend& make) {
  const search::BackendOptions options = options_for({bundled("face", 3)});
  const ImageView image = photo("astronaut.png").view().crop({150, 40, 150, 150});
  const search::Plan pyramid = plan_for(image.size, options);
  const search::Plan scaled = plan_for(image.size, options, {search::Pyramid::none});
  const std::unique_ptr<search::Backend> backend = make(options);
  CHECK(check_against_reference(*backend, options,
                                std::array{search::Search{image, &pyramid}, search::Search{image, &scaled},
                                           search::Search{image, &scaled}, search::Search{image, &pyramid}}) >
        0);
  CHECK(backend->run({}).empty());
}
BACKEND_TEST("one request may hold plans of both kinds", check_both_kinds)

/// Nothing for an error.
std::optional<search::WindowHits> try_search(search::Backend& backend, const search::Request& request) {
  try {
    search::WindowHits hits = backend.run(request)[0].windows;
    std::ranges::sort(hits);
    return hits;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void check_threads(const MakeBackend& make) {
  const search::BackendOptions options = options_for({bundled("face_lbp", 5)});
  const std::unique_ptr<search::Backend> backend = make(options);
  const std::unique_ptr<search::Backend> reference = reference::make_reference_backend(options);
  const ImageView whole = photo("astronaut.png").view();
  std::atomic<int> rejected_count = 0;
  const auto count_mismatches = [&](unsigned seed) {
    std::mt19937 random(seed);
    int mismatch_count = 0;
    for (int i = 0; i < 10; ++i) {
      const ImageView part =
          whole.crop({random_int(random, 0, 200), 0, random_int(random, 1, 250), random_int(random, 1, 250)});
      const search::Plan plan = plan_for(part.size, options);
      const search::Search search = {part, &plan};
      // The larger parts pass the lower limits.
      const search::Request request = {{&search, 1},
                                       std::array{300, 1500, 100'000}[random_int(random, 0, 2)]};
      const std::optional<search::WindowHits> found = try_search(*backend, request);
      mismatch_count += found != try_search(*reference, request);
      rejected_count += !found;
    }
    return mismatch_count;
  };
  constexpr unsigned kThreadCount = 12;
  std::vector<std::future<int>> threads;
  threads.reserve(kThreadCount);
  for (unsigned seed = 0; seed < kThreadCount; ++seed)
    threads.push_back(std::async(std::launch::async, count_mismatches, seed));
  for (std::future<int>& thread : threads) CHECK(thread.get() == 0);
  CHECK(rejected_count > 0);
  CHECK(rejected_count < 100);
}
BACKEND_TEST("threads that share a back end each get their own hits, or the error of their own limit",
             check_threads)

void check_futures(const MakeBackend& make) {
  const search::BackendOptions options = options_for({bundled("face_lbp", 5)});
  const std::unique_ptr<search::Backend> backend = make(options);
  const std::unique_ptr<search::Backend> reference = reference::make_reference_backend(options);
  const search::Plan plan = plan_for({90, 70}, options);
  std::mt19937 random(3);
  std::vector<std::pair<search::Search, std::unique_ptr<search::SearchFuture>>> started;
  for (int round = 0; round < 100; ++round) {
    // Far more than a device has lanes.
    while (started.size() < 30) {
      const search::Search search = {
          photo("astronaut.png").view().crop({random_int(random, 0, 400), 60, 90, 70}), &plan};
      started.emplace_back(search, backend->start({{&search, 1}}));
    }
    const auto chosen = started.begin() + random_int(random, 0, 29);
    if (round % 5 != 0)
      CHECK(std::ranges::is_permutation(chosen->second->take()[0].windows,
                                        reference->run({{&chosen->first, 1}})[0].windows));
    started.erase(chosen);
  }
}
BACKEND_TEST("futures may be consumed or destroyed in any order", check_futures)

void check_self_test(const MakeBackend& make) {
  CHECK(opencl::run_self_test(make, opencl::KernelFeature::haar, search::PlanKind::pyramid));
  CHECK(opencl::run_self_test(make, opencl::KernelFeature::verifier, search::PlanKind::pyramid));
  CHECK(opencl::run_self_test(make, opencl::KernelFeature::dense, search::PlanKind::pyramid));
  CHECK(opencl::run_self_test(make, opencl::KernelFeature::lbp, search::PlanKind::pyramid));
  CHECK(opencl::run_self_test(make, opencl::KernelFeature::haar, search::PlanKind::scaled));
}
BACKEND_TEST("a correct back end passes the self-test", check_self_test)

TEST_CASE("a back end that loses hits fails the self-test") {
  struct Lossy : search::Backend {
    explicit Lossy(search::BackendOptions options)
        : inner(reference::make_reference_backend(std::move(options))) {}
    std::string name() const override { return "lossy"; }
    std::vector<search::SearchResult> run(const search::Request& request) override {
      std::vector<search::SearchResult> hits = inner->run(request);
      REQUIRE(hits[0].size() > 50);
      const auto drop_last = [](auto& list) { list.resize(list.empty() ? 0 : list.size() - 1); };
      drop_last(hits[0].windows);
      drop_last(hits[0].candidates);
      drop_last(hits[0].dense_candidates);
      return hits;
    }
    std::unique_ptr<search::Backend> inner;
  };
  const auto make = [](search::BackendOptions options) {
    return std::make_unique<Lossy>(std::move(options));
  };
  CHECK_FALSE(opencl::run_self_test(make, opencl::KernelFeature::haar, search::PlanKind::pyramid));
  CHECK_FALSE(opencl::run_self_test(make, opencl::KernelFeature::verifier, search::PlanKind::pyramid));
  CHECK_FALSE(opencl::run_self_test(make, opencl::KernelFeature::dense, search::PlanKind::pyramid));
  CHECK_FALSE(opencl::run_self_test(make, opencl::KernelFeature::lbp, search::PlanKind::pyramid));
  CHECK_FALSE(opencl::run_self_test(make, opencl::KernelFeature::haar, search::PlanKind::scaled));
}

TEST_CASE("a device's self-test is cached, and a failed one rejects the device", "[opencl]") {
  const ScratchFolder cache;
  const opencl::Device& device = opencl_context()->device();
  CHECK(opencl::Context(device, cache.path()).get_or_compute("self-test 00", [] { return "failed"; }) ==
        "failed");
  CHECK_THROWS_WITH(opencl::check_device(std::make_shared<opencl::Context>(device, cache.path()),
                                         {opencl::KernelFeature::haar}, search::PlanKind::pyramid),
                    ContainsSubstring("wrong answer") && ContainsSubstring("--device cpu"));
}

}  // namespace
}  // namespace detect::test
