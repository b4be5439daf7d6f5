#pragma once

#include <memory>
#include <optional>

#include "core/io/image/decode.hpp"

namespace detect::io {

/// The frames of one input, in order. A photo is a source with one frame; pages are frames too, and so are
/// the pictures that follow each other on a pipe.
class FrameSource {
 public:
  virtual ~FrameSource() = default;

  /// The next frame, or nothing at the end. A frame that cannot be read throws as `decode_picture` does. Ask
  /// again after that: a source that cannot go on then ends.
  virtual std::optional<DecodedImage> next() = 0;
  /// As `next`, but as cheaply as the format allows, and with no picture. Returns false at the end.
  virtual bool skip() = 0;
  /// Whether its records say which frame they are of. Ask after the first `next` or `skip`.
  virtual bool is_numbered() const = 0;
};

/// The frames of `input`, judged by its content. There is at least one, if only one that cannot be read.
/// Throws as `decode_picture` does.
std::unique_ptr<FrameSource> open_frames(InputStream input, DecodeOptions options);

}  // namespace detect::io
