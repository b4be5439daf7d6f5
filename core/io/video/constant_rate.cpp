#include "core/io/video/constant_rate.hpp"

#include <algorithm>
#include <cmath>

namespace detect::io::video {
namespace {

bool fits_rate(std::span<const double> frame_times, double rate, double max_error) {
  double last_slot = -1;
  for (const double time : frame_times) {
    const double elapsed = time - frame_times.front();
    last_slot = std::max(std::round(elapsed * rate), last_slot + 1);
    if (std::abs(last_slot / rate - elapsed) > max_error) return false;
  }
  return true;
}

}  // namespace

Ratio select_constant_rate(std::span<const double> frame_times, Ratio average_rate) {
  // The first tolerance finds the rate that the frames were recorded at. Matroska rounds to milliseconds.
  for (const double max_error : {0.0011, 0.025}) {
    if (fits_rate(frame_times, average_rate.value(), max_error)) return average_rate;
    for (const int rate : {10, 15, 24, 25, 30, 48, 50, 60}) {
      for (const Ratio candidate : {Ratio{rate, 1}, Ratio{1000 * rate, 1001}}) {
        if (fits_rate(frame_times, candidate.value(), max_error)) return candidate;
      }
    }
  }
  return average_rate.value() > kMaxConstantRate ? average_rate : Ratio{kMaxConstantRate, 1};
}

}  // namespace detect::io::video
