#pragma once

#include "core/base/owned.hpp"
#include "core/io/image/jpeg/jpeg_compressor.hpp"
#include "core/io/image/jpeg/jpeg_file.hpp"

namespace detect::io::codec {

/// The operations of `BaselineScan` for any other file, such as a progressive one. libjpeg decodes and
/// encodes all of its coefficients. Each call throws as `make_throwing_error_handler` describes.
class JpegTranscoder {
 public:
  /// `file` has its `bytes`, and outlives the transcoder.
  explicit JpegTranscoder(const JpegFile& file);

  void read_mcu(int mcu_index, JpegMcu& mcu);
  /// A file with these MCUs replaced. Call it once.
  std::string write(const Description& description, const McuStore& replacements);

 private:
  /// A damaged file may decode to values that have no code.
  void clamp_coefficients();
  JBLOCK& access_block(const JpegLayout::BlockPosition& position);

  const JpegLayout& layout_;
  jpeg_error_mgr errors_ = make_throwing_error_handler();
  jpeg_decompress_struct jpeg_{};
  Owned<jpeg_decompress_struct> cleanup_{&jpeg_, jpeg_destroy_decompress};
  jvirt_barray_ptr* coefficients_ = nullptr;  ///< For each component.
};

}  // namespace detect::io::codec
