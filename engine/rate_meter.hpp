#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <utility>

namespace detect::engine {

/// A monotonic time in seconds.
using Clock = std::function<double()>;

/// The windows per second that a back end processes while it is busy. It is thread-safe.
class RateMeter {
 public:
  explicit RateMeter(Clock clock) : clock_(std::move(clock)) {}

  /// The back end counts as busy while at least one of these exists.
  class BusyScope {
   public:
    explicit BusyScope(RateMeter& meter) : meter_(meter) { meter_.change_busy_count(1); }
    ~BusyScope() { meter_.change_busy_count(-1); }
    BusyScope(const BusyScope&) = delete;
    BusyScope& operator=(const BusyScope&) = delete;

   private:
    RateMeter& meter_;
  };

  struct Reading {
    double window_count = 0;
    double seconds = 0;

    double rate() const { return window_count > 0 ? window_count / seconds : 0; }
  };

  void add_windows(int64_t count) {
    const std::lock_guard lock(mutex_);
    total_.window_count += static_cast<double>(count);
  }

  Reading read() const {
    const std::lock_guard lock(mutex_);
    return {total_.window_count, total_.seconds + (busy_count_ > 0 ? clock_() - last_change_ : 0)};
  }

 private:
  void change_busy_count(int change) {
    const std::lock_guard lock(mutex_);
    const double now = clock_();
    if (busy_count_ > 0) total_.seconds += now - last_change_;
    last_change_ = now;
    busy_count_ += change;
  }

  Clock clock_;
  mutable std::mutex mutex_;
  Reading total_;
  double last_change_ = 0;
  int busy_count_ = 0;
};

}  // namespace detect::engine
