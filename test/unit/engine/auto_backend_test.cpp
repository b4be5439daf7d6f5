#include "engine/auto_backend.hpp"

#include <future>
#include <latch>

#include "core/backends/reference/reference_backend.hpp"
#include "core/base/error.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/searches.hpp"

namespace detect::test {
namespace {

/// Stands in for a GPU. It answers at once, so that it is faster than any CPU unless `before` takes time.
class FakeGpu : public search::Backend {
 public:
  /// Told whether the request is the test's own, and not the sample.
  using Before = std::function<void(bool is_real)>;

  FakeGpu(const search::Plan& real_plan, search::SearchResult answer, Before before)
      : real_plan_(real_plan), answer_(std::move(answer)), before_(std::move(before)) {}

  std::string name() const override { return "fake GPU"; }
  std::vector<search::SearchResult> run(const search::Request& request) override {
    before_(request.searches[0].plan == &real_plan_);
    return {answer_};
  }
  std::unique_ptr<search::SearchFuture> start(const search::Request& request) override {
    struct LazyFuture : search::SearchFuture {
      LazyFuture(FakeGpu& owner, const search::Search& first) : gpu(owner), search(first) {}
      std::vector<search::SearchResult> take() override { return gpu.run({{&search, 1}}); }
      FakeGpu& gpu;
      search::Search search;
    };
    return std::make_unique<LazyFuture>(*this, request.searches[0]);
  }

 private:
  const search::Plan& real_plan_;
  search::SearchResult answer_;
  Before before_;
};

struct AutoRun {
  engine::AutoBackend& start(const engine::AutoBackend::OpenGpu& open, double gpu_seconds) {
    const auto counted = [this, open] {
      ++open_count;
      return open();
    };
    const engine::BackendLog log = {
        .warn = [this](const std::string&) { ++warning_count; },
        .explain =
            [this](const std::string& text) { slow_report_count += text.find("finishing") != text.npos; }};
    // Time passes only when the test's own thread reads it, or when a fake GPU advances it.
    const auto clock = [this, test_thread = std::this_thread::get_id()] {
      return std::this_thread::get_id() == test_thread ? now += 1e-3 : now.load();
    };
    return backend.emplace(options, pool, counted, log, gpu_seconds, clock);
  }

  engine::AutoBackend::OpenGpu gpu(const FakeGpu::Before& before = [](bool) {}) {
    const auto counted = [this, before](bool is_real) {
      gpu_run_count += is_real;
      before(is_real);
    };
    return [this, counted, answer = reference::make_reference_backend(options)->run({{&one, 1}})[0]] {
      return std::make_unique<FakeGpu>(plan, answer, counted);
    };
  }

  /// It fails from its `first`-th search on.
  template <class Failure = Error>
  engine::AutoBackend::OpenGpu failing_gpu(int first,
                                           const Failure& error = {ErrorCode::device_failed, "lost"}) {
    return gpu([this, first, error](bool) {
      if (gpu_run_count >= first) throw Failure(error);
    });
  }

  void search() {
    const size_t hits = check_against_reference(*backend, options, {&one, 1});
    REQUIRE(hits > 0);
  }

  static void wait_until(const std::function<bool()>& has_happened, const std::function<void()>& step) {
    const auto deadline = std::chrono::steady_clock::now() + kTimeout;
    while (!has_happened() && std::chrono::steady_clock::now() < deadline) step();
    REQUIRE(has_happened());
  }

  void search_until(const std::function<bool()>& has_happened) {
    wait_until(has_happened, [this] { search(); });
  }

  search::BackendOptions options = options_for({bundled("face_lbp", 4)});
  ImageView image = photo("astronaut.png").view().crop({160, 50, 90, 90});
  search::Plan plan = plan_for(image.size, options);
  search::Search one = {image, &plan};
  ThreadPool pool{2};
  std::atomic<double> now = 0;
  std::atomic<int> open_count = 0;
  std::atomic<int> gpu_run_count = 0;
  std::atomic<int> warning_count = 0;
  std::atomic<int> slow_report_count = 0;
  std::optional<engine::AutoBackend> backend;
};

TEST_CASE_METHOD(AutoRun, "auto never opens the GPU for a short job") {
  start(gpu(), engine::AutoBackend::kGpuStartupSeconds).expect(5);
  search();
  backend.reset();
  CHECK(open_count == 0);
}

TEST_CASE_METHOD(AutoRun, "auto works on the CPU while the GPU opens for a long job, and then moves there") {
  std::promise<void> may_open;
  const auto slow = [&, open = gpu()] {
    may_open.get_future().wait_for(kTimeout);
    return open();
  };
  start(slow, engine::AutoBackend::kGpuStartupSeconds).expect(100'000'000);
  search();
  search();
  CHECK(gpu_run_count == 0);
  CHECK_FALSE(backend->is_on_device());
  may_open.set_value();
  search_until([&] { return gpu_run_count >= 2; });
  CHECK(backend->name() == "fake GPU");
  CHECK(backend->is_on_device());
  CHECK(open_count == 1);
  CHECK(warning_count == 0);
}

TEST_CASE_METHOD(AutoRun, "auto hands a request that the CPU has begun to the GPU") {
  // On the CPU alone these would take minutes. The one answer that comes back is the fake GPU's.
  const search::Plan large_plan = plan_for(photo("astronaut.png").size(), options, {.scale_factor = 1.01});
  std::vector<search::Search> searches(5000, {photo("astronaut.png").view(), &large_plan});
  searches[0] = one;
  start(gpu(), engine::AutoBackend::kGpuStartupSeconds);
  CHECK(backend->run({searches, INT64_MAX}).size() == 1);
  CHECK(gpu_run_count == 1);
}

TEST_CASE_METHOD(AutoRun, "auto opens the GPU once a stream of unknown length has gone on for long") {
  start(gpu(), 0.002);
  search();
  CHECK(open_count == 0);
  search_until([&] { return open_count > 0; });
}

TEST_CASE_METHOD(AutoRun, "auto leaves a GPU that is slower than the CPU") {
  const bool passes_sample = GENERATE(false, true);
  std::latch is_cpu_timed(1);
  const auto delay = [&](bool is_real) {
    is_cpu_timed.wait();
    if (is_real || !passes_sample) now += 1000;
  };
  start(gpu(delay), 0);
  backend->run({{&one, 1}});
  is_cpu_timed.count_down();
  wait_until([&] { return slow_report_count > 0 || backend->is_on_device(); }, std::this_thread::yield);
  search();
  CHECK(slow_report_count == 1);
  search();
  CHECK(gpu_run_count <= (passes_sample ? 1 : 0));
  CHECK_THAT(backend->name(), ContainsSubstring("cpu"));
  CHECK(warning_count == 0);
  backend.reset();
}

TEST_CASE_METHOD(AutoRun, "auto says once that the GPU failed, and loses nothing") {
  const auto broken = []() -> std::unique_ptr<search::Backend> {
    fail(ErrorCode::device_failed, "it does not build");
  };
  const int first_failure = GENERATE(-1, 0, 1, 3);
  start(first_failure < 0 ? broken : failing_gpu(first_failure), engine::AutoBackend::kGpuStartupSeconds)
      .expect(100'000'000);
  search_until([&] { return warning_count > 0; });
  search();
  search();
  CHECK(gpu_run_count == std::max(first_failure, 0));
  CHECK(warning_count == 1);
  CHECK_THAT(backend->name(), ContainsSubstring("cpu"));
}

TEST_CASE_METHOD(AutoRun, "auto loses none of the requests that were started on a GPU that then fails") {
  start(failing_gpu(4), engine::AutoBackend::kGpuStartupSeconds).expect(100'000'000);
  search_until([&] { return backend->is_on_device(); });
  std::array<std::unique_ptr<search::SearchFuture>, 6> futures;
  for (auto& future : futures) future = backend->start({{&one, 1}});
  CHECK(warning_count == 0);
  const search::WindowHits expected = reference::make_reference_backend(options)->run({{&one, 1}})[0].windows;
  for (auto& future : futures) CHECK(std::ranges::is_permutation(future->take()[0].windows, expected));
  CHECK(warning_count == 1);
}

TEST_CASE_METHOD(AutoRun, "auto passes on an error that is the image's fault, and keeps the GPU") {
  start(failing_gpu(1, Error(ErrorCode::too_many_candidates, "too many")),
        engine::AutoBackend::kGpuStartupSeconds)
      .expect(100'000'000);
  CHECK_THROWS_WITH(search_until([&] { return gpu_run_count > 0; }), "too many");
  CHECK(backend->name() == "fake GPU");
  CHECK(warning_count == 0);
}

TEST_CASE_METHOD(AutoRun, "auto gives the CPU an image that does not fit, and keeps the GPU") {
  start(failing_gpu(1, DoesNotFit("too large")), engine::AutoBackend::kGpuStartupSeconds).expect(100'000'000);
  search_until([&] { return gpu_run_count >= 3; });
  CHECK(warning_count == 0);
}

TEST_CASE_METHOD(AutoRun, "auto stays on the CPU in silence where there is no GPU") {
  start([] { return nullptr; }, 0);
  search();
  backend.reset();
  CHECK(open_count == 1);
  CHECK(warning_count == 0);
}

}  // namespace
}  // namespace detect::test
