#include "core/io/image/tiff/tiff_file.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <format>

#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

TiffFile& file_of(void* self) {
  return *static_cast<TiffFile*>(self);
}

std::string formatted(const char* pattern, va_list arguments) {
  std::array<char, 256> text{};
  std::vsnprintf(text.data(), text.size(), pattern, arguments);
  return text.data();
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> signs) {
  return std::ranges::any_of(signs,
                             [&](std::string_view sign) { return text.find(sign) != std::string::npos; });
}

/// The most bytes of samples that a byte of the file can stand for; 0 where there is no useful bound.
size_t best_ratio(uint16_t compression) {
  switch (compression) {
    case COMPRESSION_NONE:
      return 1;
    case COMPRESSION_PACKBITS:
      return 64;
    case COMPRESSION_ADOBE_DEFLATE:
    case COMPRESSION_DEFLATE:
    case COMPRESSION_JPEG:
    case COMPRESSION_LZW:
      return 4096;
    default:
      return 0;
  }
}

}  // namespace

const Libtiff& libtiff() {
  static const Libtiff library("libtiff.so.6",
                               "TIFF needs libtiff 4.5 or later; install it (libtiff6 on Debian and Ubuntu)");
  return library;
}

void refuse_tiff(std::string_view reason) {
  fail(ErrorCode::unsupported, "this kind of TIFF is not supported ({}); convert it to PNG", reason);
}

TiffFile::TiffFile(InputStream& input, std::string header, const DecodeOptions& options)
    : input_(input), header_(std::move(header)), options_(options), size_(input.known_size()) {
  const Owned<TIFFOpenOptions> handlers(libtiff().OpenOptionsAlloc(), libtiff().OpenOptionsFree);
  if (!handlers) throw std::bad_alloc();
  libtiff().OpenOptionsSetErrorHandlerExtR(handlers.get(), on_error, this);
  libtiff().OpenOptionsSetWarningHandlerExtR(handlers.get(), on_warning, this);
  const auto write = [](void*, void*, tmsize_t) -> tmsize_t { return -1; };
  const auto close = [](void*) { return 0; };
  const auto measure = [](void* self) -> toff_t { return file_of(self).size_; };
  tiff_.reset(libtiff().ClientOpenExt("TIFF", "rm", this, read, write, seek, close, measure, nullptr, nullptr,
                                      handlers.get()));
  // A lost palette would turn the picture into gray noise, and we cannot tell which tag was lost.
  if (!tiff_ || overrun_) fail(ErrorCode::corrupt, "{}", cause());
  const auto compression = field<uint16_t>(TIFFTAG_COMPRESSION);
  if (!libtiff().IsCODECConfigured(compression)) refuse_tiff(std::format("compression {}", compression));
  damage_.clear();  // So far it was only about tags that libtiff could do without.
  pads_ = options.partial;
}

Size TiffFile::piece_size(Size page) const {
  const auto side = [&](int tag, int most) {
    return static_cast<int>(std::clamp<uint32_t>(field<uint32_t>(tag), 1, most));
  };
  if (!is_tiled()) return {page.width, side(TIFFTAG_ROWSPERSTRIP, page.height)};
  return {side(TIFFTAG_TILEWIDTH, INT_MAX / 2), side(TIFFTAG_TILELENGTH, INT_MAX / 2)};
}

size_t TiffFile::piece_bytes(Size page) const {
  const size_t bytes = is_tiled() ? libtiff().TileSize64(get()) : libtiff().StripSize64(get());
  check_piece_bytes(bytes, page);
  return bytes;
}

void TiffFile::check_piece_bytes(size_t bytes, Size page) {
  if (bytes == 0 || bytes > 64 * static_cast<size_t>(page.area()) + (64 << 20)) {
    fail(ErrorCode::corrupt, "the TIFF's tiles or strips are far larger than its picture");
  }
}

void TiffFile::check_length(Size page) {
  const uint32_t pieces = is_tiled() ? libtiff().NumberOfTiles(get()) : libtiff().NumberOfStrips(get());
  const auto compression = field<uint16_t>(TIFFTAG_COMPRESSION);
  size_t total = 0;
  for (uint32_t i = 0; i < pieces; ++i) {
    const uint64_t offset = libtiff().GetStrileOffset(get(), i);
    const uint64_t length = libtiff().GetStrileByteCount(get(), i);
    const bool is_there = offset <= size_ && length <= size_ - offset;
    if (length > max_picture_bytes + size_ ||
        (!is_there && (!options_.partial || (i == 0 && offset >= size_))))
      fail_too_short(ImageFormat::tiff, page);
    // The other decoders notice zeros in place of their data.
    if (compression == COMPRESSION_JPEG && is_there && ends_in_zeros(offset, length) && warning_.empty())
      warning_ = accept_loss("the TIFF data ends in zeros before the picture does", true, options_);
    total += length;
  }
  const size_t ratio = best_ratio(compression);
  const size_t one_plane = page.area() * field<uint16_t>(TIFFTAG_BITSPERSAMPLE) / 8;
  if (ratio > 0 && total < one_plane / ratio) fail_too_short(ImageFormat::tiff, page);
}

void TiffFile::read_piece(int x, int y, int plane, std::span<uint8_t> into) {
  const Libtiff& tiff = libtiff();
  if (options_.partial) std::ranges::fill(into, 128);
  const tmsize_t count = is_tiled() ? tiff.ReadEncodedTile(get(), tiff.ComputeTile(get(), x, y, 0, plane),
                                                           into.data(), std::ssize(into))
                                    : tiff.ReadEncodedStrip(get(), tiff.ComputeStrip(get(), y, plane),
                                                            into.data(), std::ssize(into));
  check_band(count >= 0, y, piece_size({1, INT_MAX / 2}).height);
}

void TiffFile::check_band(bool is_decoded, int top, int height) {
  if (is_decoded && damage_.empty() && !overrun_) return;
  warning_ = accept_loss(cause(), true, options_);
  // In separate planes, later bands may still have one colour.
  if (field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG)
    good_rows_ = std::min(good_rows_, top + height);
}

std::string TiffFile::cause() const {
  if (failure_) std::rethrow_exception(failure_);
  if (overrun_) return "the TIFF data ends before the picture does";
  if (mentions(damage_, {"No space", "Out of memory"})) throw std::bad_alloc();
  return "the TIFF data is damaged: " + damage_;
}

/// A JPEG that is padded after its end marker does not count.
bool TiffFile::ends_in_zeros(size_t offset, size_t length) {
  std::array<uint8_t, 8> last{};
  if (length < last.size() || input_.read_ahead(offset + length - last.size(), last) < last.size() ||
      last != decltype(last){})
    return false;
  std::vector<uint8_t> piece(length);
  const std::string_view data = as_text(piece.data(), input_.read_ahead(offset, piece));
  return zeros_at_end(data) < data.size() &&
         !data.substr(0, data.size() - zeros_at_end(data)).ends_with("\xFF\xD9");
}

tmsize_t TiffFile::read(void* self, void* into, tmsize_t count) {
  TiffFile& file = file_of(self);
  try {
    const std::span bytes(static_cast<uint8_t*>(into), count);
    size_t got = file.position_ < file.size_
                     ? file.input_.read_ahead(
                           file.position_, bytes.first(std::min(bytes.size(), file.size_ - file.position_)))
                     : 0;
    slice(file.header_, file.position_).copy(static_cast<char*>(into), got);
    if (got < bytes.size()) file.overrun_ = true;
    if (file.pads_) {
      std::ranges::fill(bytes.subspan(got), 0);
      got = bytes.size();
    }
    file.position_ += got;
    return static_cast<tmsize_t>(got);
  } catch (...) {
    file.failure_ = std::current_exception();
    return -1;
  }
}

toff_t TiffFile::seek(void* self, toff_t offset, int origin) {
  TiffFile& file = file_of(self);
  file.position_ = offset + (origin == SEEK_CUR ? file.position_ : origin == SEEK_END ? file.size_ : 0);
  return file.position_;
}

int TiffFile::on_error(TIFF* /*tiff*/, void* self, const char* /*module*/, const char* pattern,
                       va_list arguments) {
  if (file_of(self).damage_.empty()) file_of(self).damage_ = formatted(pattern, arguments);
  return 1;  // Handled, so not printed.
}

/// Most warnings are about tags that we do not need, but the fax and JPEG decoders report lost pixels this
/// way.
int TiffFile::on_warning(TIFF* /*tiff*/, void* self, const char* /*module*/, const char* pattern,
                         va_list arguments) {
  const std::string text = formatted(pattern, arguments);
  if (file_of(self).damage_.empty() && mentions(text, {"Premature EO", "Line length mismatch",
                                                       "premature end", "bad Huffman", "instead of RST"})) {
    file_of(self).damage_ = text;
  }
  return 1;
}

}  // namespace detect::io::codec
