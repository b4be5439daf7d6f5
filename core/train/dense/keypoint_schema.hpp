#pragma once

#include <span>

#include "core/io/annotations/labels.hpp"
#include "core/model/model.hpp"

namespace detect::train::dense {

/// One list of keypoints for all classes. Those with the same name are the same keypoint.
struct KeypointSchema {
  model::KeypointSpec spec;
  std::vector<std::vector<int>> indices;  ///< For each class, the index in `spec` of each of its keypoints.
};

/// A keypoint flips to the one that its class's labels say, or else to the one whose name has left and right
/// exchanged. Keypoints that have no name get their index as one. A class whose boxes have no labeled
/// keypoint adds none.
KeypointSchema make_keypoint_schema(std::span<const io::LabelledImage> images,
                                    std::span<const io::LabelClass> classes);

}  // namespace detect::train::dense
