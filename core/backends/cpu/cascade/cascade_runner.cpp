#include "core/backends/cpu/cascade/cascade_runner.hpp"

#include <atomic>

#include "core/base/stopwatch.hpp"

namespace detect::cpu {
namespace {

/// A band of one level, with all the scans of that level.
struct BandTask {
  ActiveSearch* search;
  int first_scan;
  int end_scan;
  int top;

  int64_t count_windows() const {
    int64_t count = 0;
    for (const search::Scan& scan :
         std::span(search->plan.scans).subspan(first_scan, end_scan - first_scan)) {
      const int row_count =
          std::clamp(scan.grid.height - top / scan.step, 0, CompiledCascade::kBandRowCount / scan.step);
      count += int64_t{row_count} * scan.grid.width;
    }
    return count;
  }
};

void add_band_tasks(ActiveSearch& search, std::vector<BandTask>& tasks) {
  const std::vector<search::Scan>& scans = search.plan.scans;
  for (int first = 0, end = 0; first < std::ssize(scans); first = end) {
    int height = 0;
    for (; end < std::ssize(scans) && scans[end].level == scans[first].level; ++end)
      height = std::max(height, scans[end].grid.height * scans[end].step);
    for (int top = 0; top < height; top += CompiledCascade::kBandRowCount)
      tasks.push_back({&search, first, end, top});
  }
}

}  // namespace

/// One thread's memory.
class CascadeRunner::Workspace {
 public:
  Workspace(const SimdKernels& kernels, const std::map<int, CompiledCascade>& cascades) : kernels_(kernels) {
    for (const auto& [model_index, cascade] : cascades) {
      scanners_.emplace(model_index, kernels.make_scanner(cascade));
      max_window_height_ = std::max(max_window_height_, cascade.cascade.window.height);
    }
  }

  search::WindowHits scan_band(const BandTask& task, search::Phases& phases) {
    Stopwatch watch;
    const search::Plan& plan = task.search->plan;
    const search::Level& level = plan.levels[plan.scans[task.first_scan].level];
    const int row_count =
        std::min(CompiledCascade::kBandRowCount + max_window_height_ - 1, level.size.height - task.top);
    const ptrdiff_t stride = round_up(level.size.width, 128) + Band::kPadding;
    if (std::ssize(pixels_) < stride * row_count) pixels_.resize(stride * row_count);
    const View<uint8_t> band = {pixels_.data(), {level.size.width, row_count}, stride};
    kernels_.resample_rows(task.search->pyramids.get_octave(level.octave).luma, level, task.top, band);
    phases.pyramid += watch.lap();

    search::WindowHits hits;
    for (int index = task.first_scan; index < task.end_scan; ++index) {
      const search::Scan& scan = plan.scans[index];
      scanners_.at(scan.model_index)->scan({band, task.top}, scan, index, hits);
    }
    phases.cascade += watch.lap();
    return hits;
  }

 private:
  SimdKernels kernels_;
  std::map<int, std::unique_ptr<Scanner>> scanners_;  ///< By model index.
  int max_window_height_ = 0;
  std::vector<uint8_t> pixels_;
};

CascadeRunner::CascadeRunner(const SimdKernels& kernels, ThreadPool& pool) : kernels_(kernels), pool_(pool) {}

CascadeRunner::~CascadeRunner() = default;

void CascadeRunner::add_model(int model_index, const model::CascadeProposer& proposer) {
  cascades_.try_emplace(model_index, proposer.cascade, kernels_.vector_bytes);
}

void CascadeRunner::run(std::span<ActiveSearch> searches, RequestProgress& progress) {
  std::vector<BandTask> tasks;
  for (ActiveSearch& search : searches) add_band_tasks(search, tasks);
  if (tasks.empty()) return;

  std::atomic<size_t> next_index = 0;
  std::mutex result_mutex;
  pool_.share(tasks.size(), [&] {
    std::unique_ptr<Workspace> workspace = workspaces_.acquire(kernels_, cascades_);
    search::Phases phases;
    for (size_t i = next_index++; i < tasks.size() && !progress.is_canceled(); i = next_index++) {
      const search::WindowHits hits = workspace->scan_band(tasks[i], phases);
      progress.add_band(tasks[i].count_windows(), std::ssize(hits));
      const std::lock_guard lock(result_mutex);
      std::ranges::copy(hits, std::back_inserter(tasks[i].search->result.windows));
    }
    progress.add_time(phases);
    workspaces_.release(std::move(workspace));
  });
}

}  // namespace detect::cpu
