#pragma once

#include "core/image/input_image.hpp"

namespace detect {

/// A caller's pixels in any layout. The steps are in bytes, and may be 0 or negative.
struct StridedPixels {
  const uint8_t* data = nullptr;
  Size size;
  int channels = 1;  ///< 1, 3, or 4 with an alpha channel that is ignored.
  ptrdiff_t row_step = 0;
  ptrdiff_t pixel_step = 1;
  ptrdiff_t channel_step = 1;
  bool is_bgr = false;
};

/// The planes that a detector reads. Gray rows without gaps are not copied, and must outlive this object.
class InputPlanes {
 public:
  InputPlanes(const StridedPixels& pixels, InputSpec spec);
  const InputImage& view() const { return view_; }

 private:
  Image luma_;
  Image cb_;
  Image cr_;
  InputImage view_;
};

}  // namespace detect
