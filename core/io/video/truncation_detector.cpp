#include "core/io/video/truncation_detector.hpp"

#include <algorithm>
#include <span>
#include <string_view>

#include "core/image/bytes.hpp"
#include "core/image/format.hpp"

namespace detect::io::video {
namespace {

/// No page of an Ogg file is longer.
constexpr size_t kInspectedBytes = 64 << 10;

const AVIndexEntry* get_last_index_entry(AVStream* stream) {
  return av().format_index_get_entry(stream, av().format_index_get_entries_count(stream) - 1);
}

}  // namespace

TruncationDetector::TruncationDetector(InputStream& input)
    : first_bytes_(input.peek(input.can_seek() ? kInspectedBytes : signature_size)) {
  if (!input.can_seek()) return;
  last_bytes_.resize(std::min(kInspectedBytes, input.size()));
  input.read_ahead(input.size() - last_bytes_.size(),
                   {reinterpret_cast<uint8_t*>(last_bytes_.data()), last_bytes_.size()});
}

bool TruncationDetector::is_truncated(const AVFormatContext& file, int64_t size) const {
  const std::string_view format = file.iformat->name;
  if (format == "avi") return is_avi_truncated(file, size);
  if (format == "asf") return is_asf_truncated(size);
  if (format == "ogg") return is_ogg_truncated();
  if (format == "mpegts")  // It consists of packets of one of these sizes.
    return looks_like_video(slice(first_bytes_, 0, signature_size)) && size % 188 != 0 && size % 192 != 0;
  return std::ranges::any_of(std::span(file.streams, file.nb_streams), [&](AVStream* stream) {
    const AVIndexEntry* last = get_last_index_entry(stream);
    return last && last->pos > size - last->size;
  });
}

bool TruncationDetector::is_avi_truncated(const AVFormatContext& file, int64_t size) const {
  // A file that was written to a pipe declares no size.
  const uint32_t declared_size = little_endian(first_bytes_, 4, 4);
  if (declared_size != UINT32_MAX && declared_size > size) return true;
  // An interrupted download may have its full size, with zeros for the rest. Zeros alone may be padding,
  // and missing frames alone may be a still image.
  return last_bytes_.ends_with(std::string(64, '\0')) &&
         std::ranges::any_of(std::span(file.streams, file.nb_streams), [](AVStream* stream) {
           const AVIndexEntry* last = get_last_index_entry(stream);
           return stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO && last &&
                  last->timestamp + 1 < stream->nb_frames;
         });
}

bool TruncationDetector::is_asf_truncated(int64_t size) const {
  using namespace std::string_view_literals;
  const size_t properties =
      first_bytes_.find("\xA1\xDC\xAB\x8C\x47\xA9\xCF\x11\x8E\xE4\x00\xC0\x0C\x20\x53\x65"sv);
  if (properties == std::string::npos) return false;
  const auto read_uint32 = [&](size_t offset) {
    return uint64_t{little_endian(first_bytes_, properties + offset, 4)};
  };
  const bool is_broadcast = (read_uint32(88) & 1) != 0;  // Then the size was not known.
  return !is_broadcast && (read_uint32(44) << 32 | read_uint32(40)) > static_cast<uint64_t>(size);
}

bool TruncationDetector::is_ogg_truncated() const {
  constexpr uint32_t kIsLastPage = 4;
  const size_t page = last_bytes_.rfind("OggS");
  return page != std::string::npos && (little_endian(last_bytes_, page + 5, 1) & kIsLastPage) == 0;
}

}  // namespace detect::io::video
