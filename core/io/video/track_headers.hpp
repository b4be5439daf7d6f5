// The fields of MP4, QuickTime and Matroska track headers that FFmpeg 5.1 ignores.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/io/image/video_frame.hpp"

namespace detect::io::video {

/// In pixels.
struct CropMargins {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool operator==(const CropMargins&) const = default;
};

/// An entry of an edit list, in seconds of presentation time.
struct Edit {
  double start = 0;
  double end = 0;
  bool is_empty = false;  ///< It shows nothing. FFmpeg fills it with the start of the media.

  double get_nearest_boundary(double seconds) const { return seconds - start <= end - seconds ? start : end; }
};

struct TrackHeader {
  bool is_enabled = true;
  bool is_alternate = false;  ///< A player may select it in place of another track, even if it is disabled.
  bool has_alpha_layer = false;  ///< Apple's HEVC with alpha.
  CropMargins crop;
  std::optional<Ratio> pixel_aspect;  ///< Only where FFmpeg's value ignores `crop`.
  std::vector<Edit> edits;  ///< In order, without the leading empty ones, which only delay the track.

  /// Returns null if no edit contains `seconds`.
  const Edit* find_edit(double seconds) const;
};

/// Returns `count` bytes of the file from `offset`, or as many as are available.
using ByteReader = std::function<std::string(uint64_t offset, size_t count)>;

constexpr size_t kMaxHeaderBytes = 64 << 20;

// Both return one header for each of FFmpeg's streams, in order. Malformed fields keep their defaults.
std::vector<TrackHeader> read_mp4_track_headers(const ByteReader& read_bytes);
std::vector<TrackHeader> read_matroska_track_headers(const ByteReader& read_bytes);

}  // namespace detect::io::video
