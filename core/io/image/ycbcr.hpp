// BT.601 luma and chroma to RGB, in 16-bit fixed point.
#pragma once

#include <algorithm>
#include <cstdint>

namespace detect::io::codec {

struct YcbcrMatrix {
  int black;
  int luma;
  int red_from_cr;
  int green_from_cb;
  int green_from_cr;
  int blue_from_cb;

  void to_rgb(int y, int cb, int cr, uint8_t* rgb) const {
    const int base = (y - black) * luma + (1 << 15);
    cb -= 128;
    cr -= 128;
    rgb[0] = std::clamp((base + red_from_cr * cr) >> 16, 0, 255);
    rgb[1] = std::clamp((base - green_from_cb * cb - green_from_cr * cr) >> 16, 0, 255);
    rgb[2] = std::clamp((base + blue_from_cb * cb) >> 16, 0, 255);
  }
};

/// Samples from 0 to 255, as in JPEG.
constexpr YcbcrMatrix full_range{0, 65536, 91881, 22554, 46802, 116130};

}  // namespace detect::io::codec
