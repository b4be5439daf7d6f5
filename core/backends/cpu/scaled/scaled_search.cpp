#include "core/backends/cpu/scaled/scaled_search.hpp"

#include <atomic>

#include "core/backends/cpu/scaled/scaled_scanner.hpp"
#include "core/base/stopwatch.hpp"

namespace detect::cpu {
namespace {

/// Large enough that several windows reach the later stages, and small enough for the cache.
constexpr int kWindowsPerBand = 512;

/// Rows of one scan's grid.
struct GridBand {
  int scan;
  int top;
  int bottom;
};

std::vector<GridBand> split_into_bands(const search::Plan& plan) {
  std::vector<GridBand> bands;
  for (int scan = 0; scan < std::ssize(plan.scans); ++scan) {
    const Size grid = plan.scans[scan].grid;
    const int row_count = divide_up(kWindowsPerBand, grid.width);
    for (int top = 0; top < grid.height; top += row_count)
      bands.push_back({scan, top, std::min(top + row_count, grid.height)});
  }
  return bands;
}

template <class Sum>
search::WindowHits scan_bands(const search::Search& search, std::span<const model::Model> models,
                              ThreadPool& pool, RequestProgress& progress) {
  const std::vector<GridBand> bands = split_into_bands(*search.plan);
  if (bands.empty()) return {};
  const Stopwatch integral_watch;
  const reference::ImageIntegrals<Sum> integrals(search, models, pool);
  progress.add_time({.pyramid = integral_watch.seconds()});

  search::WindowHits hits;
  std::mutex mutex;
  std::atomic<size_t> next_index = 0;
  pool.share(bands.size(), [&] {
    const Stopwatch watch;
    ScaledScanner<Sum> scanner(*search.plan, models, integrals);
    search::WindowHits thread_hits;
    for (size_t i = next_index++; i < bands.size() && !progress.is_canceled(); i = next_index++) {
      const auto [scan, top, bottom] = bands[i];
      const int64_t previous_count = std::ssize(thread_hits);
      scanner.scan(scan, top, bottom, thread_hits);
      progress.add_band(int64_t{bottom - top} * search.plan->scans[scan].grid.width,
                        std::ssize(thread_hits) - previous_count);
    }
    progress.add_time({.cascade = watch.seconds()});
    const std::lock_guard lock(mutex);
    hits.insert(hits.end(), thread_hits.begin(), thread_hits.end());
  });
  return hits;
}

}  // namespace

search::WindowHits scan_scaled(const search::Search& search, std::span<const model::Model> models,
                               ThreadPool& pool, RequestProgress& progress) {
  return (search.plan->wide_sums ? scan_bands<uint64_t> : scan_bands<uint32_t>)(search, models, pool,
                                                                                progress);
}

}  // namespace detect::cpu
