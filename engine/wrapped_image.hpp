#pragma once

#include "core/image/input_image.hpp"

namespace detect::engine {

/// A copy of a 360-degree image, extended on each side by columns from the opposite one. It has every object
/// of up to 90 degrees in one piece.
class WrappedImage {
 public:
  /// `source` is not empty.
  WrappedImage(const InputImage& source, const Allocate& allocate);

  /// The number of columns on each side.
  int get_margin() const { return margin_; }
  InputImage get_planes() const { return {luma_.view(), cb_.view(), cr_.view()}; }

 private:
  int margin_;
  Image luma_;
  Image cb_;
  Image cr_;
};

}  // namespace detect::engine
