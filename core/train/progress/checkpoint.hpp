// The state that `--resume` restores. docs/training.md describes the format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/train/boosting/state.hpp"

namespace detect::train {

inline constexpr size_t kMaxCheckpointBytes = size_t{1} << 30;

struct Checkpoint {
  /// Throws `bad_argument`. `StageTrainer::can_resume_from` checks whether the state matches a dataset.
  static Checkpoint parse(std::string_view bytes);
  /// Whether `first_bytes` start a checkpoint of any version, intact or not.
  static bool has_signature(std::string_view first_bytes);

  std::string bytes() const;

  /// The options that affect the result and are not at their default, by name.
  std::map<std::string, std::string> settings;
  std::string dataset_checksum;   ///< Of the pixels and the boxes.
  std::string replaced_checksum;  ///< Of the existing output file that the job may replace, if any.
  std::optional<State> state;     ///< Set after the first stage.
  bool is_complete = false;
  std::string
      dense_state;  ///< In place of `state`, for a dense model: the result of `dense::serialize_state`.
  std::string model_checksum;  ///< Of a complete dense model's file.

  bool operator==(const Checkpoint&) const = default;
};

}  // namespace detect::train
