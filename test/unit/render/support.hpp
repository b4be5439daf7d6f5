// What the tests of all pictures share.
#pragma once

#include <climits>
#include <vector>

#include "core/postprocess/detection.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {

inline Image flat_image(Size size, int channels, uint8_t value) {
  Image image(size, channels);
  std::ranges::fill(image.bytes(), value);
  return image;
}

/// The smallest rectangle around the pixels that differ.
inline Rect changed_part(const Image& a, const Image& b) {
  int left = INT_MAX;
  int top = INT_MAX;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < a.height(); ++y) {
    for (int i = 0; i < a.width() * a.channels(); ++i) {
      if (a.row(y)[i] == b.row(y)[i]) continue;
      left = std::min(left, i / a.channels());
      top = std::min(top, y);
      right = std::max(right, i / a.channels() + 1);
      bottom = y + 1;
    }
  }
  return right == 0 ? Rect{} : Rect{left, top, right - left, bottom - top};
}

/// Boxes that hold nothing of a small image.
inline std::vector<postprocess::Detection> stray_boxes() {
  return {{{5000, 5000, 9, 9}},      {{-900, 3, 20, 20}},  {{3, 3, 0, 0}},
          {{9, 9, -5, -5}},          {{9, 9, INT_MIN, 5}}, {{INT_MAX, INT_MAX, 1000, 1000}},
          {{INT_MIN, INT_MIN, 9, 9}}};
}

constexpr Rect kHugeBox = {-1'000'000'000, -1'000'000'000, INT_MAX, INT_MAX};

}  // namespace detect::test
