#pragma once

#include <memory>

#include "core/io/files/input_stream.hpp"
#include "core/io/image/jpeg/baseline_scan.hpp"

struct jpeg_decompress_struct;

namespace detect::io {

/// What a copy can keep of a JPEG file.
struct JpegFile {
  JpegLayout layout;
  // A file whose blocks can be copied has one of these two.
  std::optional<codec::BaselineScan> scan;
  std::string bytes;

  bool has_blocks() const { return scan || !bytes.empty(); }
};

namespace codec {

/// The parts of a JPEG file, from a walk over its markers.
struct JpegStructure {
  /// Consumes nothing, and waits for no byte after the end marker. Returns nothing for a file that has no
  /// such marker, exceeds 256 MiB, or defines a quantization table after a scan.
  static std::optional<JpegStructure> peek(InputStream& input);

  size_t file_size = 0;
  std::string frame_header;  ///< The DQT, SOF and DRI segments before the first scan.
  std::string scan_header;   ///< The first SOS segment.
  /// The offset of the scan's data, if nothing else precedes the end marker. Otherwise 0.
  size_t scan_offset = 0;
};

/// For a decoder that has read the header. Nothing if a quantization table is missing or has a zero, or if
/// libjpeg cannot encode the sampling factors.
std::optional<JpegLayout> read_jpeg_layout(const jpeg_decompress_struct& jpeg);

/// For a decoder that has read the header of `file`. Nothing unless that has a single, valid baseline scan.
std::optional<BaselineScan> read_baseline_scan(const jpeg_decompress_struct& jpeg, const JpegLayout& layout,
                                               const JpegStructure& structure, std::string_view file);

}  // namespace codec
}  // namespace detect::io
