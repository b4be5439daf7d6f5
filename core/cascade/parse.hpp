#pragma once

#include <string_view>

#include "core/cascade/cascade.hpp"

namespace detect::cascade {

// Each limit is far above any real cascade. docs/limits.md repeats them.
inline constexpr size_t kMaxCascadeBytes = 32 << 20;
inline constexpr int kMaxCascadeNesting = 32;
inline constexpr int kMaxWindowSize = 1024;
inline constexpr int kMaxStageCount = 1000;
inline constexpr int kMaxTreeNodeCount = 255;

class Element;

/// Reads and validates OpenCV's new or old format. Throws `bad_cascade` with the location and the cause.
Cascade read_cascade(const Element& root);

}  // namespace detect::cascade
