#include "engine/options.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"

namespace detect::engine {

Size SizeLimit::on(Size image) const {
  if (percent == 0) return pixels;
  const int length =
      std::max(1, static_cast<int>(std::lround(std::min(image.width, image.height) * percent / 100)));
  return {length, length};
}

std::optional<double> DetectionOptions::get_min_score(const std::string& label) const {
  const auto own = min_score_by_label.find(label);
  return own == min_score_by_label.end() ? min_score : own->second;
}

DetectionOptions DetectionOptions::with_weak_boxes() const {
  DetectionOptions lenient = *this;
  lenient.min_neighbors = std::min(min_neighbors.value_or(1), 1);
  lenient.min_score.reset();
  lenient.min_score_by_label.clear();
  return lenient;
}

void DetectionOptions::validate() const {
  const double factor = scale_factor.value_or(kPlainScaleFactor);
  check_argument(std::isfinite(factor) && factor >= search::kMinScaleFactor,
                 "the scale factor must be a number of at least {:g}, such as 1.1, not {:g}",
                 search::kMinScaleFactor, factor);
  const int neighbors = min_neighbors.value_or(0);
  check_argument(neighbors >= 0, "the number of neighbours must be 0 or more, not {}", neighbors);
  check_argument(max_candidates >= 1, "the limit on candidates must be 1 or more, not {}", max_candidates);
  const auto check_score = [](double score) {
    check_argument(!std::isnan(score) && score >= 0 && score <= 1,
                   "the minimum score must be from 0 to 1, not {:g}", score);
  };
  check_score(min_score.value_or(0));
  for (const auto& [label, score] : min_score_by_label) check_score(score);
  for (const SizeLimit& limit : {min_size, max_size}) {
    const bool is_percentage = limit.percent >= 0 && limit.percent <= 100;
    check_argument(limit.pixels.width >= 0 && limit.pixels.height >= 0 && is_percentage,
                   "a size must be 0 or more, and at most 100%");
  }
  const bool crossed_pixels = !max_size.pixels.empty() && (min_size.pixels.width > max_size.pixels.width ||
                                                           min_size.pixels.height > max_size.pixels.height);
  check_argument(!crossed_pixels && (max_size.percent <= 0 || min_size.percent <= max_size.percent),
                 "the minimum size is above the maximum size, so nothing could be found");
  check_argument(!region || !region->size().empty(), "a region needs a width and a height of at least 1");
  for (const double angle : angles) {
    check_argument(!std::isnan(angle) && std::abs(angle) <= 360,
                   "an angle must be from -360 to 360 degrees, not {:g}", angle);
  }
}

}  // namespace detect::engine
