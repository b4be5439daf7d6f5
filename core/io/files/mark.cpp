#include "core/io/files/mark.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <format>
#include <functional>
#include <optional>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/hash.hpp"
#include "core/image/bytes.hpp"
#include "core/io/files/source_tag.hpp"

namespace detect::io {
namespace {

using namespace std::string_view_literals;

/// Gives some bytes of a file from an offset on, enough to hold a mark.
using ReadAt = std::function<std::string(size_t offset)>;
constexpr size_t kPeekSize = 96;

constexpr std::string_view kChecksumPrefix = "; CRC-32 ";
constexpr std::string_view kSourcePrefix = "; source ";
constexpr size_t kChecksumDigitCount = 8;

/// The variable end of a mark's text.
struct MarkFields {
  /// `text` starts at the checksum's digits.
  static MarkFields parse(std::string_view text) {
    MarkFields fields;
    const std::string_view digits = slice(text, 0, kChecksumDigitCount);
    std::from_chars(digits.data(), digits.data() + digits.size(), fields.checksum, 16);
    if (slice(text, kChecksumDigitCount).starts_with(kSourcePrefix))
      fields.source_tag = slice(text, kChecksumDigitCount + kSourcePrefix.size(), kSourceTagSize);
    return fields;
  }

  std::string to_text() const {
    return std::format("{:08x}{}{}", checksum, source_tag.empty() ? "" : kSourcePrefix, source_tag);
  }

  uint32_t checksum = 0;
  std::string source_tag;  ///< Empty for an operator's result, a preview, and a copy that release 1.1 wrote.
};

/// Where a file's mark goes: after the header of a GIF, PNG or WebP file, or after a JPEG's application
/// segments.
struct MarkPosition {
  explicit MarkPosition(const ReadAt& read_at) : bytes(read_at(0)), is_png(bytes.starts_with("\x89PNG")) {
    is_gif = bytes.starts_with("GIF89a");
    if (is_gif) bytes = read_at(offset = 13);  // Ours have no global color table.
    is_webp = !is_gif && slice(bytes, 8).starts_with("WEBPVP8X");
    if (is_webp) bytes = read_at(offset = 30);
    if (is_gif || is_webp || (!is_png && !bytes.starts_with("\xFF\xD8"))) return;
    bytes = read_at(offset = is_png ? 33 : 2);
    constexpr int kMaxSegmentCount = 1024;
    for (int i = 0; !is_png && big_endian(bytes, 0, 2) >> 4 == 0xFFE && i < kMaxSegmentCount; ++i)
      bytes = read_at(offset += 2 + big_endian(bytes, 2, 2));
  }

  /// The whole chunk or segment.
  std::string format_comment(Mark mark, const MarkFields& fields) const {
    const std::string text = std::format("made by detect{}{}{}", mark == Mark::level ? " pyramid" : "",
                                         kChecksumPrefix, fields.to_text());
    if (is_gif) return "\x21\xFE" + big_endian_bytes(text.size(), 1) + text + '\0';
    if (is_webp) return riff_chunk("note", text);
    if (!is_png) return "\xFF\xFE" + big_endian_bytes(2 + text.size(), 2) + text;
    const std::string chunk = std::format("{}{}", "tEXtComment\0"sv, text);
    return big_endian_bytes(chunk.size() - 4, 4) + chunk + big_endian_bytes(hash_of(chunk), 4);
  }

  MarkFields read_fields() const {
    const size_t prefix_offset = bytes.find(kChecksumPrefix);
    if (prefix_offset == std::string::npos) return {};
    return MarkFields::parse(slice(bytes, prefix_offset + kChecksumPrefix.size()));
  }

  std::string bytes;  ///< From `offset` on.
  bool is_png;
  bool is_gif = false;
  bool is_webp = false;
  size_t offset = 0;
};

uint32_t compute_checksum_without(int file, size_t gap, size_t gap_size) {
  std::string block(64 << 10, '\0');
  uLong checksum = 0;
  for (size_t offset = 0;; offset += offset == gap ? gap_size : 0) {
    const size_t requested_count = offset < gap ? std::min(block.size(), gap - offset) : block.size();
    const ssize_t count = pread(file, block.data(), requested_count, static_cast<off_t>(offset));
    if (count <= 0) return checksum;
    checksum = crc32_z(checksum, unsigned_data(block), count);
    offset += count;
  }
}

std::string read_bytes_at(int file, size_t offset, size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(std::max<ssize_t>(0, pread(file, bytes.data(), count, static_cast<off_t>(offset))));
  return bytes;
}

/// The offset of the checksum in a video's mark, if it has one.
std::optional<size_t> find_video_checksum(int file) {
  constexpr size_t kMaxSearchSize = 32 << 10;
  const auto find = [&](std::string_view blank, size_t from, size_t count) -> std::optional<size_t> {
    blank = blank.substr(0, blank.find('0'));
    const size_t found = read_bytes_at(file, from, count).find(blank);
    return found == std::string::npos ? std::nullopt : std::optional(from + found + blank.size());
  };
  const std::string start = read_bytes_at(file, 0, kPeekSize);
  if (start.starts_with("YUV4MPEG2")) return find(kBlankY4mMark, 0, 2 * kPeekSize);
  if (start.starts_with("\x1A\x45\xDF\xA3")) return find(kBlankVideoMark, 0, kMaxSearchSize);
  // In our MP4 files the index is the second box, and ends with the comment.
  const size_t index = big_endian(start, 0, 4);
  if (slice(start, 4, 4) != "ftyp" || slice(start, index + 4, 4) != "moov") return std::nullopt;
  const size_t length = std::min<size_t>(big_endian(start, index, 4), kMaxSearchSize);
  return find(kBlankVideoMark, index + big_endian(start, index, 4) - length, length);
}

MarkFields read_video_fields(int file, size_t offset) {
  return MarkFields::parse(read_bytes_at(file, offset, kPeekSize));
}

Mark read_video_mark(int file) {
  const std::optional<size_t> offset = find_video_checksum(file);
  if (!offset) return Mark::none;
  const MarkFields fields = read_video_fields(file, *offset);
  return fields.checksum == compute_checksum_without(file, *offset, fields.to_text().size()) ? Mark::picture
                                                                                             : Mark::none;
}

MarkPosition find_mark_position(std::string_view file) {
  return MarkPosition([&](size_t offset) { return std::string(slice(file, offset, kPeekSize)); });
}

MarkPosition find_mark_position(int file) {
  return MarkPosition([&](size_t offset) { return read_bytes_at(file, offset, kPeekSize); });
}

}  // namespace

void fill_in_mark(int video, const std::string& source) {
  const std::optional<size_t> offset = find_video_checksum(video);
  if (!offset) fail(ErrorCode::write_failed, "FFmpeg has left out its comment");
  MarkFields fields = read_video_fields(video, *offset);
  fields.checksum = compute_checksum_without(video, *offset, fields.to_text().size());
  if (!fields.source_tag.empty()) fields.source_tag = compute_source_tag(source, fields.checksum);
  const std::string text = fields.to_text();
  if (pwrite(video, text.data(), text.size(), static_cast<off_t>(*offset)) != std::ssize(text))
    fail(ErrorCode::write_failed, "{}", errno_text());
}

std::string marked(std::string file, Mark mark, const std::string& source) {
  const MarkPosition position = find_mark_position(file);
  MarkFields fields = {.source_tag = std::string(source.empty() ? 0 : kSourceTagSize, '0')};
  if (position.is_webp)  // Its header has the length of all that follows.
    file.replace(4, 4,
                 little_endian_bytes(file.size() - 8 + position.format_comment(mark, fields).size(), 4));
  fields.checksum = hash_of(file);
  if (!source.empty()) fields.source_tag = compute_source_tag(source, fields.checksum);
  file.insert(position.offset, position.format_comment(mark, fields));
  return file;
}

Mark mark_of(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  const MarkPosition position = find_mark_position(file.get());
  if (position.offset == 0) return read_video_mark(file.get());
  const MarkFields fields = position.read_fields();
  for (const Mark mark : {Mark::picture, Mark::level}) {
    const std::string comment = position.format_comment(mark, fields);
    if (position.bytes.starts_with(comment) &&
        fields.checksum == compute_checksum_without(file.get(), position.offset, comment.size()))
      return mark;
  }
  return Mark::none;
}

bool is_copy_of_other_source(const std::string& path, const std::string& source,
                             std::string_view replacement) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return false;
  const Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  const std::optional<size_t> video_offset = find_video_checksum(file.get());
  const MarkFields fields = video_offset ? read_video_fields(file.get(), *video_offset)
                                         : find_mark_position(file.get()).read_fields();
  const bool is_same_image =
      !replacement.empty() && find_mark_position(replacement).read_fields().checksum == fields.checksum;
  return !fields.source_tag.empty() && !is_same_image &&
         !matches_source_tag(fields.source_tag, source, fields.checksum);
}

}  // namespace detect::io
