#pragma once

#include <algorithm>
#include <cstdint>

#include "core/image/image.hpp"

namespace detect::io::codec {

/// Notices a picture of one colour that is drawn by its alpha alone, and whose gray would show nothing.
class Stencil {
 public:
  explicit Stencil(Size size) : alpha_(size) {}

  /// Alpha is the last of the `channels` in `samples`. Returns false once the picture is no stencil.
  bool add_row(int y, const uint8_t* gray, const uint8_t* samples, int channels);
  /// After all rows: if it is one, puts into `gray` how it looks on white, or on black if it is nearly white.
  void show(Image& gray) const;

 private:
  struct Range {
    int least = 255;
    int most = 0;

    void add(int value) {
      least = std::min(least, value);
      most = std::max(most, value);
    }
    bool is_flat() const { return most - least <= 4; }  // Lossy files are not exact.
  };

  Image alpha_;
  Range visible_;
  Range hidden_;  ///< Writers may put a colour of their own under full transparency.
  Range opacity_;
  bool has_shades_ = false;
};

}  // namespace detect::io::codec
