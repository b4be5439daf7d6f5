// From the boxes of a label file to boxes in the upright picture, once that has been decoded.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/io/annotations/labels.hpp"

namespace detect::io {

/// Boxes that were left out.
struct BadBoxes {
  int64_t no_area = 0;
  int64_t outside = 0;  ///< Wholly outside their image.
  std::string first;    ///< Where the first of them is written.

  int64_t count() const { return no_area + outside; }
  BadBoxes& operator+=(const BadBoxes& other);
  /// One line for the user. Only if there are any.
  std::string text() const;
};

/// The boxes of one image, in its upright pixels. They may reach past its edge.
struct PlacedBoxes {
  std::vector<BoxF> objects;
  std::vector<BoxF> ignored;
  BadBoxes bad;

  /// Adds an upright box of an image of `size`, or counts it in `bad`. `origin` names its label file.
  void add(const BoxF& box, bool is_ignored, Size size, const std::string& origin);
};

/// Maps the coordinates of one image's labels to its upright pixels.
class LabelTransform {
 public:
  /// `size` is that of the upright image, and `orientation` the Exif value that made it so. Throws
  /// `bad_region` if the labels are unusable, are for an image of another size, or leave their orientation
  /// open.
  LabelTransform(const LabelledImage& image, Size size, int orientation);

  BoxF to_upright(const BoxF& box) const;
  LabeledKeypoint to_upright(const LabeledKeypoint& keypoint) const;

 private:
  BoxF to_pixels(const BoxF& box) const;

  bool is_normalized_;
  int orientation_ = 1;  ///< What is still to be applied to the labels.
  Size size_;            ///< Of the pixels that they refer to.
};

/// All of `image.boxes` in their order, the bad ones too. The arguments and errors are `LabelTransform`'s.
std::vector<BoxF> upright_boxes(const LabelledImage& image, Size size, int orientation);

/// The same, sorted into objects, ignored regions and bad boxes.
PlacedBoxes place_boxes(const LabelledImage& image, Size size, int orientation);

}  // namespace detect::io
