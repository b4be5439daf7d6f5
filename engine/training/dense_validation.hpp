#pragma once

#include "core/evaluation/evaluator.hpp"
#include "core/train/dense/dataset.hpp"

namespace detect::engine {

struct DenseValidation {
  double min_score = 0;               ///< The threshold with about the highest F1 over all classes.
  evaluation::Report report;          ///< At `min_score`.
  bool uses_training_images = false;  ///< The validation split has no objects.
};

/// Detects as `detect evaluate` does with no options. It uses the CPU, since all devices give the same boxes
/// and the split is small.
DenseValidation validate_dense_model(const model::Model& model, const train::dense::Dataset& dataset,
                                     ThreadPool& pool);

}  // namespace detect::engine
