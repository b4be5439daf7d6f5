// What a model file holds, as plain data.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/cascade/cascade.hpp"
#include "core/image/input_image.hpp"
#include "core/nn/graph.hpp"

namespace detect::model {

/// The scan of a cascade whose windows go on to a verifier.
struct VerifiedScanSpec {
  /// How many of the cascade's stages run. The later ones are for programs that know no verifier.
  int stage_count = 0;
  /// Large scales have few windows. They run one stage fewer each time that the window's area doubles, down
  /// to this.
  int min_stage_count = 0;
  double first_scale = 1;
  double scale_factor = 1.25;
  Size object_size;  ///< Of the box in the center of the window, in 16ths of the window's pixels.

  bool operator==(const VerifiedScanSpec&) const = default;
};

struct CascadeProposer {
  cascade::Cascade cascade;
  std::optional<VerifiedScanSpec> verified_scan;

  bool operator==(const CascadeProposer&) const = default;
};

/// A fully convolutional network whose cells propose boxes. docs/dense.md defines the members.
struct DenseProposer {
  /// Its input is 8x8 positions of 24 channels. Each output tensor has a box head, a class head, and a
  /// keypoint head if the model has keypoints.
  nn::Graph graph;
  double scale = 1;  ///< The first level's size over the image's.
  double level_ratio = 4;
  int min_size = 32;  ///< In pixels of a level.
  int max_size = 202;
  int min_proposal_logit = -814;  ///< A probability of 0.04, in `nn::kLogitUnit`s.
  int min_verified_logit = -355;  ///< 0.2.
  int nms_iou_percent = 40;

  bool operator==(const DenseProposer&) const = default;
};

enum class PatchFormat : uint8_t {
  luma_2x2,   ///< It has the box's aspect ratio, and each 2x2 pixels are one position of 4 channels.
  color_4x4,  ///< It is square in the image, and each 4x4 pixels are one position of 24 channels.
};

/// The part of the image around a box that a verifier's network sees.
struct PatchSpec {
  int size = 0;      ///< Its width and height in pixels.
  int context = 16;  ///< Its extent over the box's, in 16ths.
  PatchFormat format = PatchFormat::luma_2x2;

  nn::TensorShape tensor_shape() const {
    return format == PatchFormat::luma_2x2 ? nn::TensorShape{size / 2, size / 2, 4}
                                           : nn::TensorShape{size / 4, size / 4, 24};
  }
  bool operator==(const PatchSpec&) const = default;
};

struct VerifierStage {
  PatchSpec patch;
  nn::Graph graph;  ///< A chain of convolutions that ends in one position.
  // These two apply after a cascade.
  int threshold = 0;    ///< The lowest logit that passes.
  int score_carry = 0;  ///< The fraction of the previous score that is added to the logit, in 16ths.

  bool operator==(const VerifierStage&) const = default;
};

struct KeypointSpec {
  std::vector<std::string> names;
  std::vector<int> flip_indices;  ///< For each keypoint, the one that it becomes in a mirror image.

  bool operator==(const KeypointSpec&) const = default;
};

struct SearchDefaults {
  std::optional<double> min_score;  ///< Boxes below it are weak. A plain cascade has none.

  bool operator==(const SearchDefaults&) const = default;
};

struct Model {
  InputSpec input = InputSpec::luma;
  std::vector<std::string> class_names;  ///< Empty for a cascade, which is labeled by its file name.
  std::variant<CascadeProposer, DenseProposer> proposer;
  /// Each stage sees the box as the one before corrected it. A dense model has at most one.
  std::vector<VerifierStage> verifier;
  KeypointSpec keypoints;
  SearchDefaults defaults;

  static Model from_cascade(cascade::Cascade cascade) {
    return {.proposer = CascadeProposer{std::move(cascade)}};
  }

  /// Null for a cascade.
  const DenseProposer* dense() const { return std::get_if<DenseProposer>(&proposer); }
  // These throw for a dense model.
  const cascade::Cascade& cascade() const { return std::get<CascadeProposer>(proposer).cascade; }
  cascade::Cascade& cascade() { return std::get<CascadeProposer>(proposer).cascade; }
  const std::optional<VerifiedScanSpec>& verified_scan() const {
    return std::get<CascadeProposer>(proposer).verified_scan;
  }
  std::optional<VerifiedScanSpec>& verified_scan() {
    return std::get<CascadeProposer>(proposer).verified_scan;
  }

  bool operator==(const Model&) const = default;
};

}  // namespace detect::model
