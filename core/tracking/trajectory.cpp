#include "core/tracking/trajectory.hpp"

#include <algorithm>
#include <cmath>

#include "core/tracking/box_math.hpp"

namespace detect::tracking {
namespace {

/// The error of a box, as a fraction of its size, that a blur absorbs. It is half of the default padding.
constexpr double kPaddingTolerance = 0.1;

/// The margin around an object that was not detected for `seconds`, as a fraction of its size.
PointF compute_margin(double seconds, const MotionEstimate& motion) {
  constexpr double kDriftPerSecond = 0.1;
  constexpr double kUnknownSpeed = 1;  // In box sizes per second.
  constexpr double kJitterSeconds = 0.08;
  const double drift = (motion.duration > 0 ? kDriftPerSecond : kUnknownSpeed) * seconds;
  const auto add_jitter = [&](double jitter) {
    return drift + std::max(0.0, jitter - kPaddingTolerance) * std::min(seconds / kJitterSeconds, 1.0);
  };
  return {add_jitter(motion.jitter.x), add_jitter(motion.jitter.y)};
}

/// Shrinks `box` to a multiple of the size of `expected`, which it contains before and after. Only an erratic
/// object gets all of `kMaxHeldGrowth`.
BoxF limit_growth(const BoxF& box, const BoxF& expected, PointF jitter) {
  static constexpr double kSteadyHeldGrowth = 1.5;
  const auto get_growth = [](double axis_jitter) {
    return std::clamp(1 + axis_jitter, kSteadyHeldGrowth, kMaxHeldGrowth);
  };
  const double width = std::min(box.width, get_growth(jitter.x) * expected.width);
  const double height = std::min(box.height, get_growth(jitter.y) * expected.height);
  const PointF center = get_center(box);
  return {std::min(std::max(center.x - width / 2, expected.right() - width), expected.x),
          std::min(std::max(center.y - height / 2, expected.bottom() - height), expected.y), width, height};
}

}  // namespace

MotionEstimate Trajectory::estimate_motion(size_t index) const {
  const Observation& center = observations[index];
  // If searches are sparse, the window grows to include the nearest observation.
  const double nearest =
      std::min(index > 0 ? center.time - observations[index - 1].time : kInfinity,
               index + 1 < observations.size() ? observations[index + 1].time - center.time : kInfinity);
  if (nearest == kInfinity) return {center.box};
  const double radius = std::max(kSmoothingSeconds, 1.5 * nearest);

  double weight_sum = 0, time_sum = 0, square_sum = 0, first_time = 0, last_time = 0;
  BoxF box_sum, product_sum;
  for (const Observation& other : observations) {
    const double time = other.time - center.time;
    const double weight = 1 - std::abs(time) / radius;
    if (weight <= 0) continue;
    weight_sum += weight;
    time_sum += weight * time;
    square_sum += weight * time * time;
    box_sum = add_scaled(box_sum, other.box, weight);
    product_sum = add_scaled(product_sum, other.box, weight * time);
    first_time = std::min(first_time, time);
    last_time = std::max(last_time, time);
  }
  const BoxF slope = scale_box(add_scaled(scale_box(product_sum, weight_sum), box_sum, -time_sum),
                               1 / (weight_sum * square_sum - time_sum * time_sum));
  const BoxF fitted = scale_box(add_scaled(box_sum, slope, -time_sum), 1 / weight_sum);
  // The slope of the size is mostly noise, and is not extrapolated.
  const PointF velocity = get_center(slope);

  PointF moving_deviation, resting_deviation;
  for (const Observation& other : observations) {
    const double time = other.time - center.time;
    if (std::abs(time) >= radius + kSmoothingSeconds) continue;
    const auto get_deviation = [&](const BoxF& expected) -> PointF {
      const PointF offset = get_center(add_scaled(other.box, expected, -1));
      return {std::abs(offset.x) / std::max(center.box.width, 1.0),
              std::abs(offset.y) / std::max(center.box.height, 1.0)};
    };
    moving_deviation =
        compute_maximum(moving_deviation, get_deviation(translate_box(fitted, velocity, time)));
    resting_deviation = compute_maximum(resting_deviation, get_deviation(fitted));
  }
  const PointF jitter = {std::min(moving_deviation.x, resting_deviation.x),
                         std::min(moving_deviation.y, resting_deviation.y)};
  return {fitted, velocity, jitter, last_time - first_time};
}

BoxF Trajectory::smooth_box(size_t index) const {
  const BoxF& detected = observations[index].box;
  const BoxF fitted = estimate_motion(index).box;
  const double limit = kPaddingTolerance * std::min(detected.width, detected.height);
  const auto clamp_edge = [&](double edge, double detected_edge) {
    return std::clamp(edge, detected_edge - limit, detected_edge + limit);
  };
  const double x = clamp_edge(fitted.x, detected.x);
  const double y = clamp_edge(fitted.y, detected.y);
  return {x, y, clamp_edge(fitted.right(), detected.right()) - x,
          clamp_edge(fitted.bottom(), detected.bottom()) - y};
}

PointF Trajectory::compute_velocity(size_t index) const {
  const Observation& from = observations[index];
  const Observation& to = observations[index + 1];
  return get_center(scale_box(add_scaled(to.box, from.box, -1), 1 / (to.time - from.time)));
}

BoxF Trajectory::interpolate_box(size_t index, double time, bool adds_margin) const {
  const double elapsed = time - observations[index].time;
  const double remaining = observations[index + 1].time - time;
  const double fraction = elapsed / (elapsed + remaining);
  const BoxF linear =
      add_scaled(scale_box(observations[index].box, 1 - fraction), observations[index + 1].box, fraction);
  if (!adds_margin) return linear;

  // The object may also follow a parabola that has the velocity before the gap, or the one after it.
  const double deviation_seconds = fraction * remaining;
  const BoxF base = translate_box(linear, compute_velocity(index), -deviation_seconds);
  const BoxF mirrored_base = translate_box(linear, compute_velocity(index), deviation_seconds);
  BoxF box = linear;
  if (index > 0)
    box = compute_bounding_box(box, translate_box(base, compute_velocity(index - 1), deviation_seconds));
  if (index + 2 < observations.size()) {
    box = compute_bounding_box(box,
                               translate_box(mirrored_base, compute_velocity(index + 1), -deviation_seconds));
  }
  // A sudden movement may be the cause of a miss, so the object may be at either end.
  if (observations[index].miss_time != kInfinity)
    box =
        compute_bounding_box(box, compute_bounding_box(observations[index].box, observations[index + 1].box));
  const MotionEstimate before = estimate_motion(index);
  const MotionEstimate after = estimate_motion(index + 1);
  const PointF margin =
      compute_maximum(compute_margin(deviation_seconds, before), compute_margin(deviation_seconds, after));
  return limit_growth(pad_box(box, margin), linear, compute_maximum(before.jitter, after.jitter));
}

BoxF Trajectory::extrapolate_box(size_t index, double time, bool adds_margin) const {
  const MotionEstimate motion = estimate_motion(index);
  const BoxF& detected = observations[index].box;
  const double elapsed = time - observations[index].time;
  // A velocity from a short interval is mostly noise.
  const double max_seconds = 2 * motion.duration;
  const BoxF moved = translate_box(detected, motion.velocity, std::clamp(elapsed, -max_seconds, max_seconds));
  if (!adds_margin) return moved;
  // The object may also have stopped.
  const PointF margin = compute_margin(std::abs(elapsed), motion);
  return limit_growth(compute_bounding_box(pad_box(detected, margin), pad_box(moved, margin)), moved,
                      motion.jitter);
}

}  // namespace detect::tracking
