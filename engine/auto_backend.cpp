#include "engine/auto_backend.hpp"

#include <algorithm>
#include <chrono>
#include <format>
#include <limits>
#include <numeric>

#include "core/base/error.hpp"

namespace detect::engine {
namespace {

/// What one thread does with a typical Haar cascade. It is the estimate until the CPU has been timed.
constexpr double kWindowsPerSecond = 40e6;

/// The GPU is timed on about this many pixels, which a large one needs to show its speed.
constexpr int kSampleSize = 1024;

int64_t count_windows(const search::Request& request) {
  int64_t windows = 0;
  for (const search::Search& search : request.searches) windows += search.plan->window_count();
  return windows;
}

Image crop_sample(ImageView image) {
  const Size size = {std::min(image.size.width, kSampleSize), std::min(image.size.height, kSampleSize)};
  return Image::copy_of(image.crop(
      {(image.size.width - size.width) / 2, (image.size.height - size.height) / 2, size.width, size.height}));
}

}  // namespace

double read_steady_clock() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The CPU repeats the search if the GPU fails.
class AutoBackend::GpuFuture : public search::SearchFuture {
 public:
  GpuFuture(AutoBackend& backend, const search::Request& request)
      : backend_(backend),
        searches_(request.searches.begin(), request.searches.end()),
        max_hits_(request.max_hits) {
    const RateMeter::BusyScope busy(backend.gpu_meter_);
    future_ = backend.gpu_->start(request);
  }

  std::vector<search::SearchResult> take() override {
    const search::Request request = {searches_, max_hits_};
    std::optional<std::vector<search::SearchResult>> results = backend_.take_from_gpu(*future_, request);
    return results ? std::move(*results) : backend_.cpu_.run(request);
  }

 private:
  AutoBackend& backend_;
  std::vector<search::Search> searches_;
  int64_t max_hits_;
  std::unique_ptr<search::SearchFuture> future_;
};

AutoBackend::AutoBackend(search::BackendOptions options, ThreadPool& pool, OpenGpu open_gpu, BackendLog log,
                         double gpu_startup_seconds, Clock clock)
    : models_(options.models),
      cpu_(std::move(options), pool),
      thread_count_(pool.size()),
      open_gpu_(std::move(open_gpu)),
      log_(std::move(log)),
      gpu_startup_seconds_(gpu_startup_seconds),
      clock_(std::move(clock)) {
  log_.explain(
      std::format("auto: starting on {}, which ends a short job before OpenCL has started", cpu_.name()));
}

std::string AutoBackend::name() const {
  return is_on_device() ? gpu_->name() : cpu_.name();
}

std::shared_ptr<uint8_t[]> AutoBackend::allocate(size_t bytes) {
  return is_on_device() ? gpu_->allocate(bytes) : cpu_.allocate(bytes);
}

search::Phases AutoBackend::take_phases() {
  search::Phases phases = cpu_.take_phases();
  if (is_on_device()) phases += gpu_->take_phases();
  return phases;
}

std::vector<search::SearchResult> AutoBackend::run(const search::Request& request) {
  consider_gpu(request);
  std::optional<std::vector<search::SearchResult>> results = is_on_device() ? std::nullopt : try_cpu(request);
  return results ? std::move(*results) : GpuFuture(*this, request).take();
}

std::unique_ptr<search::SearchFuture> AutoBackend::start(const search::Request& request) {
  return is_on_device() ? std::make_unique<GpuFuture>(*this, request) : search::Backend::start(request);
}

// The GPU restarts a request that the CPU has begun, unless it is the last image and nearly complete.
std::optional<std::vector<search::SearchResult>> AutoBackend::try_cpu(const search::Request& request) {
  constexpr double kMinRemainingSeconds = 0.15;
  const RateMeter::BusyScope busy(cpu_meter_);
  std::atomic<int64_t> remaining_count = count_windows(request);
  return cpu_.run_while(request, [&](int64_t done) {
    cpu_meter_.add_windows(done);
    const auto remaining_window_count = static_cast<double>(remaining_count -= done);
    return !is_on_device() || remaining_window_count == 0 ||
           (expected_image_count_ == 0 &&
            remaining_window_count / estimate_cpu_rate() < kMinRemainingSeconds);
  });
}

std::optional<std::vector<search::SearchResult>> AutoBackend::take_from_gpu(search::SearchFuture& future,
                                                                            const search::Request& request) {
  try {
    const RateMeter::BusyScope busy(gpu_meter_);
    std::vector<search::SearchResult> results = future.take();
    gpu_meter_.add_windows(count_windows(request));
    // Its first searches also allocate, so its rate counts only after a warm-up.
    const RateMeter::Reading gpu = gpu_meter_.read();
    if (gpu.seconds > 2 * gpu_startup_seconds_ && is_slower_than_cpu(gpu.rate()))
      abandon_slow_gpu(gpu.rate());
    return results;
  } catch (const DoesNotFit&) {
    log_.explain("auto: the CPU takes an image that the GPU has no room for");
  } catch (const Error& error) {
    if (error.code() != ErrorCode::device_failed) throw;
    abandon_failed_gpu(error);
  }
  return std::nullopt;
}

double AutoBackend::estimate_cpu_rate() const {
  const RateMeter::Reading cpu = cpu_meter_.read();
  return cpu.seconds > 0.05 && cpu.window_count > 0 ? cpu.rate() : kWindowsPerSecond * thread_count_;
}

// A stream of unknown length is taken to last at least as long again as it has so far.
void AutoBackend::consider_gpu(const search::Request& request) {
  const int64_t windows = state_ == GpuState::unopened ? count_windows(request) : 0;
  if (windows == 0) return;
  const auto past_count = static_cast<double>(requested_window_count_ += windows);
  const double expected_count = static_cast<double>(windows) * static_cast<double>(1 + expected_image_count_);
  const double seconds = std::max(past_count, expected_count) / estimate_cpu_rate();
  if (GpuState before = GpuState::unopened;
      seconds > gpu_startup_seconds_ && state_.compare_exchange_strong(before, GpuState::opening)) {
    log_.explain(std::format("auto: the CPU would need {:.1f} s or more; looking for a GPU", seconds));
    const search::Search& search = *std::ranges::max_element(
        request.searches, {}, [](const search::Search& s) { return s.image.size().area(); });
    opener_ = std::jthread(&AutoBackend::open_gpu, this, crop_sample(search.image.luma), search.plan->kind);
  }
}

void AutoBackend::open_gpu(const Image& sample, search::PlanKind kind) {
  try {
    gpu_ = open_gpu_();
    if (!gpu_) {
      log_.explain("auto: there is no OpenCL GPU; staying on the CPU");
      state_ = GpuState::abandoned;
      return;
    }
    // On a busy host one attempt may be delayed, so the best of a few counts.
    double best = measure_gpu_rate(sample, kind);
    for (int attempt = 1; attempt < 5 && is_slower_than_cpu(best); ++attempt)
      best = std::max(best, measure_gpu_rate(sample, kind));
    if (is_slower_than_cpu(best)) return abandon_slow_gpu(best);
    gpu_->take_phases();
    log_.explain("auto: going on with " + gpu_->name());
    state_ = GpuState::in_use;
  } catch (const std::exception& error) {
    abandon_failed_gpu(error);
  }
}

// Small images share the GPU's launches in a real run, and so do the copies of a small sample here.
double AutoBackend::measure_gpu_rate(const Image& sample, search::PlanKind kind) {
  std::vector<int> all(models_->size());
  std::iota(all.begin(), all.end(), 0);
  const search::Plan plan = search::make_plan(
      sample.size(), *models_, all,
      {kind == search::PlanKind::scaled ? search::Pyramid::none : search::Pyramid::gaussian});
  const int64_t copy_count =
      std::min<int64_t>(2 * thread_count_, kSampleSize * kSampleSize / sample.size().area());
  const std::vector<search::Search> searches(copy_count, {sample.view(), &plan});
  const double start = clock_();
  gpu_->run({searches, std::numeric_limits<int64_t>::max()});
  return static_cast<double>(copy_count * plan.window_count()) / (clock_() - start);
}

void AutoBackend::abandon_slow_gpu(double rate) {
  if (state_.exchange(GpuState::abandoned) == GpuState::abandoned) return;
  log_.explain(
      std::format("auto: finishing on the CPU, which does {:.0f} million windows a second; {} does {:.0f}",
                  cpu_meter_.read().rate() / 1e6, gpu_->name(), rate / 1e6));
}

void AutoBackend::abandon_failed_gpu(const std::exception& failure) {
  if (state_.exchange(GpuState::abandoned) != GpuState::abandoned)
    log_.warn(std::format("finishing on the CPU, since the GPU failed: {}", failure.what()));
}

}  // namespace detect::engine
