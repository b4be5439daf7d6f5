#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "core/base/stopwatch.hpp"

namespace detect::benchmark {

/// The median time of `work`, in seconds, over at least three runs and about a second. Warm it up first.
inline double median_seconds(const std::function<void()>& work) {
  std::vector<double> times;
  for (const Stopwatch total; times.size() < 3 || total.seconds() < 1;) {
    const Stopwatch watch;
    work();
    times.push_back(watch.seconds());
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace detect::benchmark
