#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/io/files/input_stream.hpp"
#include "core/io/video/continuity_checker.hpp"
#include "core/io/video/ffmpeg.hpp"
#include "core/io/video/track_headers.hpp"
#include "core/io/video/truncation_detector.hpp"

namespace detect::io::video {

/// Reads the packets of a video file. FFmpeg gets the bytes of `input`, and can open nothing else.
class Demuxer {
 public:
  /// `input` must outlive the demuxer. If it can seek, it stays unread. Throws `unreadable`, `unsupported` or
  /// `corrupt`.
  explicit Demuxer(InputStream& input);
  Demuxer(const Demuxer&) = delete;
  Demuxer& operator=(const Demuxer&) = delete;

  AVFormatContext& get_file() const { return *file_; }
  /// Reading a packet can add streams.
  std::span<AVStream*> get_streams() const { return {file_->streams, file_->nb_streams}; }
  TrackHeader get_track_header(const AVStream& stream) const;
  bool is_piped() const { return size_ < 0; }
  /// Whether FFmpeg's name for the container format starts with `name`.
  bool has_format(std::string_view name) const {
    return std::string_view(file_->iformat->name).starts_with(name);
  }
  /// Whether the format's timestamps may restart, as in a broadcast or in concatenated files.
  bool allows_discontinuities() const { return (file_->iformat->flags & AVFMT_TS_DISCONT) != 0; }

  /// Returns the next complete packet, or null at the end.
  Owned<AVPacket> read_packet();
  /// After the end: the error if a part of the file or of `video_stream` is missing.
  std::optional<Error> find_data_loss(const AVStream* video_stream = nullptr) const;

 private:
  static int read(void* self, uint8_t* bytes, int count);
  static int64_t seek(void* self, int64_t offset, int whence);
  void inspect_bytes(std::string_view bytes);
  void read_track_headers();
  bool is_in_empty_edit(const AVPacket& packet) const;
  [[noreturn]] void fail_to_open() const;

  InputStream& input_;
  TruncationDetector truncation_detector_;
  std::optional<ContinuityChecker> continuity_checker_{std::in_place};  ///< Reset unless it is MPEG-TS.
  int64_t size_;                                                        ///< Negative for a pipe.
  int64_t position_ = 0;
  int64_t inspected_size_ = 0;
  std::string piped_header_;  ///< The bytes that were read from a pipe while opening it.
  std::vector<TrackHeader> track_headers_;
  std::optional<Error> read_error_;
  DamageFlags damage_;
  Owned<AVIOContext> io_;
  Owned<AVFormatContext> file_;
};

}  // namespace detect::io::video
