#include "core/io/image/next_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

using namespace std::string_view_literals;

constexpr size_t max_gap = 256 << 20;
constexpr size_t sure_start_size = 10;

/// So much of a JPEG's or PNG's start that other data does not hold it by chance.
bool is_sure_start(std::string_view bytes) {
  if (!bytes.starts_with("\xFF\xD8\xFF")) return bytes.starts_with("\x89PNG\r\n\x1A\n");
  const std::string_view name = slice(bytes, 6, 4);
  const std::string_view segment = slice(bytes, 3, 3);
  const auto is_name = [&](std::string_view known) { return name == known; };
  return segment == "\xDB\0\x43"sv || segment == "\xDB\0\x84"sv ||
         std::ranges::any_of(std::array{"JFIF", "Exif", "Lavc", "AVI1", "Adob", "http", "ICC_"}, is_name);
}

class Gap {
 public:
  explicit Gap(InputStream& input) : input_(input) {}

  /// Passes over bytes until `is_wanted` says so. Returns false at the end of the input.
  template <class IsWanted>
  bool skip_until(const IsWanted& is_wanted) {
    while (true) {
      const std::string_view block = input_.peek_some(1, 64 << 10);
      const size_t count = std::ranges::find_if(block, is_wanted) - block.begin();
      skip(count);
      if (block.empty() || count < block.size()) return !block.empty();
    }
  }

  bool skip_to_sure_start() {
    while (skip_until([](char c) { return c == '\xFF' || c == '\x89'; })) {
      if (is_sure_start(input_.peek(sure_start_size))) return true;
      skip(1);
    }
    return false;
  }

 private:
  void skip(size_t count) {
    input_.skip(count);
    skipped_ += count;
    if (skipped_ > max_gap) {
      fail(ErrorCode::too_large,
           "more than {} MiB that are no picture follow the last one; check the command that made them",
           max_gap >> 20);
    }
  }

  InputStream& input_;
  size_t skipped_ = 0;
};

/// An editor may have dropped the attachments and kept their list, so a picture is one only if its length is
/// right.
bool skip_attachment(InputStream& input, std::vector<size_t>& lengths) {
  if (lengths.empty()) return false;
  const bool is_jpeg = input.peek(2) == "\xFF\xD8";
  if (!is_jpeg && input.peek(4) != "\x89PNG") return false;
  const auto found = std::ranges::find_if(lengths, [&](size_t length) {
    if (length > max_gap || !input.holds(length)) return false;
    const std::string_view file = input.peek(length);
    return file.substr(0, file.find_last_not_of("\0\xFF"sv) + 1)
        .ends_with(is_jpeg ? "\xFF\xD9" : "IEND\xAE\x42\x60\x82");
  });
  if (found == lengths.end()) return false;
  input.skip(*found);
  lengths.erase(found);
  return true;
}

struct Glimpse {
  Size size;
  bool has_exif = false;
};

/// Of the JPEG or PNG that starts here.
Glimpse glimpse_at(InputStream& input) {
  const std::string_view file = input.peek(1 << 20);
  const auto number = [&](size_t at, size_t width) { return static_cast<int>(big_endian(file, at, width)); };
  if (file.starts_with('\x89')) return {{number(16, 4), number(20, 4)}};
  Glimpse glimpse;
  for (size_t at = 2; byte_at(file, at) == 0xFF; at += 2 + number(at + 2, 2)) {
    const int marker = byte_at(file, at + 1);
    if (marker == 0xE1 && slice(file, at + 4, 4) == "Exif") glimpse.has_exif = true;
    if (marker >= 0xC0 && marker <= 0xC2) return {{number(at + 7, 2), number(at + 5, 2)}, glimpse.has_exif};
  }
  return glimpse;
}

/// As a preview, a depth map or a gain map is, upright or not.
bool is_smaller_version(Size part, Size photo) {
  if (part.empty() || part.area() >= photo.area()) return false;
  const auto shape = [](Size size) { return std::abs(std::log(1.0 * size.width / size.height)); };
  return std::abs(shape(part) - shape(photo)) < 0.03;
}

/// TGA has no signature, and its header starts with zeros, so it is looked for only right after another.
bool follows_tga(InputStream& input) {
  constexpr size_t footer_size = 26;
  if (slice(input.peek(footer_size), 8).starts_with("TRUEVISION-XFILE")) input.skip(footer_size);
  return peek_format(input) == ImageFormat::tga;
}

}  // namespace

bool find_next_file(InputStream& input, ImageFormat previous, Attachments attachments) {
  input.limit_to(max_picture_bytes);
  if (previous == ImageFormat::tga && follows_tga(input)) return true;

  Gap gap(input);
  do {
    if (!gap.skip_until([](char c) { return c != ' ' && c != '\n' && c != '\r' && c != '\t'; })) return false;
    // These start with zeros.
    const std::string_view first_box = slice(input.peek(8), 4);
    if (first_box != "ftyp" && first_box != "JXL " && !gap.skip_until([](char c) { return c != '\0'; }))
      return false;

    const std::optional<ImageFormat> format = peek_format(input);
    if (!input.is_piped() && previous == ImageFormat::pnm) return format == ImageFormat::pnm;
    const bool is_picture = format && format != ImageFormat::tga && format != ImageFormat::y4m;
    if (!is_picture && !gap.skip_to_sure_start()) return false;
  } while (skip_attachment(input, attachments.lengths));
  return true;
}

Sequel find_sequel(InputStream& input, Attachments attachments) {
  constexpr size_t max_padding = 64 << 10;
  input.limit_to(max_picture_bytes);
  do {
    const size_t padding = input.peek(max_padding).find_first_not_of("\0 \t\r\n"sv);
    if (padding == std::string_view::npos) return Sequel::none;
    input.skip(padding);
  } while (skip_attachment(input, attachments.lengths));
  if (!is_sure_start(input.peek(sure_start_size))) return Sequel::none;
  if (attachments.photo.empty()) return Sequel::picture;

  const Glimpse next = glimpse_at(input);
  if (is_smaller_version(next.size, attachments.photo)) return next.has_exif ? Sequel::unclear : Sequel::none;
  return next.has_exif ? Sequel::picture : Sequel::unclear;
}

}  // namespace detect::io::codec
