#pragma once

#include <string>

#include "core/io/video/container.hpp"
#include "core/io/video/ffmpeg.hpp"

namespace detect::io::video {

/// Writes packets to a video file. Each call throws `write_failed`.
class Muxer {
 public:
  /// `descriptor` is open for reading and writing, and outlives this.
  Muxer(int descriptor, Container container);
  Muxer(const Muxer&) = delete;
  Muxer& operator=(const Muxer&) = delete;

  Container get_container() const { return container_; }
  /// Whether the file is MP4 or QuickTime, and not Matroska or WebM.
  bool is_mp4_family() const { return container_ == Container::mp4 || container_ == Container::mov; }

  // Before `start`.
  AVStream& add_stream(const AVCodecParameters& parameters, AVRational time_base);
  /// Opens an encoder that is set up, and adds its stream.
  AVStream& add_stream(AVCodecContext& encoder);
  void add_tag(const std::string& name, const std::string& value);
  /// The times are in microseconds.
  void add_chapter(int64_t start, int64_t end, const std::string& title);

  void start();
  /// Empties `packet`, whose times are in `time_base`.
  void write(const AVStream& stream, AVPacket& packet, AVRational time_base);
  void finish();

 private:
  /// A position in the file. MP4 has one for writing, and another for reading when its index moves to the
  /// front.
  struct Cursor {
    int descriptor;
    int64_t position = 0;

    static int read(void* self, uint8_t* bytes, int count);
    static int write(void* self, BytesToWrite bytes, int count);
    static int64_t seek(void* self, int64_t offset, int whence);
  };

  void set_option(const char* name, const char* value);

  Container container_;
  Cursor write_cursor_;
  Cursor read_cursor_;
  Owned<AVIOContext> output_;
  Owned<AVIOContext> input_;
  Owned<AVFormatContext> file_;
};

/// Returns an unopened encoder. Throws `write_failed` if FFmpeg was built without it.
Owned<AVCodecContext> make_encoder(const char* name);
/// Returns null if the encoder needs a frame, or is drained. Throws `write_failed`.
Owned<AVPacket> receive_packet(AVCodecContext& encoder);

/// Throws `write_failed` with the encoder's own message if `result` is an error code.
void check_encoding(int result, const AVCodecContext& encoder);

}  // namespace detect::io::video
