#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include "core/backends/cpu/cpu_backend.hpp"
#include "engine/rate_meter.hpp"

namespace detect::engine {

/// Where a back end reports its choices. Either may be called from any thread.
struct BackendLog {
  std::function<void(const std::string&)> warn = [](const std::string&) {};
  std::function<void(const std::string&)> explain = [](const std::string&) {};
};

/// In seconds.
double read_steady_clock();

/// `--device auto`. It starts on the CPU at once. When the job proves long enough it opens the GPU in the
/// background, times it on a sample, and moves there if that is faster. The CPU takes over again if the GPU
/// fails, or turns out slower after all.
class AutoBackend : public search::Backend {
 public:
  /// Null if there is no GPU. Throws `device_failed`.
  using OpenGpu = std::function<std::unique_ptr<search::Backend>()>;

  /// What opening and closing a GPU costs, in seconds. A job that the CPU ends sooner never touches OpenCL.
  static constexpr double kGpuStartupSeconds = 0.6;

  AutoBackend(search::BackendOptions options, ThreadPool& pool, OpenGpu open_gpu, BackendLog log,
              double gpu_startup_seconds = kGpuStartupSeconds, Clock clock = read_steady_clock);

  std::vector<search::SearchResult> run(const search::Request& request) override;
  std::unique_ptr<search::SearchFuture> start(const search::Request& request) override;
  std::string name() const override;
  bool is_on_device() const override { return state_ == GpuState::in_use; }
  std::shared_ptr<uint8_t[]> allocate(size_t bytes) override;
  void expect(int64_t images) override { expected_image_count_ = images; }
  search::Phases take_phases() override;

 private:
  enum class GpuState { unopened, opening, in_use, abandoned };

  class GpuFuture;

  /// Nothing if the GPU should take the request over.
  std::optional<std::vector<search::SearchResult>> try_cpu(const search::Request& request);
  /// Nothing if the CPU must.
  std::optional<std::vector<search::SearchResult>> take_from_gpu(search::SearchFuture& future,
                                                                 const search::Request& request);

  /// For planning; it is a guess until the CPU has worked for a while.
  double estimate_cpu_rate() const;
  bool is_slower_than_cpu(double rate) const { return rate < cpu_meter_.read().rate(); }
  void consider_gpu(const search::Request& request);
  void open_gpu(const Image& sample, search::PlanKind kind);
  double measure_gpu_rate(const Image& sample, search::PlanKind kind);
  void abandon_slow_gpu(double rate);
  void abandon_failed_gpu(const std::exception& failure);

  std::shared_ptr<const std::vector<model::Model>> models_;
  cpu::CpuBackend cpu_;
  int thread_count_;
  OpenGpu open_gpu_;
  BackendLog log_;
  double gpu_startup_seconds_;
  Clock clock_;
  RateMeter cpu_meter_{clock_};
  RateMeter gpu_meter_{clock_};  ///< Its clock runs only while the GPU keeps a caller waiting.
  std::atomic<int64_t> expected_image_count_ = 0;
  std::atomic<int64_t> requested_window_count_ = 0;
  std::atomic<GpuState> state_ = GpuState::unopened;
  std::unique_ptr<search::Backend> gpu_;
  std::jthread opener_;
};

}  // namespace detect::engine
