#include "core/io/video/passthrough_writer.hpp"

#include <algorithm>
#include <format>
#include <iterator>

namespace detect::io::video {
namespace {

/// Unknown tags could contain anything, and are never kept.
bool may_keep_tag(std::string_view name, bool anonymizes) {
  constexpr std::string_view kCameraTags =
      " creation_time date creationdate make manufacturer model software artist author copyright ";
  constexpr std::string_view kSceneTags = " title description keywords location location.iso6709 ";
  for (const std::string_view prefix : {"com.apple.quicktime.", "com.android."}) {
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  }
  const std::string word = std::format(" {} ", name);
  return kCameraTags.contains(word) || (!anonymizes && kSceneTags.contains(word));
}

bool supports_stereo_layout(const Muxer& muxer, const AVStereo3D& stereo) {
  const bool is_split = stereo.type == AV_STEREO3D_SIDEBYSIDE || stereo.type == AV_STEREO3D_TOPBOTTOM;
  if (muxer.is_mp4_family()) return is_split && stereo.flags == 0;
  return is_split ||
         (muxer.get_container() == Container::matroska && stereo.type != AV_STEREO3D_SIDEBYSIDE_QUINCUNX);
}

}  // namespace

PassthroughWriter::PassthroughWriter(Muxer& muxer, AVStream& video_stream, const SourceHeader& header,
                                     bool anonymizes) {
  constexpr size_t kMaxTagSize = 1000;
  if (header.has_unreadable_audio) fail(ErrorCode::write_failed, "FFmpeg cannot read the audio; add --mute");
  for (const SourceTrack& track : header.audio_tracks) add_track(track, make_audio_writer(muxer, track));
  add_text(muxer, header, anonymizes);
  add_layout(muxer, video_stream, header);
  for (const auto& [name, value] : header.tags) {
    if (may_keep_tag(name, anonymizes) && value.size() <= kMaxTagSize) muxer.add_tag(name, value);
  }
}

void PassthroughWriter::add_packet(const AVPacket& packet) {
  if (const auto track = tracks_.find(packet.stream_index); track != tracks_.end())
    track->second->add_packet(packet);
}

std::vector<std::string> PassthroughWriter::finish() {
  for (const auto& [index, track] : tracks_)
    std::ranges::move(track->finish(), std::back_inserter(warnings_));
  return warnings_;
}

void PassthroughWriter::add_track(const SourceTrack& track, std::unique_ptr<TrackWriter> writer) {
  writer->get_stream().disposition = track.disposition;
  if (!track.language.empty()) set_tag(writer->get_stream().metadata, "language", track.language);
  tracks_[track.stream_index] = std::move(writer);
}

void PassthroughWriter::add_text(Muxer& muxer, const SourceHeader& header, bool anonymizes) {
  if (anonymizes || !header.keeps_metadata) {
    const char* const reason =
        anonymizes ? ", because they may name a person" : "; add --keep-metadata to keep them";
    if (!header.subtitle_tracks.empty())
      warnings_.push_back(std::format("the subtitles were left out{}", reason));
    if (!header.chapters.empty()) warnings_.push_back(std::format("the chapters were left out{}", reason));
    return;
  }
  for (const SourceTrack& track : header.subtitle_tracks) {
    if (std::unique_ptr<TrackWriter> writer = make_subtitle_writer(muxer, track)) {
      add_track(track, std::move(writer));
    } else {
      warnings_.push_back(std::format("the container cannot store the {} subtitles of stream {}",
                                      av().codec_get_name(track.parameters->codec_id), track.stream_index));
    }
  }
  for (const Chapter& chapter : header.chapters) muxer.add_chapter(chapter.start, chapter.end, chapter.title);
  has_chapters_ = !header.chapters.empty();
}

void PassthroughWriter::add_layout(const Muxer& muxer, AVStream& video_stream, const SourceHeader& header) {
  if (header.spherical && header.spherical->projection <= AV_SPHERICAL_EQUIRECTANGULAR_TILE) {
    add_side_data(video_stream, AV_PKT_DATA_SPHERICAL, &*header.spherical, sizeof(AVSphericalMapping));
  } else if (header.spherical) {
    warnings_.emplace_back("the container cannot store the 360-degree projection");
  }
  if (header.stereo && supports_stereo_layout(muxer, *header.stereo)) {
    add_side_data(video_stream, AV_PKT_DATA_STEREO3D, &*header.stereo, sizeof(AVStereo3D));
  } else if (header.stereo) {
    warnings_.emplace_back("the container cannot store the stereo layout");
  }
}

}  // namespace detect::io::video
