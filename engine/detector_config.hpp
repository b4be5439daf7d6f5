// The passes that are made over an image, and the label that each contributes to.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/landmark_schema.hpp"
#include "core/model/load.hpp"
#include "engine/options.hpp"

namespace detect::engine {

/// One model over the image at one angle.
struct Pass {
  int model_index = 0;
  double angle = 0;
  double weight = 1;  ///< Of each of its windows or candidates in the score.
  // For a cascade.
  search::ScaleSelection scales;
  // For a dense model.
  int class_index = 0;
  search::DensePass dense_pass;
  /// An object's score is the mean of this many of its best scores in the model's passes at this angle.
  int averaged_pass_count = 1;
};

/// A label, and the passes whose results are pooled for it.
struct LabelGroup {
  std::string label;
  std::vector<Pass> passes;
  int model_count = 0;  ///< The number of models that the user gave this label.

  // For plain cascades; see `postprocess::GroupingOptions`.
  double votes_per_neighbor = 0;
  bool is_weighted = false;
  /// Below scale 2 a scan has a quarter of the windows, so a small object gets fewer votes. This compensates.
  double small_vote_weight = 1;

  double margin = 0;            ///< `PlanOptions::margin`, as a fraction of the image's shorter side.
  double min_score = 1;         ///< The lowest default of its models that have one.
  double recall_min_score = 1;  ///< The same with `prefer_recall`.
  bool reports_angles = false;
};

struct DetectorConfig {
  /// With `enclosing`, the `requested` models search only within what that model finds. Throws
  /// `bad_argument`.
  static DetectorConfig make(std::span<const model::LoadedModel> requested,
                             const model::LoadedModel* enclosing, const DetectionOptions& options);

  /// Each once, the enclosing model's first.
  std::vector<std::string> labels() const;

  /// By label, the score from which a single box is evidence of an object: the default minimum of its
  /// models, or the minimum in `options` if that is lower.
  std::map<std::string, double> get_confident_scores(const DetectionOptions& options) const;

  /// Whether a network scores the boxes of some model.
  bool has_network() const;

  InputSpec input_spec() const;

  std::shared_ptr<const std::vector<model::Model>> models;
  std::vector<LabelGroup> groups;
  std::vector<LabelGroup> enclosing_groups;
  model::LandmarkSchema landmarks;
};

/// The name of the bundled model that runs if the user names none.
std::string_view get_default_model_name(search::Pyramid pyramid);

}  // namespace detect::engine
