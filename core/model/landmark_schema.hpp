#pragma once

#include <map>
#include <string>

#include "core/model/model.hpp"

namespace detect::model {

/// The landmarks that the boxes of a run can have. It is empty without `--landmarks`.
struct LandmarkSchema {
  std::map<std::string, KeypointSpec> by_label;

  /// The one with the most keypoints, which sets the columns of a table.
  KeypointSpec get_largest() const {
    KeypointSpec largest;
    for (const auto& [label, spec] : by_label) {
      if (spec.names.size() > largest.names.size()) largest = spec;
    }
    return largest;
  }
};

}  // namespace detect::model
