// Metadata in PNG's text chunks: XMP as Adobe stores it, and any kind as ImageMagick, GIMP and ExifTool do.
#include "core/io/image/png/png_text.hpp"

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "core/base/text.hpp"
#include "core/image/bytes.hpp"
#include "core/io/metadata/photoshop.hpp"

namespace detect::io::codec {
namespace {

/// Removes from `text` all up to the first `end`, and returns it.
std::string_view take_field(std::string_view& text, char end) {
  const std::string_view field = text.substr(0, text.find(end));
  text = slice(text, field.size() + 1);
  return field;
}

std::string inflated(std::string_view packed, size_t& allowance) {
  uLongf size = std::min({1032 * packed.size(), max_metadata_bytes, allowance});
  const auto text = std::make_unique_for_overwrite<uint8_t[]>(size);
  const bool is_whole = uncompress(text.get(), &size, unsigned_data(packed), packed.size()) == Z_OK;
  allowance -= std::min<size_t>(size, allowance);
  return std::string(as_text(text.get(), is_whole ? size : 0));
}

std::string text_of_chunk(std::string_view type, std::string_view after_keyword, size_t& allowance) {
  if (type == "tEXt") return std::string(after_keyword);
  if (type == "zTXt") return inflated(slice(after_keyword, 1), allowance);
  std::string_view text = slice(after_keyword, 2);
  take_field(text, '\0');  // The language,
  take_field(text, '\0');  // and the keyword in it.
  return byte_at(after_keyword, 0) ? inflated(text, allowance) : std::string(text);
}

/// An empty line, a name, a length, and lines of hexadecimal digits.
std::string raw_profile(std::string_view text) {
  for (int line = 0; line < 3; ++line) take_field(text, '\n');
  std::string bytes;
  while (!text.empty()) {
    const std::string_view line = take_field(text, '\n');
    for (size_t at = 0; at + 2 <= line.size(); at += 2) {
      uint8_t byte = 0;
      std::from_chars(line.data() + at, line.data() + at + 2, byte, 16);
      bytes += static_cast<char>(byte);
    }
  }
  return bytes;
}

}  // namespace

void read_png_text(std::string_view type, std::string_view content, Metadata& metadata, size_t& allowance) {
  if (type != "tEXt" && type != "zTXt" && type != "iTXt") return;
  const std::string_view keyword = take_field(content, '\0');
  if (keyword == "XML:com.adobe.xmp") metadata.xmp = text_of_chunk(type, content, allowance);

  constexpr std::string_view prefix = "Raw profile type ";
  if (!keyword.starts_with(prefix)) return;
  const std::string kind = lower_case(keyword.substr(prefix.size()));
  if (kind != "xmp" && kind != "exif" && kind != "app1" && kind != "iptc" && kind != "8bim") return;
  const std::string bytes = raw_profile(text_of_chunk(type, content, allowance));
  if (kind == "xmp") metadata.xmp = bytes;
  if ((kind == "exif" || kind == "app1") && metadata.exif.empty()) metadata.exif = bytes;
  if (kind == "iptc" || kind == "8bim") {
    const std::string_view iptc =
        bytes.starts_with('\x1C') ? std::string_view(bytes) : photoshop_resource(bytes, Resource::iptc);
    if (!iptc.empty()) metadata.iptc = iptc;
  }
}

}  // namespace detect::io::codec
