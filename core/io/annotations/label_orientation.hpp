// Whether the labels of an image with an Exif orientation refer to its stored or to its upright pixels.
#pragma once

#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "core/io/annotations/labels.hpp"

namespace detect::io {

/// What label files show about the tool that wrote them. Only a non-square image whose orientation swaps
/// its axes is evidence.
struct OrientationEvidence {
  bool has_upright_size = false;
  bool has_stored_size = false;
  // With the stored size: a box is centered inside only this frame.
  bool has_upright_box = false;
  bool has_stored_box = false;

  /// `max_center` has the largest x and the largest y of the centers of an image's boxes.
  void add_image(Size labeled_size, PointF max_center, Size stored_size, int orientation);
  /// `unspecified` if the evidence is missing or contradictory.
  LabelOrientation infer_orientation() const;
};

/// The evidence in all labels of one format. The first query reads the headers of their JPEG files.
class OrientationSurvey {
 public:
  void add_image(const LabelledImage& image);
  /// Thread-safe.
  const OrientationEvidence& get_evidence() const;

 private:
  struct Entry {
    std::string file;
    Size labeled_size;
    PointF max_center;
  };

  std::vector<Entry> entries_;
  mutable std::once_flag is_surveyed_;
  mutable OrientationEvidence evidence_;
};

/// Applies `--label-orientation` to `images`. If that is `unspecified`, gives them their survey.
void assign_label_orientation(std::span<LabelledImage> images, LabelOrientation requested);

/// Converts between the stored and the upright size.
inline Size to_oriented_size(Size size, int orientation) {
  return orientation >= 5 ? Size{size.height, size.width} : size;
}

/// `size` is that of the upright image. Throws `bad_region` if the labels are for an image of another size,
/// or leave the answer open.
bool uses_stored_coordinates(const LabelledImage& image, Size size, int orientation);

}  // namespace detect::io
