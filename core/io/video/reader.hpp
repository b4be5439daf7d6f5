// Video files other than Y4M, read with FFmpeg.
#pragma once

#include "core/io/image/frames.hpp"

namespace detect::io {

/// The frames of a video, in the order in which they are shown. After those of a truncated or damaged file
/// comes an error or, with `partial`, the last has a warning. Throws as `decode_picture` does.
std::unique_ptr<FrameSource> open_video(InputStream input, DecodeOptions options);

}  // namespace detect::io
