#pragma once

#include "core/image/format.hpp"

namespace detect::io {

/// The properties of a whole animation.
struct AnimationInfo {
  ImageFormat format = ImageFormat::gif;
  int play_count = 0;  ///< 0 for an endless loop.
  bool is_lossless = true;
  bool has_fallback_frame = false;  ///< Frame 0 is shown only by viewers that cannot animate, as in APNG.
};

}  // namespace detect::io
