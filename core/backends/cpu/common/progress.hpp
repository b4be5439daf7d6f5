#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "core/search/backend.hpp"

namespace detect::cpu {

/// Receives the number of windows in each completed band. It returns false to cancel the request.
using BandCallback = std::function<bool(int64_t window_count)>;

/// The hit count, the times and the cancellation flag that the threads of one request share.
class RequestProgress {
 public:
  RequestProgress(int64_t max_hits, BandCallback on_band)
      : max_hits_(max_hits), on_band_(std::move(on_band)) {}

  /// Throws `too_many_candidates`.
  void add_band(int64_t window_count, int64_t hit_count) {
    search::check_hit_count(hit_count_ += hit_count, max_hits_);
    if (!on_band_(window_count)) is_canceled_ = true;
  }
  void add_time(const search::Phases& phases) {
    const std::lock_guard lock(mutex_);
    phases_ += phases;
  }

  bool is_canceled() const { return is_canceled_; }
  /// Valid once the threads have finished.
  const search::Phases& phases() const { return phases_; }

 private:
  int64_t max_hits_;
  BandCallback on_band_;
  std::atomic<int64_t> hit_count_ = 0;
  std::atomic<bool> is_canceled_ = false;
  std::mutex mutex_;
  search::Phases phases_;
};

}  // namespace detect::cpu
