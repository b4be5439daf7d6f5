// Files that follow each other in one input, as `cat` and ffmpeg's image2pipe join them.
#pragma once

#include "core/io/image/pages.hpp"

namespace detect::io::codec {

/// Goes from the end of a file in the format `previous` to the start of the next. Returns false if there is
/// none. On the way it passes over padding, the file's `attachments`, and other data, such as the video of a
/// motion photo. After other data only JPEG and PNG can be told. Throws `too_large` if there is no end to
/// that data.
bool find_next_file(InputStream& input, ImageFormat previous, Attachments attachments);

enum class Sequel { none, unclear, picture };

/// What directly follows the first JPEG or PNG of a named file, besides its parts. If that is a picture of
/// its own, the input is left at its start.
Sequel find_sequel(InputStream& input, Attachments attachments);

}  // namespace detect::io::codec
