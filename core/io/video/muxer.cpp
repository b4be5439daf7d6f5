#include "core/io/video/muxer.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <format>

namespace detect::io::video {

Muxer::Muxer(int descriptor, Container container)
    : container_(container),
      write_cursor_{descriptor},
      read_cursor_{descriptor},
      output_(make_io(&write_cursor_, nullptr, Cursor::write, Cursor::seek)),
      input_(make_io(&read_cursor_, Cursor::read, nullptr, Cursor::seek)) {
  constexpr std::array kNames = {"mp4", "mov", "matroska", "webm"};
  AVFormatContext* file = nullptr;
  check_writing(
      av().format_alloc_output_context2(&file, nullptr, kNames.at(static_cast<size_t>(container)), ""),
      "start the file");
  file_.reset(file);
  file->pb = output_.get();
  file->flags |= AVFMT_FLAG_BITEXACT;  // No random number, and so the same file each time.
  file->opaque = input_.get();
  file->io_open = [](AVFormatContext* self, AVIOContext** io, const char*, int, AVDictionary**) {
    *io = static_cast<AVIOContext*>(self->opaque);
    return 0;
  };
  file->io_close2 = [](AVFormatContext*, AVIOContext*) { return 0; };

  if (is_mp4_family()) {
    file->strict_std_compliance = FF_COMPLIANCE_UNOFFICIAL;  // For the 360-degree and stereo boxes.
    set_option("movflags", "+faststart");                    // It plays while it loads.
  } else {
    set_option("write_crc32", "0");  // The comment is changed afterwards, to hold a checksum of its own.
  }
}

AVStream& Muxer::add_stream(const AVCodecParameters& parameters, AVRational time_base) {
  AVStream* const stream = av().format_new_stream(file_.get(), nullptr);
  if (!stream || av().codec_parameters_copy(stream->codecpar, &parameters) < 0) throw std::bad_alloc();
  stream->codecpar->codec_tag = 0;  // That of another container may mean nothing in this one.
  stream->time_base = time_base;
  return *stream;
}

AVStream& Muxer::add_stream(AVCodecContext& encoder) {
  encoder.flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
  check_encoding(av().codec_open2(&encoder, encoder.codec, nullptr), encoder);
  return add_stream(*get_parameters(encoder), encoder.time_base);
}

void Muxer::add_tag(const std::string& name, const std::string& value) {
  set_tag(file_->metadata, name.c_str(), value);
  // A phone's tags have such names, and MP4 keeps them only in Apple's way.
  if (name.starts_with("com.") && is_mp4_family()) set_option("movflags", "+use_metadata_tags");
}

void Muxer::add_chapter(int64_t start, int64_t end, const std::string& title) {
  auto* const chapter = static_cast<AVChapter*>(av().mallocz(sizeof(AVChapter)));
  int count = static_cast<int>(file_->nb_chapters);
  if (!chapter || av().dynarray_add_nofree(&file_->chapters, &count, chapter) < 0) {
    av().free(chapter);
    throw std::bad_alloc();
  }
  file_->nb_chapters = count;
  *chapter = {.id = count, .time_base = kMicrosecond, .start = start, .end = end};
  if (!title.empty()) set_tag(chapter->metadata, "title", title);
}

void Muxer::start() {
  check_writing(av().format_write_header(file_.get(), nullptr), "start the file");
}

void Muxer::write(const AVStream& stream, AVPacket& packet, AVRational time_base) {
  packet.stream_index = stream.index;
  av().packet_rescale_ts(&packet, time_base, stream.time_base);
  check_writing(av().interleaved_write_frame(file_.get(), &packet), "write to the file");
}

void Muxer::finish() {
  check_writing(av().write_trailer(file_.get()), "finish the file");
  check_writing(output_->error, "finish the file");
  check_writing(input_->error, "finish the file");
}

void Muxer::set_option(const char* name, const char* value) {
  check_writing(av().opt_set(file_->priv_data, name, value, 0), std::format("set the file's {}", name));
}

int Muxer::Cursor::read(void* self, uint8_t* bytes, int count) {
  Cursor& cursor = *static_cast<Cursor*>(self);
  const ssize_t byte_count = pread(cursor.descriptor, bytes, count, cursor.position);
  if (byte_count <= 0) return byte_count == 0 ? AVERROR_EOF : AVERROR(errno);
  cursor.position += byte_count;
  return static_cast<int>(byte_count);
}

int Muxer::Cursor::write(void* self, BytesToWrite bytes, int count) {
  Cursor& cursor = *static_cast<Cursor*>(self);
  for (const int64_t start = cursor.position; cursor.position < start + count;) {
    const int64_t offset = cursor.position - start;
    const ssize_t byte_count = pwrite(cursor.descriptor, bytes + offset, count - offset, cursor.position);
    if (byte_count < 0) return AVERROR(errno);
    cursor.position += byte_count;
  }
  return count;
}

int64_t Muxer::Cursor::seek(void* self, int64_t offset, int whence) {
  return whence == SEEK_SET ? static_cast<Cursor*>(self)->position = offset : AVERROR(ENOSYS);
}

Owned<AVCodecContext> make_encoder(const char* name) {
  const AVCodec* const codec = av().codec_find_encoder_by_name(name);
  if (!codec) {
    fail(ErrorCode::write_failed,
         "this FFmpeg lacks the encoder {}; install one that has it, or name another kind of file, such as "
         ".webm or .y4m",
         name);
  }
  return own(av().codec_alloc_context3(codec));
}

Owned<AVPacket> receive_packet(AVCodecContext& encoder) {
  Owned<AVPacket> packet = own(av().packet_alloc());
  const int result = av().codec_receive_packet(&encoder, packet.get());
  if (result == AVERROR(EAGAIN) || result == AVERROR_EOF) return nullptr;
  check_encoding(result, encoder);
  return packet;
}

void check_encoding(int result, const AVCodecContext& encoder) {
  if (result >= 0) return check_writing(result, "");
  const char* const name = av().codec_get_name(encoder.codec_id);
  if (encoder.codec_type != AVMEDIA_TYPE_VIDEO)
    return check_writing(result, std::format("encode {}", name), "; name a file of the input's format");
  check_writing(
      result, std::format("encode frames of {}x{} pixels as {}", encoder.width, encoder.height, name),
      std::format("; if the size is not supported, name a {} file, and otherwise free memory or lower -j",
                  encoder.codec_id == AV_CODEC_ID_VP9 ? ".y4m" : ".webm or .y4m"));
}

}  // namespace detect::io::video
