#include "core/train/dense/batch_source.hpp"

namespace detect::train::dense {

BatchSource::BatchSource(const DatasetSplit& split, const SamplingConfig& config, TrainingBackend& backend,
                         ThreadPool& pool)
    : split_(split),
      config_(config),
      backend_(backend),
      pool_(pool),
      ranges_(ImageShard::partition(split.annotations, config.get_first_octave(),
                                    backend.get_pixel_capacity())) {}

BatchSource::~BatchSource() {
  try {
    backend_.set_pixels({});
  } catch (
      const std::exception&) {  // NOLINT(bugprone-empty-catch): a failed device has been reported already.
  }
}

const Batch& BatchSource::get_batch(const NetworkPlan& plan, int step) {
  if (!chunk_.contains(plan, step)) {
    if (next_chunk_.valid()) chunk_ = next_chunk_.get();
    if (!chunk_.contains(plan, step)) {
      load_shard(get_shard_index(plan, step));
      chunk_ = make_chunk(plan, step);
    }
    next_chunk_ = std::async(std::launch::async, &BatchSource::make_chunk, this, std::cref(plan),
                             chunk_.get_end_step());
  }
  return chunk_.batches[step - chunk_.first_step];
}

Batch BatchSource::make_calibration_batch(const NetworkPlan& plan, int index) const {
  return sampler_.value().make_batch(BatchPurpose::calibration, index, plan.task.batch_size);
}

// The shards take turns. Loading an image costs as much as several crops, which bounds the number of rounds.
size_t BatchSource::get_shard_index(const NetworkPlan& plan, int step) const {
  const size_t crop_count = size_t{1} * plan.step_count * plan.task.batch_size;
  const size_t round_count = std::clamp<size_t>(crop_count / (8 * split_.files.size()), 1, 6);
  return step * round_count * ranges_.size() / plan.step_count % ranges_.size();
}

void BatchSource::load_shard(size_t index) {
  if (shard_ && index == shard_index_) return;
  backend_.set_pixels({});
  shard_index_ = index;
  const auto [first, count] = ranges_[index];
  shard_.emplace(std::span(split_.annotations).subspan(first, count), config_.get_first_octave());
  shard_->load(std::span(split_.files).subspan(first, count), pool_);
  sampler_.emplace(*shard_, config_);
  backend_.set_pixels(shard_->get_pixels());
}

BatchSource::Chunk BatchSource::make_chunk(const NetworkPlan& plan, int first_step) const {
  constexpr int kMaxStepCount = 64;
  int end = first_step;
  while (end < std::min(first_step + kMaxStepCount, plan.step_count) &&
         get_shard_index(plan, end) == shard_index_)
    ++end;
  Chunk chunk = {&plan, first_step, std::vector<Batch>(end - first_step)};
  const BatchPurpose purpose = plan.task.proposer ? BatchPurpose::verifier : BatchPurpose::proposer;
  pool_.parallel_for(chunk.batches.size(), [&](size_t i) {
    chunk.batches[i] =
        sampler_.value().make_batch(purpose, first_step + static_cast<int>(i), plan.task.batch_size);
  });
  return chunk;
}

}  // namespace detect::train::dense
