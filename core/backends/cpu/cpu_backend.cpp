#include "core/backends/cpu/cpu_backend.hpp"

#include <format>

#include "core/backends/cpu/cascade/cascade_runner.hpp"
#include "core/backends/cpu/dense/dense_runner.hpp"
#include "core/backends/cpu/nn/verifier_runner.hpp"
#include "core/backends/cpu/scaled/scaled_search.hpp"
#include "core/backends/reference/reference_backend.hpp"
#include "core/base/stopwatch.hpp"

namespace detect::cpu {

/// Runs plans of `PlanKind::pyramid` in three steps: pyramid, propose, verify.
class CpuBackend::PyramidPipeline {
 public:
  PyramidPipeline(std::span<const model::Model> models, const SimdKernels& kernels,
                  const NetworkKernels& network_kernels, ThreadPool& pool)
      : kernels_(kernels),
        pool_(pool),
        cascade_runner_(kernels, pool),
        dense_runner_(kernels, network_kernels, pool),
        verifier_runner_(models, kernels, network_kernels, pool) {
    for (int index = 0; index < std::ssize(models); ++index)
      std::visit([&](const auto& proposer) { get_runner(proposer).add_model(index, proposer); },
                 models[index].proposer);
  }

  const char* target_name() const { return kernels_.target_name; }

  /// Runs the first of `searches` and as many more as fit one batch, and appends their results.
  void run_batch(std::span<const search::Search> searches, RequestProgress& progress,
                 std::vector<search::SearchResult>& results) {
    Stopwatch watch;
    std::vector<ActiveSearch> batch = build_pyramids(searches);
    progress.add_time({.pyramid = watch.lap()});

    cascade_runner_.run(batch, progress);
    dense_runner_.run(batch, progress);

    watch.lap();
    for (ActiveSearch& search : batch) {
      if (!progress.is_canceled()) verifier_runner_.run(search);
      results.push_back(std::move(search.result));
    }
    progress.add_time({.verifier = watch.lap()});
  }

 private:
  CascadeRunner& get_runner(const model::CascadeProposer&) { return cascade_runner_; }
  DenseRunner& get_runner(const model::DenseProposer&) { return dense_runner_; }

  std::vector<ActiveSearch> build_pyramids(std::span<const search::Search> searches) {
    // This bounds the memory of rotated images and octaves.
    constexpr int64_t kPixelsPerBatch = 16'000'000;
    std::vector<ActiveSearch> batch;
    int64_t pixel_count = 0;
    for (const search::Search& search : searches) {
      batch.push_back({*search.plan, Pyramids(search, kernels_, pool_)});
      if ((pixel_count += search.plan->octaves[0].area()) >= kPixelsPerBatch) break;
    }
    return batch;
  }

  SimdKernels kernels_;
  ThreadPool& pool_;
  CascadeRunner cascade_runner_;
  DenseRunner dense_runner_;
  VerifierRunner verifier_runner_;
};

CpuBackend::CpuBackend(search::BackendOptions options, ThreadPool& pool)
    : options_(std::move(options)), pool_(pool) {
  if (const std::optional<SimdKernels> kernels = SimdKernels::select())
    pipeline_ =
        std::make_unique<PyramidPipeline>(*options_.models, *kernels, NetworkKernels::select().value(), pool);
}

CpuBackend::~CpuBackend() = default;

std::string CpuBackend::name() const {
  if (!pipeline_) return "cpu (no vector unit)";
  return std::format("cpu ({}, {} {})", pipeline_->target_name(), pool_.size(),
                     pool_.size() == 1 ? "thread" : "threads");
}

std::vector<search::SearchResult> CpuBackend::run(const search::Request& request) {
  return run_while(request, [](int64_t) { return true; }).value();
}

std::optional<std::vector<search::SearchResult>> CpuBackend::run_while(const search::Request& request,
                                                                       BandCallback on_band) {
  const auto is_scaled = [](const search::Search& search) {
    return search.plan->kind == search::PlanKind::scaled;
  };
  if (!pipeline_ && !std::ranges::all_of(request.searches, is_scaled))
    return reference::make_reference_backend(options_)->run(request);

  RequestProgress progress(request.max_hits, std::move(on_band));
  std::vector<search::SearchResult> results;
  while (results.size() < request.searches.size() && !progress.is_canceled()) {
    const std::span<const search::Search> remaining = request.searches.subspan(results.size());
    if (is_scaled(remaining[0])) {
      results.push_back({scan_scaled(remaining[0], *options_.models, pool_, progress)});
    } else {
      pipeline_->run_batch({remaining.begin(), std::ranges::find_if(remaining, is_scaled)}, progress,
                           results);
    }
  }
  record(progress.phases());
  if (progress.is_canceled()) return std::nullopt;
  return results;
}

}  // namespace detect::cpu
