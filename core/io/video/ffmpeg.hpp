// FFmpeg's libraries, from release 5.1 on.
#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/audio_fifo.h>
#include <libavutil/mastering_display_metadata.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libavutil/spherical.h>
#include <libavutil/stereo3d.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

#include <atomic>
#include <memory>
#include <new>
#include <string>
#include <string_view>

#include "core/base/shared_library.hpp"

namespace detect::io::video {

constexpr AVRational kMicrosecond = {1, AV_TIME_BASE};

/// It depends on more than a hundred libraries and takes 50 ms to load, so it is loaded for the first
/// video. The functions of libavcodec and libavutil are found through libavformat.
struct Libav : SharedLibrary {
  Libav();

  DETECT_IMPORT(av_, audio_fifo_alloc);
  DETECT_IMPORT(av_, audio_fifo_free);
  DETECT_IMPORT(av_, audio_fifo_read);
  DETECT_IMPORT(av_, audio_fifo_size);
  DETECT_IMPORT(av_, audio_fifo_write);
  DETECT_IMPORT(av_, channel_layout_default);
  DETECT_IMPORT(av_, channel_layout_from_mask);
  DETECT_IMPORT(av_, channel_layout_uninit);
  DETECT_IMPORT(av_, codec_is_encoder);
  DETECT_IMPORT(av_, dict_get);
  DETECT_IMPORT(av_, dict_set);
  DETECT_IMPORT(av_, dynarray_add_nofree);
  DETECT_IMPORT(av_, frame_alloc);
  DETECT_IMPORT(av_, frame_apply_cropping);
  DETECT_IMPORT(av_, frame_free);
  DETECT_IMPORT(av_, frame_get_buffer);
  DETECT_IMPORT(av_, frame_get_side_data);
  DETECT_IMPORT(av_, frame_make_writable);
  DETECT_IMPORT(av_, free);
  DETECT_IMPORT(av_, guess_frame_rate);
  DETECT_IMPORT(av_, guess_sample_aspect_ratio);
  DETECT_IMPORT(av_, interleaved_write_frame);
  DETECT_IMPORT(av_, log_set_callback);
  DETECT_IMPORT(av_, malloc);
  DETECT_IMPORT(av_, mallocz);
  DETECT_IMPORT(av_, new_packet);
  DETECT_IMPORT(av_, opt_set);
  DETECT_IMPORT(av_, packet_alloc);
  DETECT_IMPORT(av_, packet_clone);
  DETECT_IMPORT(av_, packet_copy_props);
  DETECT_IMPORT(av_, packet_free);
  DETECT_IMPORT(av_, packet_rescale_ts);
  DETECT_IMPORT(av_, pix_fmt_desc_get);
  DETECT_IMPORT(av_, read_frame);
  DETECT_IMPORT(av_, rescale_q);
  DETECT_IMPORT(av_, samples_set_silence);
  DETECT_IMPORT(av_, strerror);
  DETECT_IMPORT(av_, write_trailer);
#if LIBAVFORMAT_VERSION_INT < AV_VERSION_INT(60, 15, 100)
  DETECT_IMPORT(av_, stream_get_side_data);
  DETECT_IMPORT(av_, stream_new_side_data);
#else
  DETECT_IMPORT(av_, packet_side_data_get);
  DETECT_IMPORT(av_, packet_side_data_new);
#endif
  DETECT_IMPORT(av, codec_alloc_context3);
  DETECT_IMPORT(av, codec_decode_subtitle2);
  DETECT_IMPORT(av, codec_default_execute2);
  DETECT_IMPORT(av, codec_default_get_buffer2);
  DETECT_IMPORT(av, codec_descriptor_get);
  DETECT_IMPORT(av, codec_encode_subtitle);
  DETECT_IMPORT(av, codec_find_decoder);
  DETECT_IMPORT(av, codec_find_decoder_by_name);
  DETECT_IMPORT(av, codec_find_encoder_by_name);
  DETECT_IMPORT(av, codec_flush_buffers);
  DETECT_IMPORT(av, codec_free_context);
  DETECT_IMPORT(av, codec_get_class);
  DETECT_IMPORT(av, codec_get_name);
  DETECT_IMPORT(av, codec_open2);
  DETECT_IMPORT(av, codec_parameters_alloc);
  DETECT_IMPORT(av, codec_parameters_copy);
  DETECT_IMPORT(av, codec_parameters_free);
  DETECT_IMPORT(av, codec_parameters_from_context);
  DETECT_IMPORT(av, codec_parameters_to_context);
  DETECT_IMPORT(av, codec_receive_frame);
  DETECT_IMPORT(av, codec_receive_packet);
  DETECT_IMPORT(av, codec_send_frame);
  DETECT_IMPORT(av, codec_send_packet);
  DETECT_IMPORT(av, format_alloc_context);
  DETECT_IMPORT(av, format_alloc_output_context2);
  DETECT_IMPORT(av, format_close_input);
  DETECT_IMPORT(av, format_find_stream_info);
  DETECT_IMPORT(av, format_free_context);
  DETECT_IMPORT(av, format_get_class);
  DETECT_IMPORT(av, format_index_get_entries_count);
  DETECT_IMPORT(av, format_index_get_entry);
  DETECT_IMPORT(av, format_new_stream);
  DETECT_IMPORT(av, format_open_input);
  DETECT_IMPORT(av, format_write_header);
  DETECT_IMPORT(av, io_alloc_context);
  DETECT_IMPORT(av, io_context_free);
  DETECT_IMPORT(av, subtitle_free);
};

struct Libswscale : SharedLibrary {
  Libswscale();

  DETECT_IMPORT(sws_, freeContext);
  DETECT_IMPORT(sws_, getCachedContext);
  DETECT_IMPORT(sws_, scale);
};

struct Libswresample : SharedLibrary {
  Libswresample();

  DETECT_IMPORT(swr_, alloc_set_opts2);
  DETECT_IMPORT(swr_, convert_frame);
  DETECT_IMPORT(swr_, free);
  DETECT_IMPORT(swr_, init);
  DETECT_IMPORT(swr_, set_matrix);
};

// These throw `unsupported` if the library is missing.
const Libav& av();
const Libswscale& sws();
const Libswresample& swr();

struct Free {
  void operator()(AVAudioFifo* fifo) const { av().audio_fifo_free(fifo); }
  void operator()(AVCodecContext* codec) const { av().codec_free_context(&codec); }
  void operator()(AVCodecParameters* parameters) const { av().codec_parameters_free(&parameters); }
  void operator()(AVFormatContext* file) const;
  void operator()(AVFrame* frame) const { av().frame_free(&frame); }
  void operator()(AVIOContext* io) const;
  void operator()(AVPacket* packet) const { av().packet_free(&packet); }
  void operator()(AVSubtitle* subtitle) const { av().subtitle_free(subtitle); }  ///< Only its content.
  void operator()(SwrContext* resampler) const { swr().free(&resampler); }
  void operator()(SwsContext* scaler) const { sws().freeContext(scaler); }
};

template <class T>
using Owned = std::unique_ptr<T, Free>;

/// Takes ownership of what FFmpeg has allocated. Throws `std::bad_alloc` for null.
template <class T>
Owned<T> own(T* pointer) {
  if (!pointer) throw std::bad_alloc();
  return Owned<T>(pointer);
}

/// For bytes that come from or go to the functions of `source`, and no file that FFmpeg opens. Any of them
/// may be null.
#if LIBAVFORMAT_VERSION_MAJOR < 61
using BytesToWrite = uint8_t*;
#else
using BytesToWrite = const uint8_t*;
#endif
Owned<AVIOContext> make_io(void* source, int (*read)(void*, uint8_t*, int),
                           int (*write)(void*, BytesToWrite, int), int64_t (*seek)(void*, int64_t, int));

/// Damage that shows only in FFmpeg's log, which is not printed.
struct DamageFlags {
  std::atomic<bool> is_damaged = false;
  std::atomic<bool> lacks_reference = false;  ///< An HEVC frame refers to a missing frame.
};

// `flags` must outlive the context.
void watch_for_damage(AVFormatContext& file, DamageFlags& flags);
void watch_for_damage(AVCodecContext& decoder, DamageFlags& flags);

/// Returns the last error that an encoder or muxer has logged on this thread, or else the text for `result`.
std::string describe_error(int result);
/// Throws `write_failed` if `result` is an error code, with the message "cannot `action`: cause`remedy`".
void check_writing(int result, std::string_view action, std::string_view remedy = "");

/// Copies `bytes`. Throws `std::bad_alloc`.
Owned<AVPacket> make_packet(std::string_view bytes);

/// Returns null if the decoder is missing, or rejects `parameters`.
Owned<AVCodecContext> open_decoder(const AVCodecParameters& parameters, AVRational time_base);
Owned<AVCodecParameters> get_parameters(const AVCodecContext& context);

inline bool has_audio_format(const AVCodecParameters& parameters) {
  return parameters.sample_rate > 0 && parameters.ch_layout.nb_channels > 0;
}

inline const AVPixFmtDescriptor& get_pixel_format(const AVFrame& frame) {
  return *av().pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format));
}

/// Returns an empty string if `key` is missing.
std::string get_tag(const AVDictionary* tags, const char* key);
void set_tag(AVDictionary*& tags, const char* key, const std::string& value);

// These return null if there is no side data of `type`, or if it is shorter than `size`.
const void* find_side_data(const AVStream& stream, AVPacketSideDataType type, size_t size);
const void* find_side_data(const AVFrame& frame, AVFrameSideDataType type, size_t size);
void add_side_data(AVStream& stream, AVPacketSideDataType type, const void* data, size_t size);

}  // namespace detect::io::video
