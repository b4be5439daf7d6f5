// A graph as JSON, with the tensors `NAME.INDEX.weight` and `NAME.INDEX.bias` for each convolution.
#pragma once

#include <string>

#include "core/model/safetensors/container.hpp"
#include "core/nn/graph.hpp"

namespace detect::model {

/// What a graph must be.
struct GraphRequirements {
  nn::TensorShape input;
  /// Whether it is a proposer's, which runs on inputs of any size. Otherwise it is a chain that ends in one
  /// position.
  bool is_fully_convolutional = false;
  int64_t max_multiply_adds = 0;
  int class_count = 0;
  int keypoint_count = 0;
};

/// Reads `nodes` and `heads` of `field`, and validates them. Throws `bad_cascade`.
nn::Graph read_graph(const JsonField& field, const std::string& name, const TensorReader& tensors,
                     const GraphRequirements& requirements);

/// Returns an object with `nodes` and `heads`.
nlohmann::json write_graph(const nn::Graph& graph, const std::string& name, TensorWriter& tensors);

}  // namespace detect::model
