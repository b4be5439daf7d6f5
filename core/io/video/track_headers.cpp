#include "core/io/video/track_headers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/image/bytes.hpp"
#include "core/io/image/boxes.hpp"

namespace detect::io::video {
namespace {

/// The header is among the first top-level elements of a file, or follows one with all the media data.
constexpr int kMaxTopLevelCount = 1000;
constexpr int kMaxDimension = 65'535;

std::string read_movie_box(const ByteReader& read_bytes) {
  uint64_t offset = 0;
  for (int index = 0; index < kMaxTopLevelCount; ++index) {
    const std::string header = read_bytes(offset, 16);
    uint64_t size = big_endian(header, 0, 4);
    if (size == 1) size = uint64_t{big_endian(header, 8, 4)} << 32 | big_endian(header, 12, 4);
    if (slice(header, 4, 4) == "moov")
      return read_bytes(offset, size == 0 ? kMaxHeaderBytes : std::min<uint64_t>(size, kMaxHeaderBytes));
    if (size < 8) break;
    offset += size;
  }
  return {};
}

/// The margins before and after the clean aperture along one axis. `clap` has four fractions: the width, the
/// height, and the offsets of the center.
std::pair<int, int> compute_clap_margins(std::string_view clap, size_t axis, int size) {
  const auto read_fraction = [&](size_t index) {
    return static_cast<int32_t>(big_endian(clap, 8 * index, 4)) /
           std::max<double>(big_endian(clap, 8 * index + 4, 4), 1);
  };
  const double clean_size = read_fraction(axis);
  if (clean_size < 1 || clean_size > size) return {};
  const double margin = size - std::round(clean_size);
  const double before = std::clamp(std::floor(margin / 2 + read_fraction(2 + axis)), 0.0, margin);
  return {static_cast<int>(before), static_cast<int>(margin - before)};
}

/// `timescale` is the movie's.
std::vector<Edit> parse_edit_list(std::string_view elst, double timescale) {
  const size_t field_size = byte_at(elst, 0) == 1 ? 8 : 4;
  const size_t entry_size = 2 * field_size + 4;
  std::vector<Edit> edits;
  double end = 0;
  for (size_t offset = 8; offset + entry_size <= elst.size(); offset += entry_size) {
    const double high_part = field_size == 8 ? 0x1p32 * big_endian(elst, offset, 4) : 0;
    const double start = end;
    end += (high_part + big_endian(elst, offset + field_size - 4, 4)) / timescale;
    const bool is_empty = big_endian(elst, offset + field_size, 4) == UINT32_MAX;  // The media time is -1.
    if (!is_empty || !edits.empty()) edits.push_back({start, end, is_empty});
  }
  return edits;
}

/// The offsets are those of ISO/IEC 14496-12.
TrackHeader parse_track_box(std::string_view track, double movie_timescale) {
  using codec::find_box;
  const std::string_view tkhd = find_box(track, "tkhd");
  TrackHeader header = {.is_enabled = tkhd.empty() || (byte_at(tkhd, 3) & 1) != 0,
                        .is_alternate = big_endian(tkhd, byte_at(tkhd, 0) == 1 ? 46 : 34, 2) != 0,
                        .edits = parse_edit_list(find_box(find_box(track, "edts"), "elst"), movie_timescale)};
  const std::string_view media = find_box(track, "mdia");
  if (slice(find_box(media, "hdlr"), 8, 4) != "vide") return header;
  const std::vector<codec::MediaBox> entries =
      codec::boxes_in(slice(find_box(find_box(find_box(media, "minf"), "stbl"), "stsd"), 8));
  if (entries.empty()) return header;
  const std::string_view entry = entries[0].content;
  const std::string_view extensions = slice(entry, 78);
  const std::string_view clap = find_box(extensions, "clap");
  const auto [left, right] = compute_clap_margins(clap, 0, static_cast<int>(big_endian(entry, 24, 2)));
  const auto [top, bottom] = compute_clap_margins(clap, 1, static_cast<int>(big_endian(entry, 26, 2)));
  header.crop = {left, top, right, bottom};
  header.has_alpha_layer = !find_box(extensions, "almo").empty();
  return header;
}

/// The element IDs of RFC 9559.
enum EbmlId : uint32_t {
  kSegment = 0x18538067,
  kTracks = 0x1654AE6B,
  kTrackEntry = 0xAE,
  kTrackType = 0x83,
  kCodecId = 0x86,
  kFlagEnabled = 0xB9,
  kVideo = 0xE0,
  kPixelWidth = 0xB0,
  kPixelHeight = 0xBA,
  kPixelCropBottom = 0x54AA,
  kPixelCropTop = 0x54BB,
  kPixelCropLeft = 0x54CC,
  kPixelCropRight = 0x54DD,
  kDisplayWidth = 0x54B0,
  kDisplayHeight = 0x54BA,
};

struct EbmlHeader {
  uint32_t id;
  size_t header_size;
  uint64_t content_size;
};

std::optional<EbmlHeader> parse_ebml_header(std::string_view bytes) {
  const size_t id_size = std::countl_zero(byte_at(bytes, 0)) + 1;
  const size_t length_size = std::countl_zero(byte_at(bytes, id_size)) + 1;
  if (id_size > 4 || length_size > 8) return std::nullopt;
  uint64_t content_size = byte_at(bytes, id_size) & (0xFF >> length_size);
  for (size_t i = 1; i < length_size; ++i) content_size = content_size << 8 | byte_at(bytes, id_size + i);
  return EbmlHeader{big_endian(bytes, 0, id_size), id_size + length_size, content_size};
}

/// Returns the content of the next element with `id`, and removes all up to its end from `bytes`.
std::optional<std::string_view> take_element(std::string_view& bytes, EbmlId id) {
  while (const std::optional<EbmlHeader> header = parse_ebml_header(bytes)) {
    const std::string_view content = slice(bytes, header->header_size, header->content_size);
    bytes = slice(bytes, header->header_size + header->content_size);
    if (header->id == id) return content;
  }
  return std::nullopt;
}

std::optional<std::string_view> find_element(std::string_view bytes, EbmlId id) {
  return take_element(bytes, id);
}

int read_ebml_integer(std::string_view bytes, EbmlId id, int default_value = 0) {
  const std::string_view content = find_element(bytes, id).value_or("");
  if (content.empty() || content.size() > 8) return default_value;
  return static_cast<int>(std::min<uint32_t>(big_endian(content, 0, content.size()), kMaxDimension));
}

std::string read_tracks_element(const ByteReader& read_bytes) {
  uint64_t offset = 0;
  for (int index = 0; index < kMaxTopLevelCount; ++index) {
    const std::optional<EbmlHeader> header = parse_ebml_header(read_bytes(offset, 12));
    if (!header) break;
    offset += header->header_size;
    if (header->id == kTracks)
      return read_bytes(offset, std::min<uint64_t>(header->content_size, kMaxHeaderBytes));
    if (header->id != kSegment) offset += header->content_size;
  }
  return {};
}

TrackHeader parse_track_entry(std::string_view entry) {
  const std::string_view video = find_element(entry, kVideo).value_or("");
  const auto read = [&](EbmlId id) { return read_ebml_integer(video, id); };
  TrackHeader header = {
      .is_enabled = read_ebml_integer(entry, kFlagEnabled, 1) != 0,
      .crop = {read(kPixelCropLeft), read(kPixelCropTop), read(kPixelCropRight), read(kPixelCropBottom)}};
  // The display size is that of the cropped frame, unless a tool has added only the margins.
  const Size coded_size = {read(kPixelWidth), read(kPixelHeight)};
  const Size display_size = {read(kDisplayWidth), read(kDisplayHeight)};
  if (header.crop == CropMargins() || display_size == coded_size) return header;
  const int64_t numerator =
      int64_t{display_size.width} * (coded_size.height - header.crop.top - header.crop.bottom);
  const int64_t denominator =
      int64_t{display_size.height} * (coded_size.width - header.crop.left - header.crop.right);
  if (std::min(numerator, denominator) > 0 && std::max(numerator, denominator) <= INT32_MAX) {
    const int64_t divisor = std::gcd(numerator, denominator);
    header.pixel_aspect = {static_cast<int>(numerator / divisor), static_cast<int>(denominator / divisor)};
  }
  return header;
}

}  // namespace

const Edit* TrackHeader::find_edit(double seconds) const {
  const auto edit = std::ranges::upper_bound(edits, seconds, {}, &Edit::end);
  return edit != edits.end() && seconds >= edit->start ? &*edit : nullptr;
}

std::vector<TrackHeader> read_mp4_track_headers(const ByteReader& read_bytes) {
  const std::string movie = read_movie_box(read_bytes);
  std::vector<TrackHeader> headers;
  const std::string_view moov = codec::find_box(movie, "moov");
  const std::string_view mvhd = codec::find_box(moov, "mvhd");
  const double timescale = std::max<double>(big_endian(mvhd, byte_at(mvhd, 0) == 1 ? 20 : 12, 4), 1);
  for (const codec::MediaBox& box : codec::boxes_in(moov)) {
    if (box.type == "trak") headers.push_back(parse_track_box(box.content, timescale));
  }
  return headers;
}

std::vector<TrackHeader> read_matroska_track_headers(const ByteReader& read_bytes) {
  const std::string tracks = read_tracks_element(read_bytes);
  std::string_view remaining = tracks;
  std::vector<TrackHeader> headers;
  while (const std::optional<std::string_view> entry = take_element(remaining, kTrackEntry)) {
    // FFmpeg has streams only for video, audio, subtitle and metadata tracks.
    const int type = read_ebml_integer(*entry, kTrackType);
    if ((type == 1 || type == 2 || type == 17 || type == 33) && find_element(*entry, kCodecId))
      headers.push_back(parse_track_entry(*entry));
  }
  return headers;
}

}  // namespace detect::io::video
