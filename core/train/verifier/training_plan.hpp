// The architectures and training schedules of a verifier's networks. None depends on time or on the hardware.
#pragma once

#include <vector>

#include "core/train/dataset/dataset.hpp"

namespace detect::train {

/// The maximum offset of a candidate box from its object, in fractions of its size.
struct BoxJitter {
  double shift = 0;
  double size = 0;
  bool is_reshaped = true;  ///< Whether its aspect ratio may differ from the window's.
};

struct NetworkTrainingConfig {
  model::VerifierStage network;  ///< Shapes only.
  BoxJitter box_jitter;
  /// The fraction of its input negatives that may pass. Unset for the last network, whose score decides.
  std::optional<double> target_false_positive_rate;

  size_t round_count = 0;  ///< Each round begins by mining new negatives.
  size_t views_per_round = 0;
  size_t batches_per_round = 0;
  size_t block_count = 0;  ///< In a batch.
  size_t pool_bytes = 0;   ///< The memory limit of the negative pool.

  size_t step_count() const { return round_count * batches_per_round; }
};

/// The work that the training of one network takes.
struct NetworkWork {
  size_t step_count = 0;
  size_t view_count = 0;  ///< Searched for negatives and for the threshold.
  double seconds_per_step = 0;
};

/// The part of a `NetworkWork` that is finished.
struct NetworkProgress {
  size_t step_count = 0;
  size_t view_count = 0;
};

struct HiddenLayerSpec {
  int kernel_size;
  int stride;
  int channel_count;
};

/// A verifier stage without weights, for patches of `size` pixels that span `context` times their box.
model::VerifierStage make_network(int size, double context, std::initializer_list<HiddenLayerSpec> hidden);

std::vector<NetworkTrainingConfig> plan_network_training(const Dataset& dataset, const Options& options);

/// A verifier without networks that follows the first `stage_count` stages.
void add_empty_verifier(model::Model& model, const WindowGeometry& geometry, int stage_count);

}  // namespace detect::train
