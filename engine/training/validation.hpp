// Evaluates a trained cascade on its validation split.
#pragma once

#include <string>

#include "core/evaluation/evaluator.hpp"
#include "core/train/boosting/negative_miner.hpp"

namespace detect::engine {

struct ValidationResult {
  evaluation::Report report;
  double min_score = 0;  ///< For a model with a verifier: the selected threshold, which `report` uses.
  size_t image_count = 0;
  size_t composite_count = 0;        ///< Synthetic images, each of a validation crop on a background.
  bool is_on_training_data = false;  ///< Set if the validation split has no objects.
  /// The file and box of the strongest false positive, if it outscores half of the true positives.
  std::string unlabeled_object_hint;
};

/// The count of images that `validate_cascade` searches on the validation split.
size_t count_validation_images(const train::Dataset& dataset);

/// Searches with the default options, as `detect evaluate` does.
ValidationResult validate_cascade(const model::Model& model, const train::Dataset& dataset, uint64_t seed,
                                  const train::MakeBackend& make_backend);

}  // namespace detect::engine
