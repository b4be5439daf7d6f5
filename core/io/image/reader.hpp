// What the readers of the single formats share.
#pragma once

#include <memory>
#include <new>

#include "core/base/error.hpp"
#include "core/base/owned.hpp"
#include "core/io/image/decode.hpp"

namespace detect::io::codec {

/// Some formats can describe any blank area in a few bytes. Those do not get to claim gigabytes that way.
constexpr int64_t max_blank_pixels = 16'000'000;

/// Turns a picture by its `orientation`.
void turn_upright(DecodedImage& picture);

/// The size that a header claims. Throws `corrupt` if that is empty, and `too_large` beyond the limits.
Size checked_size(ImageFormat format, int64_t width, int64_t height, const DecodeOptions& options);

/// Throws `corrupt` for a file that cannot hold the pixels that its header claims.
[[noreturn]] void fail_too_short(ImageFormat format, Size size);

/// Does so unless `input` has these `bytes`, or a part of the picture will do.
void check_holds_pixels(ImageFormat format, Size size, InputStream& input, size_t bytes,
                        const DecodeOptions& options);

/// For a picture that lacks some of its data: the warning if the rest will do, or else it throws `corrupt`.
std::string accept_loss(const std::string& loss, bool has_pixels, const DecodeOptions& options);

/// The first frame of an animation may leave some of its canvas blank. Throws `corrupt` if that is too much.
void check_frame_fills_canvas(ImageFormat format, Size frame, Size canvas);

/// Announces the peak: the picture, a turned copy if it needs one, and the `scratch` bytes of the decoder.
void reserve_memory(const DecodeOptions& options, Size size, int channels, size_t scratch,
                    int orientation = 1);

/// The same options, for a picture whose memory has been announced.
DecodeOptions already_reserved(DecodeOptions options);

/// As in browsers, a frame of an animation that asks for next to no time gets a tenth of a second.
constexpr int shown_milliseconds(int stated) {
  return stated > 10 ? stated : 100;
}

/// An `Image` has no gray with alpha, so that becomes RGBA.
constexpr int kept_channels(int channels) {
  return channels == 2 ? 4 : channels;
}

/// Whether `DecodedImage::cb` and `cr` are decoded from a source with `channel_count` channels.
inline bool needs_chroma(const DecodeOptions& options, int channel_count) {
  return options.planes == InputSpec::luma_chroma && channel_count >= 3;
}

/// Runs `work`, with a lack of memory as `too_large`.
template <class Work>
auto within_memory(const Work& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    fail(ErrorCode::too_large, "there is not enough memory for this picture");
  }
}

}  // namespace detect::io::codec
