// The batches of a training. It keeps the shard that a step needs on the back end.
#pragma once

#include <future>

#include "core/train/dense/plan.hpp"

namespace detect::train::dense {

class BatchSource {
 public:
  /// The arguments outlive it.
  BatchSource(const DatasetSplit& split, const SamplingConfig& config, TrainingBackend& backend,
              ThreadPool& pool);
  ~BatchSource();

  /// The batch stays valid until the next call. The steps after `step` are prepared meanwhile.
  const Batch& get_batch(const NetworkPlan& plan, int step);
  /// From the shard of the last `get_batch`.
  Batch make_calibration_batch(const NetworkPlan& plan, int index) const;

 private:
  /// The batches of consecutive steps that read the same shard.
  struct Chunk {
    const NetworkPlan* plan = nullptr;
    int first_step = 0;
    std::vector<Batch> batches;

    int get_end_step() const { return first_step + static_cast<int>(batches.size()); }
    bool contains(const NetworkPlan& other_plan, int step) const {
      return plan == &other_plan && step >= first_step && step < get_end_step();
    }
  };

  size_t get_shard_index(const NetworkPlan& plan, int step) const;
  void load_shard(size_t index);
  Chunk make_chunk(const NetworkPlan& plan, int first_step) const;

  const DatasetSplit& split_;
  const SamplingConfig& config_;
  TrainingBackend& backend_;
  ThreadPool& pool_;
  std::vector<IndexRange> ranges_;
  size_t shard_index_ = 0;
  std::optional<ImageShard> shard_;
  std::optional<CropSampler> sampler_;
  Chunk chunk_;
  std::future<Chunk> next_chunk_;  ///< Last, so that its thread ends before the other members do.
};

}  // namespace detect::train::dense
