#pragma once

#include <tiffio.h>

#include <climits>
#include <exception>
#include <string>

#include "core/base/shared_library.hpp"
#include "core/io/image/reader.hpp"

namespace detect::io::codec {

/// libtiff brings five more libraries, which would slow every start.
struct Libtiff : SharedLibrary {
  using SharedLibrary::SharedLibrary;
  DETECT_IMPORT(TIFF, OpenOptionsAlloc);
  DETECT_IMPORT(TIFF, OpenOptionsFree);
  DETECT_IMPORT(TIFF, OpenOptionsSetErrorHandlerExtR);
  DETECT_IMPORT(TIFF, OpenOptionsSetWarningHandlerExtR);
  DETECT_IMPORT(TIFF, ClientOpenExt);
  DETECT_IMPORT(TIFF, Close);
  DETECT_IMPORT(TIFF, GetField);
  DETECT_IMPORT(TIFF, GetFieldDefaulted);
  DETECT_IMPORT(TIFF, IsCODECConfigured);
  DETECT_IMPORT(TIFF, IsTiled);
  DETECT_IMPORT(TIFF, NumberOfStrips);
  DETECT_IMPORT(TIFF, NumberOfTiles);
  DETECT_IMPORT(TIFF, StripSize64);
  DETECT_IMPORT(TIFF, TileSize64);
  DETECT_IMPORT(TIFF, ComputeStrip);
  DETECT_IMPORT(TIFF, ComputeTile);
  DETECT_IMPORT(TIFF, GetStrileOffset);
  DETECT_IMPORT(TIFF, GetStrileByteCount);
  DETECT_IMPORT(TIFF, ReadEncodedStrip);
  DETECT_IMPORT(TIFF, ReadEncodedTile);
  DETECT_IMPORT(TIFF, ReadBufferSetup);
  DETECT_IMPORT(TIFF, RGBAImageBegin);
  DETECT_IMPORT(TIFF, RGBAImageGet);
  DETECT_IMPORT(TIFF, RGBAImageEnd);
};

const Libtiff& libtiff();

[[noreturn]] void refuse_tiff(std::string_view reason);

/// One page opened with libtiff, and what libtiff has said about it. None of that reaches standard error.
class TiffFile {
 public:
  /// `header` takes the place of the file's own, and so says which directory is read.
  TiffFile(InputStream& input, std::string header, const DecodeOptions& options);
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;

  TIFF* get() const { return tiff_.get(); }
  template <class T>
  T field(uint32_t tag) const {
    T value{};
    libtiff().GetFieldDefaulted(get(), tag, &value);
    return value;
  }

  // A piece is a strip or a tile.
  bool is_tiled() const { return libtiff().IsTiled(get()); }
  Size piece_size(Size page) const;
  size_t piece_bytes(Size page) const;
  /// Throws `corrupt` if no sound file needs so many bytes for the pieces of one band.
  static void check_piece_bytes(size_t bytes, Size page);
  /// Every piece must lie in the file, and together they must be long enough for the pixels.
  void check_length(Size page);
  void read_piece(int x, int y, int plane, std::span<uint8_t> into);

  /// After decoding the band from row `top` on: throws if that failed, unless a part of the page will do.
  void check_band(bool is_decoded, int top, int height);
  bool is_partial() const { return options_.partial; }
  /// The rows from the top that have pixels.
  int good_rows() const { return good_rows_; }
  const std::string& warning() const { return warning_; }

 private:
  static tmsize_t read(void* self, void* into, tmsize_t count);
  static toff_t seek(void* self, toff_t offset, int origin);
  static int on_error(TIFF* tiff, void* self, const char* module, const char* pattern, va_list arguments);
  static int on_warning(TIFF* tiff, void* self, const char* module, const char* pattern, va_list arguments);
  /// Throws whatever is not damage.
  std::string cause() const;
  bool ends_in_zeros(size_t offset, size_t length);

  InputStream& input_;
  std::string header_;
  const DecodeOptions& options_;
  size_t size_;
  size_t position_ = 0;
  bool overrun_ = false;  ///< libtiff has tried to read beyond the end.
  bool pads_ = false;     ///< Beyond the end it gets zeros, so that it decodes the start of a cut piece.
  std::exception_ptr failure_;  ///< Held back, since throwing through libtiff would leak.
  std::string damage_;
  std::string warning_;
  int good_rows_ = INT_MAX;
  Owned<TIFF> tiff_{nullptr, libtiff().Close};
};

}  // namespace detect::io::codec
