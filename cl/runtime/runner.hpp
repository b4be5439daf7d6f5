#pragma once

#include <algorithm>

#include "cl/runtime/layout.h"
#include "core/search/backend.hpp"

namespace detect::opencl {

/// The hits of a request so far, and `Request::max_hits`.
struct HitBudget {
  int64_t hit_count = 0;
  int64_t max_hits = 0;

  /// These throw `too_many_candidates`.
  void check(int64_t new_count) const { search::check_hit_count(hit_count + new_count, max_hits); }
  void add(int64_t new_count) {
    check(new_count);
    hit_count += new_count;
  }
};

/// The kernels and buffers with which a stream runs one kind of plan. A submission is what the device does
/// between one upload and one read-back.
class Runner {
 public:
  virtual ~Runner() = default;

  /// Enqueues a submission of the first of `searches` and as many more as fit, and returns their count.
  virtual size_t submit(std::span<const search::Search> searches, const HitBudget& budget) = 0;
  /// Waits for that submission, and adds to the result of each of its `searches`.
  virtual void collect_results(std::span<const search::Search> searches,
                               std::span<search::SearchResult> results, HitBudget& budget) = 0;
};

/// The device numbers the scans of all searches of a submission consecutively. This undoes that.
class ScanIndexMap {
 public:
  explicit ScanIndexMap(std::span<const search::Search> searches) {
    for (const search::Search& search : searches)
      first_indices_.push_back(first_indices_.back() + static_cast<int>(search.plan->scans.size()));
  }

  /// The index of the window's search, and the window with the scan's index in that search's plan.
  std::pair<size_t, search::WindowHit> locate_window(const layout::WindowHit& window) const {
    const auto first = std::ranges::upper_bound(first_indices_, window.scan_index) - 1;
    return {first - first_indices_.begin(), {window.scan_index - *first, window.y, window.x}};
  }

 private:
  std::vector<int> first_indices_ = {0};
};

}  // namespace detect::opencl
