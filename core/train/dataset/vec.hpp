#pragma once

#include <string_view>

#include "core/train/dataset/patch_set.hpp"

namespace detect::train {

inline constexpr size_t kMaxVecBytes = size_t{512} << 20;

/// Parses a `.vec` file of opencv_createsamples. The file stores the samples' area but not their size, which
/// is `window`. Throws `bad_argument`; the caller adds the file name to the message.
PatchSet parse_vec(std::string_view bytes, Size window);

}  // namespace detect::train
