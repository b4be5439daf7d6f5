#include "core/io/image/png/png_file.hpp"

#include <algorithm>
#include <bit>
#include <format>

#include "core/image/bytes.hpp"
#include "core/io/metadata/exif.hpp"

namespace detect::io::codec {
namespace {

using namespace std::string_view_literals;

constexpr size_t best_deflate_ratio = 1032;
/// Of a chunk besides the pixels, once inflated, unless the file is larger.
constexpr size_t max_chunk_bytes = 64 << 20;

bool is_checksum_message(std::string_view message) {
  return message.ends_with("CRC error");
}

}  // namespace

PngFile::PngFile(InputStream& input, const DecodeOptions& options) : input_(input), options_(options) {
  png_ = png_create_read_struct(
      PNG_LIBPNG_VER_STRING, this, [](png_structp png, const char* message) { of(png).on_error(message); },
      [](png_structp png, const char* message) { of(png).on_warning(message); });
  info_ = png_create_info_struct(png_);
  if (!info_) {
    png_destroy_read_struct(&png_, nullptr, nullptr);
    throw std::bad_alloc();
  }
  png_set_read_fn(png_, this,
                  [](png_structp png, uint8_t* into, size_t count) { of(png).read_bytes({into, count}); });
  png_set_read_user_chunk_fn(png_, this, [](png_structp png, png_unknown_chunkp chunk) -> int {
    return of(png).on_chunk(as_text(chunk->name, 4), as_text(chunk->data, chunk->size));
  });
  // libpng would inflate all text, and refuses Exif that starts as it does in JPEG. Some builds know APNG.
  take_over_chunks("tEXt\0zTXt\0iTXt\0sPLT\0eXIf\0cICP\0acTL\0fcTL\0fdAT\0"sv);
  png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_chunk_malloc_max(png_, std::clamp(input.known_size(), max_chunk_bytes, max_picture_bytes));
  png_set_benign_errors(png_, 1);
  png_set_option(png_, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);
  png_set_option(png_, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
#ifdef PNG_IGNORE_ADLER32
  png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);  // The chunks' checksums cover the same bytes.
#endif
  if (options.partial) png_set_compression_buffer_size(png_, 256);  // A read that is cut is lost whole.
}

void PngFile::divert_frames(OnChunk on_chunk) {
  on_frame_chunk_ = std::move(on_chunk);
  take_over_chunks("PLTE\0tRNS\0IDAT\0"sv);
}

void PngFile::read_as_frame() {
  is_frame_ = true;
  png_set_crc_action(png_, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
}

void PngFile::read_header() {
  png_read_info(png_, info_);
  size_ = checked_size(ImageFormat::png, png_get_image_width(png_, info_), png_get_image_height(png_, info_),
                       options_);
  metadata.resolution = Resolution::from_density(png_get_x_pixels_per_meter(png_, info_),
                                                 png_get_y_pixels_per_meter(png_, info_), 1);
  if (on_frame_chunk_) return;
  const size_t raw_bytes = png_get_rowbytes(png_, info_) * size_.height;
  check_holds_pixels(ImageFormat::png, size_, input_, position_ + raw_bytes / best_deflate_ratio, options_);

  png_set_expand(png_);
  if constexpr (std::endian::native == std::endian::little) png_set_swap(png_);
  if (is_frame_) {
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
  }
  png_set_interlace_handling(png_);
  png_read_update_info(png_, info_);
}

int PngFile::read_rows(const OnRow& on_row) {
  const size_t row_bytes = png_get_rowbytes(png_, info_);
  std::vector<uint8_t> rows(scratch());
  int covered = 0;
  try {
    decode_rows(on_row, rows, covered);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::corrupt) throw;
    warnings = {accept_loss(error.what(), covered > 0, options_)};
    is_cut_ = true;
  }
  for (int y = 0; is_interlaced() && y < covered; ++y) on_row(y, &rows[y * row_bytes]);
  return covered;
}

void PngFile::decode_rows(const OnRow& on_row, std::vector<uint8_t>& rows, int& covered) {
  const size_t row_bytes = png_get_rowbytes(png_, info_);
  for (int pass = 0; pass < (is_interlaced() ? PNG_INTERLACE_ADAM7_PASSES : 1); ++pass) {
    for (int y = 0; y < size_.height; ++y) {
      uint8_t* row = &rows[is_interlaced() ? y * row_bytes : 0];
      // In the second form, the pixels of early passes stand in for those of later ones.
      options_.partial ? png_read_row(png_, nullptr, row) : png_read_row(png_, row, nullptr);
      if (!is_interlaced()) on_row(y, row);
      covered = std::max(covered, y + 1);
    }
  }
}

void PngFile::read_end() {
  if (is_cut_) return;
  try {
    png_read_end(png_, info_);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::corrupt) throw;
    const bool has_end = chunk_type() == "IEND" && std::string_view(error.what()).ends_with("checksum");
    warnings.emplace_back(has_end ? error.what() : "the PNG end chunk is missing");
    // What was taken for the next chunk may be the next file.
    if (!has_end) position_ = chunk_start_;
  }
}

PixelLayout PngFile::layout() const {
  return {size_, png_get_channels(png_, info_), png_get_bit_depth(png_, info_) == 16, color_space(),
          exif_orientation(exif_)};
}

size_t PngFile::scratch() const {
  return png_get_rowbytes(png_, info_) * (is_interlaced() ? size_.height : 1);
}

ColorSpace PngFile::color_space() const {
  char* name = nullptr;
  int compression = 0;
  uint8_t* bytes = nullptr;
  png_uint_32 size = 0;
  png_get_iCCP(png_, info_, &name, &compression, &bytes, &size);
  const std::string_view profile = as_text(bytes, size);
  if (!color_codes_.empty())
    return ColorSpace::from_codes(byte_at(color_codes_, 0), byte_at(color_codes_, 1), profile);
  if (!profile.empty()) return ColorSpace::from_profile(profile);
  if (png_get_valid(png_, info_, PNG_INFO_sRGB))
    return {.transfer = Transfer::srgb, .is_from_png_chunks = true};

  ColorSpace space{.is_from_png_chunks = true};
  if (double inverse = 0; png_get_gAMA(png_, info_, &inverse) && inverse > 0) {
    space.transfer = Transfer::gamma;
    space.gamma = 1 / inverse;
  }
  Primaries primaries;
  auto& [red, green, blue, white] = primaries;
  if (png_get_cHRM(png_, info_, &white.x, &white.y, &red.x, &red.y, &green.x, &green.y, &blue.x, &blue.y))
    space.primaries = primaries;
  return space;
}

/// Each type is followed by a zero.
void PngFile::take_over_chunks(std::string_view types) {
  png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, unsigned_data(types),
                              static_cast<int>(types.size() / 5));
}

void PngFile::read_bytes(std::span<uint8_t> into) {
  const bool is_between_chunks = png_get_io_state(png_) & PNG_IO_CHUNK_HDR;
  if (is_between_chunks) chunk_start_ = position_;
  const std::string_view bytes = slice(input_.peek(position_ + into.size()), position_);
  position_ += bytes.copy(reinterpret_cast<char*>(into.data()), into.size());
  if (bytes.size() == into.size()) return;

  const std::string type = chunk_type();
  if (type.empty() || type == "IHDR") fail(ErrorCode::corrupt, "the PNG data ends in its header");
  if (is_between_chunks) fail(ErrorCode::corrupt, "the PNG data ends before the picture does");
  if (type == "fdAT" && on_frame_chunk_ && png_get_io_state(png_) & PNG_IO_CHUNK_DATA)
    on_frame_chunk_(type, bytes);
  fail(ErrorCode::corrupt, "the PNG data ends inside its {} chunk", type);
}

/// Returns false for a chunk that the picture needs and nobody knows.
bool PngFile::on_chunk(std::string_view type, std::string_view content) {
  const bool is_of_frames =
      type == "fcTL" || type == "fdAT" || type == "IDAT" || type == "PLTE" || type == "tRNS";
  if (position_ == bad_chunk_end_) {
    if (is_of_frames && on_frame_chunk_) on_error("CRC error");
    return true;
  }
  if (type == "CgBI")
    fail(ErrorCode::unsupported, "Apple's CgBI form of PNG is not supported; convert it to an ordinary PNG");
  if (type == "acTL") is_animated_ = true;
  if (type == "cICP") color_codes_ = content;
  if (type == "eXIf") metadata.exif = exif_ = content;
  read_png_text(type, content, metadata, text_allowance_);
  if (on_frame_chunk_ && (is_of_frames || type == "acTL")) on_frame_chunk_(type, content);
  return is_of_frames || type[0] >= 'a';
}

void PngFile::on_warning(std::string_view message) {
  if (!is_checksum_message(message)) return;  // The others are about things that change no pixel.
  bad_chunk_end_ = position_;
  if (warnings.empty())
    warnings.push_back(std::format("the PNG's {} chunk has a wrong checksum", chunk_type()));
}

void PngFile::on_error(std::string_view message) const {
  if (lower_case(message).find("memory") != std::string::npos) throw std::bad_alloc();
  const std::string type = chunk_type();
  if (type.empty() || type == "IHDR") fail(ErrorCode::corrupt, "the PNG header is damaged");
  if (is_checksum_message(message)) fail(ErrorCode::corrupt, "the PNG's {} chunk has a wrong checksum", type);
  fail(ErrorCode::corrupt, "the PNG data is damaged: {}", message);
}

/// Of the chunk that is being read. It is empty before the first.
std::string PngFile::chunk_type() const {
  return chunk_start_ <= 8 && png_get_io_chunk_type(png_) == 0
             ? ""
             : big_endian_bytes(png_get_io_chunk_type(png_), 4);
}

}  // namespace detect::io::codec
