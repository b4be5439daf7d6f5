// BMP. stb_image refuses run-length coding and gaps before the pixels, and misreads OS/2 palettes and some
// colour masks. So it is handed every file in one plain form: a version 4 header, the palette, whole rows.
#include <algorithm>
#include <cstdlib>

#include "core/image/bytes.hpp"
#include "core/io/image/stb.hpp"

namespace detect::io::codec {
namespace {

enum Compression : uint32_t { none = 0, runs_of_8 = 1, runs_of_4 = 2, masks = 3, masks_with_alpha = 6 };

constexpr size_t file_header_size = 14;
constexpr size_t os2_info_size = 12;
constexpr size_t version4_info_size = 108;
constexpr size_t masks_offset = 54;

struct Header {
  std::optional<Resolution> resolution;
  Size size;
  bool top_down = false;
  uint32_t depth = 0;
  uint32_t compression = none;
  size_t info_size = 0;
  size_t pixels_offset = 0;

  bool has_runs() const { return compression == runs_of_8 || compression == runs_of_4; }
  bool has_masks() const { return compression == masks || compression == masks_with_alpha; }
  /// Runs are expanded to a byte for each pixel.
  uint32_t plain_depth() const { return has_runs() ? 8 : depth; }
  size_t row_bytes() const { return divide_up<size_t>(size_t{plain_depth()} * size.width, 8); }
  size_t stride() const { return round_up<size_t>(row_bytes(), 4); }
};

Header read_header(std::string_view bytes, const DecodeOptions& options) {
  Header header;
  header.pixels_offset = little_endian(bytes, 10, 4);
  header.info_size = little_endian(bytes, 14, 4);
  if (bytes.size() < file_header_size + std::max(header.info_size, os2_info_size)) {
    fail(ErrorCode::corrupt, "the BMP data ends in its header");
  }
  const bool os2 = header.info_size == os2_info_size;
  const auto width = static_cast<int32_t>(little_endian(bytes, 18, os2 ? 2 : 4));
  const auto height = static_cast<int32_t>(os2 ? little_endian(bytes, 20, 2) : little_endian(bytes, 22, 4));
  header.size = checked_size(ImageFormat::bmp, width, std::abs(int64_t{height}), options);
  header.top_down = height < 0;
  header.depth = little_endian(bytes, os2 ? 24 : 28, 2);
  if (header.info_size >= 20) header.compression = little_endian(bytes, 30, 4);
  if (header.info_size >= 32)
    header.resolution = Resolution::from_density(little_endian(bytes, 38, 4), little_endian(bytes, 42, 4), 1);

  if (header.depth == 2 || header.depth == 64 ||
      (header.compression != none && !header.has_runs() && !header.has_masks())) {
    fail(ErrorCode::unsupported, "this kind of BMP is not supported; convert it to PNG");
  }
  if (header.depth == 0 || header.depth > (header.has_runs() ? 8 : 32) ||
      header.pixels_offset < file_header_size + header.info_size) {
    fail(ErrorCode::corrupt, "the BMP header is damaged");
  }
  return header;
}

/// All that comes before the pixels in the plain form.
std::string plain_header(const Header& header, std::string_view file) {
  const size_t colors = header.plain_depth() <= 8 ? 256 : 0;
  const size_t palette_offset = file_header_size + version4_info_size;
  std::string plain = "BM";
  plain.resize(palette_offset + 4 * colors);
  const auto set = [&](size_t offset, uint32_t value) {
    for (size_t i = 0; i < 4; ++i) plain[offset + i] = static_cast<char>(value >> 8 * i);
  };
  set(10, plain.size());
  set(14, version4_info_size);
  set(18, header.size.width);
  set(22, header.top_down ? -header.size.height : header.size.height);
  set(26, 1 | header.plain_depth() << 16);
  if (header.has_masks()) {
    set(30, masks);
    const size_t count = header.info_size >= 56 || header.compression == masks_with_alpha ? 4 : 3;
    slice(file, masks_offset).copy(&plain[masks_offset], 4 * count);
  }
  const std::string_view palette =
      slice(file.substr(0, header.pixels_offset), file_header_size + header.info_size);
  const size_t entry_size = header.info_size == os2_info_size ? 3 : 4;
  for (size_t i = 0; i < colors; ++i) set(palette_offset + 4 * i, little_endian(palette, i * entry_size, 3));
  return plain;
}

/// Expands the run-length data that comes next into `rows`, which start as zeros.
void expand_runs(const Header& header, InputStream& input, char* rows) {
  const size_t width = header.size.width;
  const size_t height = header.size.height;
  const bool nibbles = header.compression == runs_of_4;
  size_t x = 0;
  size_t y = 0;
  const auto take = [&](size_t count) {
    const std::string_view bytes = input.peek(count);
    if (bytes.size() < count) fail(ErrorCode::corrupt, "the BMP data ends after {} of {} rows", y, height);
    input.skip(count);
    return bytes;
  };
  const auto put = [&](uint8_t byte, size_t index) {
    if (x < width)
      rows[y * header.stride() + x] = static_cast<char>(nibbles ? byte >> (index % 2 ? 0 : 4) & 15 : byte);
    ++x;
  };

  while (y < height && (y + 1 < height || x < width)) {
    const std::string_view pair = take(2);
    const uint8_t count = pair[0];
    const uint8_t value = pair[1];
    if (count > 0) {
      for (size_t i = 0; i < count; ++i) put(value, i);
    } else if (value == 0) {  // The end of a row.
      // Zeros in place of the rest read as empty rows, with no end of the picture after them.
      if (x == 0 && y + 1 == height && input.peek(2) != std::string_view("\0\1", 2))
        fail(ErrorCode::corrupt, "the BMP data ends in zeros before the picture does");
      x = 0;
      ++y;
    } else if (value == 1) {  // The end of the picture.
      if (y + 1 < height) fail(ErrorCode::corrupt, "the BMP data ends after {} of {} rows", y, height);
      return;
    } else if (value == 2) {  // A leap.
      const std::string_view leap = take(2);
      x += byte_at(leap, 0);
      y += byte_at(leap, 1);
    } else {  // Pixels one by one, padded to whole words.
      const std::string_view pixels = take(round_up(nibbles ? divide_up<int>(value, 2) : value, 2));
      for (size_t i = 0; i < value; ++i) put(pixels[nibbles ? i / 2 : i], i);
    }
  }
}

/// A version 5 header can point to a profile, which mostly follows the pixels. Returns its offset and length.
std::pair<size_t, size_t> profile_place(const Header& header, std::string_view file) {
  const std::string_view info = slice(file, file_header_size, header.info_size);
  if (slice(info, 56, 4) != "DEBM") return {};
  return {file_header_size + little_endian(info, 112, 4),
          std::min<size_t>(little_endian(info, 116, 4), max_metadata_bytes)};
}

}  // namespace

DecodedImage read_bmp(InputStream& input, const DecodeOptions& options) {
  const size_t start = input.position();
  const size_t info_size = little_endian(input.peek(file_header_size + 4), file_header_size, 4);
  const Header header =
      read_header(input.peek(file_header_size + std::max(info_size, os2_info_size)), options);
  const Size size = header.size;
  const size_t all_rows = header.stride() * size.height;
  // Two bytes stand for at most 255 pixels. Some writers leave out the padding of the last row.
  const size_t shortest =
      header.has_runs() ? size.area() / 128 : all_rows - header.stride() + header.row_bytes();
  check_holds_pixels(ImageFormat::bmp, size, input, header.pixels_offset + shortest, options);
  if (!input.holds(header.pixels_offset + 1)) fail_too_short(ImageFormat::bmp, size);
  reserve_memory(options, size, 4, header.pixels_offset + 2 * all_rows + 4 * size.area());

  const auto [profile_offset, profile_size] = profile_place(header, input.peek(header.pixels_offset));
  std::string profile(profile_size, '\0');
  profile.resize(
      input.read_ahead(profile_offset, {reinterpret_cast<uint8_t*>(profile.data()), profile_size}));

  // What follows the pixels, and is still of this file: the profile, or the marks that end the runs.
  const size_t stated_length = little_endian(input.peek(file_header_size), 2, 4);
  const size_t length = std::max(profile_offset + profile.size(), header.has_runs() ? stated_length : 0);

  std::string plain = plain_header(header, input.peek(header.pixels_offset));
  const size_t rows_offset = plain.size();
  plain.resize(rows_offset + all_rows);
  input.skip(header.pixels_offset);
  std::vector<std::string> warnings;
  try {
    if (header.has_runs()) {
      expand_runs(header, input, &plain[rows_offset]);
    } else if (input.read({reinterpret_cast<uint8_t*>(&plain[rows_offset]), all_rows}) < shortest) {
      fail_too_short(ImageFormat::bmp, size);
    }
  } catch (const Error& error) {
    if (error.code() != ErrorCode::corrupt) throw;
    warnings = {accept_loss(error.what(), true, options)};
  }
  DecodedImage picture =
      decode_with_stb(ImageFormat::bmp, plain, 4 * size.area(), ColorSpace::from_profile(profile), options);
  picture.warnings = std::move(warnings);
  if (input.is_piped()) input.skip(length - std::min(length, input.position() - start));
  picture.metadata.resolution = header.resolution;
  return picture;
}

}  // namespace detect::io::codec
