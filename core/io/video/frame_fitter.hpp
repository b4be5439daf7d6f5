#pragma once

#include <string>
#include <vector>

#include "core/io/image/video_frame.hpp"

namespace detect::io::video {

/// Converts frames to the one size, layout, range and matrix of an output video. Those of the source may
/// change, as in a recorded call.
class FrameFitter {
 public:
  /// The output has the colors of `first`, and the size of its stream's largest frame if that is known.
  FrameFitter(const VideoFrame& first, const PlaneLayout& layout);

  const FrameGeometry& get_geometry() const { return geometry_; }
  const PlaneLayout& get_layout() const { return layout_; }

  /// Returns the frame's planes if they fit, and otherwise a converted copy that is valid until the next
  /// call. Another aspect ratio gets black bars.
  const VideoFrame::Planes& fit_frame(const VideoFrame& frame);
  /// One warning for each kind of loss so far.
  std::vector<std::string> list_warnings() const;

 private:
  bool has_other_matrix(const VideoFrame& frame) const;
  template <class Sample>
  std::vector<Raster<Sample>> convert_planes(const VideoFrame& frame) const;

  FrameGeometry geometry_;
  PlaneLayout layout_;
  VideoColors colors_;
  VideoFrame::Planes converted_planes_;
  bool has_downscaled_ = false;
  bool has_color_change_ = false;
};

}  // namespace detect::io::video
