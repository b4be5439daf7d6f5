#pragma once

#include "cl/dense/dense_layout.h"
#include "cl/nn/graph_runner.hpp"
#include "core/search/dense.hpp"

namespace detect::opencl {

/// The OpenCL C that all programs of dense models begin with.
std::string get_dense_prelude();

/// A dense model's proposer as a device holds it. Streams share it. The `model` outlives it.
struct DeviceDenseModel {
  DeviceDenseModel(Context& context, const model::Model& model, const Tuning& tuning);

  layout::DenseThresholds thresholds;
  std::vector<search::OutputLayout> outputs;
  int tile_halo;
  Program program;  ///< The kernels before and after the graph. They are the same for all models.
  GraphProgram graph;
  int verifier_output_count = 0;
};

}  // namespace detect::opencl
