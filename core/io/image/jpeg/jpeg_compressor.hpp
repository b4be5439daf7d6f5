#pragma once

#include <cstdio>

#include <jpeglib.h>

#include "core/io/image/encode.hpp"

namespace detect::io::codec {

/// An error handler that throws `write_failed`, `too_large` or `std::bad_alloc`, and ignores warnings.
jpeg_error_mgr make_throwing_error_handler();

/// libjpeg's encoder, with its output in a string.
class JpegCompressor {
 public:
  JpegCompressor();
  ~JpegCompressor() { jpeg_destroy_compress(&jpeg_); }
  JpegCompressor(const JpegCompressor&) = delete;
  JpegCompressor& operator=(const JpegCompressor&) = delete;

  jpeg_compress_struct& get_state() { return jpeg_; }
  /// Sets the default parameters for gray or RGB pixels.
  void set_input(Size size, bool is_gray);
  /// Writes the application segments. With `coefficients`, the image comes from those and not from pixels.
  void start(const Description& description, jvirt_barray_ptr* coefficients = nullptr);
  /// The output so far.
  std::string take_output();

 private:
  static JpegCompressor& from_state(j_compress_ptr jpeg) {
    return *static_cast<JpegCompressor*>(jpeg->client_data);
  }
  void grow_output();

  jpeg_error_mgr errors_ = make_throwing_error_handler();
  jpeg_destination_mgr destination_{};
  jpeg_compress_struct jpeg_{};
  std::string output_;
};

}  // namespace detect::io::codec
