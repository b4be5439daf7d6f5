#pragma once

#include <vector>

#include "core/train/dataset/object_crop.hpp"

namespace detect::train {

/// The positives or negatives of a network. Hard examples are sampled more often, and kept longer.
class HardExamplePool {
 public:
  size_t size() const { return crops_.size(); }
  const ObjectCrop& operator[](size_t index) const { return crops_[index]; }

  /// Drops the easiest examples until the rest fit in `max_bytes`.
  void prune(size_t max_bytes);
  void add(ObjectCrop crop);

  /// Tournament selection: the hardest of `rival_count + 1` random examples.
  size_t sample(int rival_count, Random& random) const;
  /// Updates the moving average of an example's `error`, which is in [0, 1].
  void update_hardness(size_t index, float error) { hardness_[index] += (error - hardness_[index]) / 2; }

  static size_t get_byte_count(const ObjectCrop& crop) { return crop.pixels.bytes().size() + 128; }

 private:
  std::vector<ObjectCrop> crops_;
  std::vector<float> hardness_;
};

}  // namespace detect::train
