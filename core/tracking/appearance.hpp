// Tells a track's object from another one at the same position, by their pixels.
#pragma once

#include <optional>

#include "core/tracking/thumbnail.hpp"

namespace detect::tracking {

constexpr int kPatchSize = 20;
constexpr double kPatchContextFraction = 0.3;  ///< Of the box, on each side.
using AppearancePatch = Thumbnail<kPatchSize>;

/// The box with some context, since hair and clothes differ more between people than their faces do.
AppearancePatch extract_appearance(ImageView luma, const BoxF& box);

/// The appearance of one track, and how fast that changes.
class AppearanceModel {
 public:
  explicit AppearanceModel(const AppearancePatch& patch) : last_patch_(patch), mean_patch_(patch) {}

  /// One minus the normalized cross-correlation, so 0 for equal patches under any exposure. Empty if `patch`
  /// differs by more than the object can have changed in `elapsed_seconds`.
  std::optional<double> match(const AppearancePatch& patch, double elapsed_seconds) const;

  /// `distance` is the result of `match`.
  void update(const AppearancePatch& patch, double distance, double elapsed_seconds);

 private:
  AppearancePatch last_patch_;
  AppearancePatch mean_patch_;   ///< A moving average, which outlasts a partial occlusion.
  double mean_distance_ = 0.08;  ///< A moving average of the distances of matches.
};

}  // namespace detect::tracking
