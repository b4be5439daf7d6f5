#pragma once

#include "core/train/dataset/dataset.hpp"

namespace detect::train {

/// The minimum object count for training. Fewer object templates are accepted, since each is rendered many
/// times.
inline constexpr size_t kMinObjectCount = 10;

/// Sets the window geometry, drops the crops that are too small for it, and counts those that fit it poorly.
/// Throws `bad_argument` if too little data remains.
void select_window(Dataset& dataset, const Options& options, ThreadPool& pool);

}  // namespace detect::train
