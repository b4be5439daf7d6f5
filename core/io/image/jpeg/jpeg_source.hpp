#pragma once

#include <cstdio>
#include <functional>

#include <jpeglib.h>

#include "core/io/files/input_stream.hpp"

namespace detect::io::codec {

/// Feeds libjpeg from an input, and waits for no byte that it does not need. Zeros that run to the end of the
/// input count as missing: they would decode as a picture. At the end comes an end marker, as often as it is
/// asked for.
class JpegSource : public jpeg_source_mgr {
 public:
  /// `on_end` is told when the input has run out, and may throw.
  JpegSource(InputStream& input, std::function<void()> on_end);

  bool has_ended() const { return has_ended_; }
  /// Whether `count` more bytes follow those that the library has used.
  bool holds(size_t count);
  /// Leaves the input after the bytes that the library has used, but before a marker that starts another
  /// file.
  void give_back();

 private:
  void refill();
  void skip(size_t count);
  void lend(std::string_view bytes);

  InputStream& input_;
  std::function<void()> on_end_;
  size_t lent_ = 0;   ///< The unread bytes of the input that the library is working through.
  size_t zeros_ = 0;  ///< Read from the input, and not yet handed on.
  bool has_ended_ = false;
};

}  // namespace detect::io::codec
