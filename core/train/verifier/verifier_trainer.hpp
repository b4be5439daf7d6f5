// Trains a verifier one network at a time. Each network's negatives are the false positives of its
// predecessors.
#pragma once

#include "core/train/nn/network_trainer.hpp"
#include "core/train/verifier/hard_example_pool.hpp"
#include "core/train/verifier/hard_negative_miner.hpp"
#include "core/train/verifier/training_plan.hpp"

namespace detect::train {

class VerifierTrainer {
 public:
  /// Called from the thread of `add_network` after each step and each search. It may throw.
  using ProgressCallback = std::function<void(const NetworkProgress&)>;

  VerifierTrainer(const Dataset& dataset, const Options& options, MakeBackend make_backend,
                  neural::MakeBackprop make_backprop, ThreadPool& pool);

  const std::vector<NetworkTrainingConfig>& configs() const { return configs_; }

  /// The work of each network. It times a few training steps of those that `state` does not have yet.
  std::vector<NetworkWork> measure_work(const State& state) const;

  /// Requires complete stages. Returns false, and adds no network, if the verifier is complete.
  bool add_network(State& state, const ProgressCallback& on_progress) const;

 private:
  struct NetworkTrainingState;
  /// Its positives are the first `crop_count` crops of the dataset, and it has no negatives.
  NetworkTrainingState make_training_state(size_t network_index, size_t crop_count) const;
  double measure_step_seconds(size_t network_index) const;
  /// The views on which the threshold of a network is calibrated.
  size_t count_calibration_views(size_t network_index) const;
  /// Returns the network without a threshold, or nothing if mining finds no negatives.
  std::optional<model::VerifierStage> train_network(const model::Model& partial_model, uint64_t& view_count,
                                                    const ProgressCallback& on_progress) const;
  void refill_negatives(NetworkTrainingState& state, const HardNegativeMiner& miner,
                        uint64_t& view_count) const;
  void train_steps(NetworkTrainingState& state, size_t step_count, const ProgressCallback& on_progress) const;
  int calibrate_threshold(model::Model model, double target_false_positive_rate, uint64_t view_count) const;

  const Dataset& dataset_;
  const Options& options_;
  MakeBackend make_backend_;
  neural::MakeBackprop make_backprop_;
  ThreadPool& pool_;
  std::vector<NetworkTrainingConfig> configs_;
};

}  // namespace detect::train
