// The models that are compiled into the program.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/model.hpp"

namespace detect::model {

struct BundledModel {
  std::string_view name;
  std::string_view file_name;
  std::string_view description;
  std::string_view own_label;  ///< Empty for OpenCV's cascades, which are labeled as the user names them.

  bool is_from_opencv() const { return own_label.empty(); }
  std::string_view file_stem() const { return file_name.substr(0, file_name.find('.')); }
  std::string get_label(std::string_view requested_name) const {
    return std::string(is_from_opencv() ? requested_name : own_label);
  }
  std::string_view content() const;
  Model load() const;
};

std::span<const BundledModel> get_bundled_models();

/// By its short name or by OpenCV's, with or without "haarcascade_" or "lbpcascade_", in any letter case.
const BundledModel* find_bundled(std::string_view name);

/// The objects that `--find` takes, separated by commas.
std::string list_objects();

/// Adds to `names` the most accurate bundled model for `object`, unless it is
/// there already. Throws `bad_argument`.
void add_object_model(std::string_view object, std::vector<std::string>& names);

/// The name most like a mistyped one, or an empty one if none is close.
std::string suggest_bundled(std::string_view name);

/// One bundled cascade over the image at one angle.
struct EnsemblePass {
  std::string_view name;
  bool is_mirrored = false;
  double angle = 0;
  double weight = 1;
  // See `search::ScaleSelection`.
  double min_scale = 1;
  int scale_stride = 1;
  int scale_phase = 0;
};

/// The passes that `--thorough` makes in place of one bundled cascade's. See `engine::LabelGroup` for the
/// numbers.
struct Ensemble {
  std::string_view name;
  std::span<const EnsemblePass> passes;
  double votes_per_neighbor = 1;
  double small_vote_weight = 1;
  double margin = 0;
  double other_angle_weight = 1;  ///< Of the passes at the angles that the user adds.
};

/// The ensemble of the bundled cascade that equals `model`, or null.
const Ensemble* find_ensemble(const Model& model);

}  // namespace detect::model
