// From a dense model's candidates to detections. docs/dense.md specifies the steps.
#pragma once

#include <vector>

#include "core/postprocess/detection.hpp"
#include "core/search/plan.hpp"

namespace detect::postprocess {

/// A dense model's candidate with the verifier's outputs applied, in the image's coordinates.
struct ScoredBox {
  BoxF box;
  double score = 0;
  int class_index = 0;
  int neighbor_count = 0;
  double angle = 0;
  search::DensePass pass;
  std::vector<PointF> keypoints;
};

/// `plan` is the one that gave `candidate`.
ScoredBox score_candidate(const search::DenseCandidate& candidate, const model::Model& model,
                          const search::Plan& plan);

/// Greedy non-maximum suppression within each class.
std::vector<ScoredBox> apply_greedy_nms(std::vector<ScoredBox> boxes, int iou_percent);

/// Test-time augmentation. Each box that greedy suppression retains becomes the mean of the best boxes of up
/// to `pass_count` passes, among itself and those that it suppresses. A pass that lacks one counts as a score
/// of 0.
std::vector<ScoredBox> average_passes(std::vector<ScoredBox> boxes, int iou_percent, int pass_count);

/// It has no label yet, and is not clipped.
Detection to_detection(ScoredBox scored);

}  // namespace detect::postprocess
