#pragma once

#include <span>

#include "core/io/image/video_frame.hpp"

namespace detect::io::video {

constexpr int kMaxConstantRate = 120;

/// Returns a frame rate at which each of the sorted `frame_times`, in seconds, has its own slot within 25 ms.
/// It prefers `average_rate`, and otherwise does not exceed `kMaxConstantRate`.
Ratio select_constant_rate(std::span<const double> frame_times, Ratio average_rate);

}  // namespace detect::io::video
