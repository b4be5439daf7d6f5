#include "core/io/video/passthrough_reader.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>
#include <span>
#include <string_view>

namespace detect::io::video {
namespace {

/// The headers of Vorbis audio contain tags, which may be a location or a cover image. They are three
/// packets, after the lengths of the first two. The tags are the second, and become an empty list.
void clear_vorbis_tags(std::span<uint8_t> headers) {
  using namespace std::string_view_literals;
  constexpr std::string_view kNoTags = "\3vorbis\0\0\0\0\0\0\0\0\1"sv;
  size_t offset = 1;
  const auto read_length = [&] {
    size_t length = 0;
    for (uint8_t part = 255; part == 255 && offset < headers.size(); length += part) part = headers[offset++];
    return length;
  };
  const size_t first_length = read_length();
  const size_t second_length = read_length();
  if (second_length < kNoTags.size() || offset + first_length + second_length > headers.size()) return;
  const std::span<uint8_t> tags = headers.subspan(offset + first_length, second_length);
  std::ranges::fill(tags, 0);
  std::ranges::copy(kNoTags, tags.begin());
}

SourceTrack describe_track(const AVStream& stream, const AVCodecParameters& parameters) {
  SourceTrack track = {.stream_index = stream.index,
                       .parameters = own(av().codec_parameters_alloc()),
                       .time_base = stream.time_base,
                       .language = get_tag(stream.metadata, "language").substr(0, 3),
                       .disposition = stream.disposition & (AV_DISPOSITION_DEFAULT | AV_DISPOSITION_FORCED)};
  if (av().codec_parameters_copy(track.parameters.get(), &parameters) < 0) throw std::bad_alloc();
  if (parameters.codec_id == AV_CODEC_ID_VORBIS)
    clear_vorbis_tags(std::span(track.parameters->extradata, track.parameters->extradata_size));
  return track;
}

/// The frame's side data has priority over the stream's.
template <class Value>
std::optional<Value> find_side_value(const AVFrame& frame, AVFrameSideDataType frame_type,
                                     const AVStream& stream, AVPacketSideDataType stream_type) {
  const void* data = find_side_data(frame, frame_type, sizeof(Value));
  if (!data) data = find_side_data(stream, stream_type, sizeof(Value));
  return data ? std::optional(*static_cast<const Value*>(data)) : std::nullopt;
}

/// A tile is a part of an equirectangular image, such as the front half in VR180.
bool spans_360_degrees(const AVSphericalMapping& mapping) {
  return mapping.projection == AV_SPHERICAL_EQUIRECTANGULAR ||
         (mapping.projection == AV_SPHERICAL_EQUIRECTANGULAR_TILE && mapping.bound_left == 0 &&
          mapping.bound_right == 0);
}

bool is_other_video(const AVStream& stream) {
  return is_video_stream(stream) && stream.nb_frames != 1;
}

std::string describe_other_video(const AVStream& stream) {
  return std::format("stream {} is another video, and was left out", stream.index);
}

}  // namespace

PassthroughReader::PassthroughReader(const PacketReader& reader, const StreamScan& scan,
                                     const DecodeOptions& options)
    : keeps_audio_(options.keep_audio),
      writes_video_(options.writes_video),
      known_stream_count_(reader.get_demuxer().get_streams().size()) {
  header_->keeps_metadata = options.keep_metadata;
  for (const AVStream* stream : reader.get_demuxer().get_streams()) {
    if (stream != &reader.get_video_stream()) select_stream(reader, *stream, scan);
  }
  header_->has_unreadable_audio &= header_->audio_tracks.empty();
  remove_disabled_audio(reader.get_demuxer());
  for (const SourceTrack& track : header_->audio_tracks) selected_indices_.insert(track.stream_index);
  read_metadata(reader);
}

void PassthroughReader::select_stream(const PacketReader& reader, const AVStream& stream,
                                      const StreamScan& scan) {
  if (is_other_video(stream)) warnings_.push_back(describe_other_video(stream));
  if (reader.is_in_other_program(stream)) return;
  const AVMediaType type = stream.codecpar->codec_type;
  if (type == AVMEDIA_TYPE_AUDIO && keeps_audio_) select_audio(stream, scan);
  if (type == AVMEDIA_TYPE_SUBTITLE && writes_video_) {
    header_->subtitle_tracks.push_back(describe_track(stream, *stream.codecpar));
    if (header_->keeps_metadata) selected_indices_.insert(stream.index);
  }
}

void PassthroughReader::select_audio(const AVStream& stream, const StreamScan& scan) {
  const auto entry = scan.audio.find(stream.index);
  const AudioScan* audio = entry == scan.audio.end() ? nullptr : &entry->second;
  const AVCodecParameters& parameters = audio && audio->parameters ? *audio->parameters : *stream.codecpar;
  // An iPhone's spatial audio has an unknown codec, and an ordinary track beside it.
  if (!av().codec_find_decoder(parameters.codec_id) || !has_audio_format(parameters)) {
    warnings_.push_back(std::format("the audio of stream {} cannot be read, and was left out", stream.index));
    header_->has_unreadable_audio |= parameters.codec_id == AV_CODEC_ID_NONE;
    return;
  }
  SourceTrack& track = header_->audio_tracks.emplace_back(describe_track(stream, parameters));
  if (audio) track.is_contiguous = audio->is_contiguous;
}

/// A disabled alternative to an enabled track stays, and is not the default. FFmpeg cannot write any other
/// track as disabled.
void PassthroughReader::remove_disabled_audio(const Demuxer& demuxer) {
  const auto get_header = [&](const SourceTrack& track) {
    return demuxer.get_track_header(*demuxer.get_streams()[track.stream_index]);
  };
  const bool has_enabled_track = std::ranges::any_of(
      header_->audio_tracks, [&](const SourceTrack& track) { return get_header(track).is_enabled; });
  std::erase_if(header_->audio_tracks, [&](const SourceTrack& track) {
    const TrackHeader header = get_header(track);
    if (header.is_enabled || (header.is_alternate && has_enabled_track)) return false;
    warnings_.push_back(
        std::format("the audio of stream {} is disabled, and was left out", track.stream_index));
    return true;
  });
}

void PassthroughReader::read_metadata(const PacketReader& reader) {
  const AVFormatContext& file = reader.get_demuxer().get_file();
  for (const AVChapter* chapter : std::span(file.chapters, file.nb_chapters)) {
    const auto to_output_time = [&](int64_t timestamp) {
      return std::max(av().rescale_q(timestamp, chapter->time_base, kMicrosecond), reader.get_start_time()) -
             reader.get_start_time();
    };
    const int64_t start = to_output_time(chapter->start);
    header_->chapters.push_back(
        {start, std::max(start, to_output_time(chapter->end)), get_tag(chapter->metadata, "title")});
  }
  const AVDictionaryEntry* tag = nullptr;
  while (header_->keeps_metadata && (tag = av().dict_get(file.metadata, "", tag, AV_DICT_IGNORE_SUFFIX)))
    header_->tags[lower_case(tag->key)] = tag->value;
}

void PassthroughReader::read_side_data(const AVStream& stream, const AVFrame& first_frame, int orientation) {
  SourceHeader& header = *header_;
  header.mastering_display = find_side_value<AVMasteringDisplayMetadata>(
      first_frame, AV_FRAME_DATA_MASTERING_DISPLAY_METADATA, stream, AV_PKT_DATA_MASTERING_DISPLAY_METADATA);
  header.content_light = find_side_value<AVContentLightMetadata>(
      first_frame, AV_FRAME_DATA_CONTENT_LIGHT_LEVEL, stream, AV_PKT_DATA_CONTENT_LIGHT_LEVEL);
  header.spherical = find_side_value<AVSphericalMapping>(first_frame, AV_FRAME_DATA_SPHERICAL, stream,
                                                         AV_PKT_DATA_SPHERICAL);
  header.stereo =
      find_side_value<AVStereo3D>(first_frame, AV_FRAME_DATA_STEREO3D, stream, AV_PKT_DATA_STEREO3D);
  if (header.stereo && header.stereo->type == AV_STEREO3D_2D) header.stereo.reset();
  const bool is_full_circle = header.spherical && spans_360_degrees(*header.spherical);
  wraps_ =
      is_full_circle && orientation < 5 && (!header.stereo || header.stereo->type != AV_STEREO3D_SIDEBYSIDE);
  if ((is_full_circle && !wraps_) ||
      (header.spherical && header.spherical->projection == AV_SPHERICAL_CUBEMAP))
    warnings_.emplace_back(
        "the seams of this 360-degree layout are not searched, so an object on one may be missed");
  if (!writes_video_) return;
  if (find_side_data(first_frame, AV_FRAME_DATA_A53_CC, 1))
    warnings_.emplace_back("the closed captions in the video stream were left out");
  if (orientation != 1 && (header.spherical || header.stereo)) {
    warnings_.emplace_back(
        "the 360-degree or stereo layout does not fit the rotated frames, and was left out");
    header.spherical.reset();
    header.stereo.reset();
  }
}

std::vector<std::string> PassthroughReader::list_content() const {
  std::vector<std::string> names;
  if (!header_->audio_tracks.empty()) names.emplace_back("audio");
  if (!header_->subtitle_tracks.empty()) names.emplace_back("subtitles");
  if (!header_->chapters.empty()) names.emplace_back("chapters");
  if (header_->spherical) names.emplace_back("a 360-degree projection");
  if (header_->stereo) names.emplace_back("a stereo layout");
  return names;
}

std::vector<std::string> PassthroughReader::describe_late_streams(const Demuxer& demuxer) const {
  std::vector<std::string> warnings;
  for (const AVStream* stream : demuxer.get_streams() | std::views::drop(known_stream_count_)) {
    const AVMediaType type = stream->codecpar->codec_type;
    if (is_other_video(*stream)) warnings.push_back(describe_other_video(*stream));
    if ((type == AVMEDIA_TYPE_AUDIO && keeps_audio_) || (type == AVMEDIA_TYPE_SUBTITLE && writes_video_)) {
      warnings.push_back(
          std::format("stream {} starts after the header of the copy was written, and was left out; read a "
                      "file, not a pipe",
                      stream->index));
    }
  }
  return warnings;
}

void PassthroughReader::add_packet(Owned<AVPacket> packet, AVRational time_base) {
  // The packets that an edit list removes are still in the file. A decoder needs only those just before the
  // start.
  constexpr double kPrerollSeconds = 0.1;
  const int index = packet->stream_index;
  if (!selected_indices_.contains(index)) return;
  if ((packet->flags & AV_PKT_FLAG_DISCARD) == 0) {
    started_indices_.insert(index);
  } else if (started_indices_.contains(index) ||
             std::abs(av_q2d(time_base) * static_cast<double>(packet->pts)) > kPrerollSeconds) {
    return;
  }
  packets_.push_back(std::move(packet));
}

}  // namespace detect::io::video
