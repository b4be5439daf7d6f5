#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/io/image/animation/animation_frame.hpp"
#include "core/io/image/animation_info.hpp"
#include "core/io/image/encode.hpp"

namespace detect::io {

/// Encodes each frame as the region in which it differs from the previous one. It merges no frames.
class AnimationEncoder {
 public:
  virtual ~AnimationEncoder() = default;

  /// All frames must have the same size, channel count and depth. Throws `too_large`.
  virtual void add_frame(AnimationFrame frame) = 0;
  /// Returns the file, once there is at least one frame.
  virtual std::string finish() = 0;
};

std::unique_ptr<AnimationEncoder> make_apng_encoder(const AnimationInfo& info, Description description);
/// A frame of up to 256 colors is exact. Alpha is rounded to one bit, and only the color profile is stored.
std::unique_ptr<AnimationEncoder> make_gif_encoder(const AnimationInfo& info, Description description);
/// Only with `can_encode_webp`. Without a `quality`, it is lossless if the source is.
std::unique_ptr<AnimationEncoder> make_webp_encoder(const AnimationInfo& info, Description description,
                                                    std::optional<int> quality);

}  // namespace detect::io
