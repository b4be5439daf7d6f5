#pragma once

#include <cstdint>
#include <optional>

#include "core/model/model.hpp"
#include "core/train/dataset/patch_set.hpp"

namespace detect::train {

/// The progress of mining. The first epoch searches the original images, and each later one new
/// augmentations, so no window is searched twice. A negative is kept until a stage rejects it.
struct MiningState {
  PatchSet negatives;
  uint64_t view_count = 0;         ///< Images searched, over all epochs.
  int64_t total_cost = 0;          ///< In windows.
  double false_positive_rate = 1;  ///< The current estimate, for each window.
  size_t hardest_image_index = 0;  ///< The image with the most false positives in the last mining pass.

  bool operator==(const MiningState&) const = default;
};

/// Why no further stage is trained. Checkpoints store the values.
enum class StopReason : uint8_t {
  target_rate_reached,  ///< The false positive rate is at or below the target.
  negatives_exhausted,  ///< Mining finds too few negatives.
  positives_exhausted,  ///< Too few positives pass the existing stages.
  no_progress,          ///< A new stage did not separate the classes.
};

/// The state between stages or networks. Resuming from a copy gives the same model.
struct State {
  model::Model model;
  MiningState mining;
  double positive_pass_rate = 1;          ///< The fraction of the augmented positives that pass.
  std::optional<StopReason> stop_reason;  ///< Set when the stages are complete.
  int verified_stage_count = 0;           ///< The stages that precede the verifier, or 0 while unknown.
  uint64_t verifier_view_count = 0;       ///< As `MiningState::view_count`, for the networks.

  bool operator==(const State&) const = default;
};

}  // namespace detect::train
