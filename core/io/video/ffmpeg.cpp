#include "core/io/video/ffmpeg.hpp"

#include <array>

#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <utility>

namespace detect::io::video {
namespace {

#define DETECT_FORMAT_VERSION AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR)
#define DETECT_SCALE_VERSION AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR)
#define DETECT_RESAMPLE_VERSION AV_STRINGIFY(LIBSWRESAMPLE_VERSION_MAJOR)

constexpr const char* kInstallFfmpeg =
    "video needs FFmpeg's libraries; install them (libavformat" DETECT_FORMAT_VERSION
    " and libswscale" DETECT_SCALE_VERSION " on Debian and Ubuntu)";

thread_local std::array<char, 256> last_write_error;

void handle_decoder_message(std::string_view format, DamageFlags& flags) {
  // Decoders also log harmless flaws as errors. These messages mean that a part of a frame is wrong. With
  // several threads, the H.264 decoder does not flag a frame that it has concealed errors in.
  if (format.starts_with("concealing") || format.starts_with("mismatching checksum")) flags.is_damaged = true;
  if (format.starts_with("Could not find ref with POC")) flags.lacks_reference = true;
}

/// `source` is any of FFmpeg's objects, each of which starts with a pointer to its class.
void handle_log_message(void* source, int level, const char* format, va_list arguments) {
  if (!source || level > AV_LOG_INFO) return;
  const AVClass* const source_class = *static_cast<const AVClass**>(source);
  bool is_writer = false;
  if (source_class == av().format_get_class()) {
    const auto& file = *static_cast<AVFormatContext*>(source);
    is_writer = file.oformat != nullptr;
    if (file.iformat && file.opaque && level <= AV_LOG_ERROR)
      static_cast<DamageFlags*>(file.opaque)->is_damaged = true;
  } else if (source_class == av().codec_get_class()) {
    const auto& context = *static_cast<AVCodecContext*>(source);
    is_writer = av().codec_is_encoder(context.codec) != 0;
    if (context.opaque) handle_decoder_message(format, *static_cast<DamageFlags*>(context.opaque));
  }
  // The first message of a call has the cause, and later ones its consequences.
  if (is_writer && level <= AV_LOG_ERROR && last_write_error[0] == '\0')
    std::vsnprintf(last_write_error.data(), last_write_error.size(), format, arguments);
}

}  // namespace

Libav::Libav() : SharedLibrary("libavformat.so." DETECT_FORMAT_VERSION, kInstallFfmpeg) {
  log_set_callback(handle_log_message);
}

Libswscale::Libswscale() : SharedLibrary("libswscale.so." DETECT_SCALE_VERSION, kInstallFfmpeg) {}

Libswresample::Libswresample() : SharedLibrary("libswresample.so." DETECT_RESAMPLE_VERSION, kInstallFfmpeg) {}

const Libav& av() {
  static const Libav library;
  return library;
}

const Libswscale& sws() {
  static const Libswscale library;
  return library;
}

const Libswresample& swr() {
  static const Libswresample library;
  return library;
}

void Free::operator()(AVFormatContext* file) const {
  file->iformat ? av().format_close_input(&file) : av().format_free_context(file);
}

void Free::operator()(AVIOContext* io) const {
  av().free(io->buffer);
  av().io_context_free(&io);
}

Owned<AVIOContext> make_io(void* source, int (*read)(void*, uint8_t*, int),
                           int (*write)(void*, BytesToWrite, int), int64_t (*seek)(void*, int64_t, int)) {
  constexpr int kBufferSize = 64 << 10;
  auto* const buffer = static_cast<uint8_t*>(av().malloc(kBufferSize));
  AVIOContext* const io =
      buffer ? av().io_alloc_context(buffer, kBufferSize, write != nullptr, source, read, write, seek)
             : nullptr;
  if (!io) av().free(buffer);
  return own(io);
}

void watch_for_damage(AVFormatContext& file, DamageFlags& flags) {
  file.opaque = &flags;
}

void watch_for_damage(AVCodecContext& decoder, DamageFlags& flags) {
  decoder.opaque = &flags;
}

std::string describe_error(int result) {
  std::array<char, 256> text = std::exchange(last_write_error, {});
  // x264 bypasses the log when an allocation fails.
  if (text[0] == '\0' && result == AVERROR_EXTERNAL) return "the encoder has probably run out of memory";
  if (text[0] == '\0') av().strerror(result, text.data(), text.size());
  const std::string_view message = text.data();
  return std::string(message.substr(0, message.find_last_not_of(" .\n") + 1));
}

void check_writing(int result, std::string_view action, std::string_view remedy) {
  if (result < 0) fail(ErrorCode::write_failed, "cannot {}: {}{}", action, describe_error(result), remedy);
  last_write_error[0] = '\0';
}

Owned<AVPacket> make_packet(std::string_view bytes) {
  Owned<AVPacket> packet = own(av().packet_alloc());
  if (av().new_packet(packet.get(), static_cast<int>(bytes.size())) < 0) throw std::bad_alloc();
  std::memcpy(packet->data, bytes.data(), bytes.size());
  return packet;
}

Owned<AVCodecContext> open_decoder(const AVCodecParameters& parameters, AVRational time_base) {
  const AVCodec* const codec = av().codec_find_decoder(parameters.codec_id);
  if (!codec) return nullptr;
  Owned<AVCodecContext> decoder = own(av().codec_alloc_context3(codec));
  decoder->pkt_timebase = time_base;
  if (av().codec_parameters_to_context(decoder.get(), &parameters) < 0 ||
      av().codec_open2(decoder.get(), codec, nullptr) < 0) {
    return nullptr;
  }
  return decoder;
}

Owned<AVCodecParameters> get_parameters(const AVCodecContext& context) {
  Owned<AVCodecParameters> parameters = own(av().codec_parameters_alloc());
  if (av().codec_parameters_from_context(parameters.get(), &context) < 0) throw std::bad_alloc();
  return parameters;
}

std::string get_tag(const AVDictionary* tags, const char* key) {
  const AVDictionaryEntry* tag = av().dict_get(tags, key, nullptr, 0);
  return tag ? tag->value : "";
}

void set_tag(AVDictionary*& tags, const char* key, const std::string& value) {
  if (av().dict_set(&tags, key, value.c_str(), 0) < 0) throw std::bad_alloc();
}

void add_side_data(AVStream& stream, AVPacketSideDataType type, const void* data, size_t size) {
#if LIBAVFORMAT_VERSION_INT < AV_VERSION_INT(60, 15, 100)
  uint8_t* const copy = av().stream_new_side_data(&stream, type, size);
#else
  const AVPacketSideData* const entry = av().packet_side_data_new(
      &stream.codecpar->coded_side_data, &stream.codecpar->nb_coded_side_data, type, size, 0);
  uint8_t* const copy = entry ? entry->data : nullptr;
#endif
  if (!copy) throw std::bad_alloc();
  std::memcpy(copy, data, size);
}

const void* find_side_data(const AVStream& stream, AVPacketSideDataType type, size_t size) {
#if LIBAVFORMAT_VERSION_INT < AV_VERSION_INT(60, 15, 100)
  size_t found = 0;
  const uint8_t* data = av().stream_get_side_data(&stream, type, &found);
  return found >= size ? data : nullptr;
#else
  const AVPacketSideData* found =
      av().packet_side_data_get(stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, type);
  return found && found->size >= size ? found->data : nullptr;
#endif
}

const void* find_side_data(const AVFrame& frame, AVFrameSideDataType type, size_t size) {
  const AVFrameSideData* found = av().frame_get_side_data(&frame, type);
  return found && found->size >= size ? found->data : nullptr;
}

}  // namespace detect::io::video
