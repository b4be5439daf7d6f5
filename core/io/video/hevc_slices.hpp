// The slices in an HEVC packet. `extradata` is the stream's, and determines how NAL units are delimited.
#pragma once

#include <string>
#include <string_view>

namespace detect::io::video {

/// Whether a slice contains a run of zeros, as a bad sector or an incomplete download leaves. Emulation
/// prevention rules that out (H.265, 7.4.2.1), but FFmpeg decodes it without an error.
bool has_zero_filled_slice(std::string_view packet, std::string_view extradata);

/// Returns `packet` with constant bytes after each slice. Only a damaged slice makes a decoder read them.
std::string pad_slices(std::string_view packet, std::string_view extradata);

}  // namespace detect::io::video
