#pragma once

#include "core/image/image.hpp"

namespace detect::io::codec {

/// What becomes of a frame's place before the next frame is drawn.
enum class Disposal { keep, clear, restore };

struct Placement {
  Rect place;          ///< What lies outside the canvas is left out.
  bool blends = true;  ///< The frame lies over what is there, instead of replacing it.
  Disposal disposal = Disposal::keep;
};

/// The RGBA picture that the frames of a GIF, an APNG or a WebP are drawn on. It starts transparent.
template <class Sample>
class Canvas {
 public:
  /// Allocates nothing until the first frame.
  explicit Canvas(Size size) : size_(size) {}
  /// The most memory that it takes.
  size_t bytes() const { return 2 * 4 * sizeof(Sample) * size_.area(); }

  void begin_frame(const Placement& placement);
  /// Row `y` of the frame, in RGBA.
  void draw_row(int y, const Sample* row);
  View<Sample> view() { return pixels_.view(); }

 private:
  void dispose();

  Size size_;
  Raster<Sample> pixels_;
  Raster<Sample> covered_;  ///< What lay under a frame that is to be restored.
  Placement frame_;
};

}  // namespace detect::io::codec
