// Random crops of a shard's images, with their objects.
#pragma once

#include "core/train/dense/affine.hpp"
#include "core/train/dense/backend.hpp"
#include "core/train/dense/image_shard.hpp"
#include "core/train/random.hpp"

namespace detect::train::dense {

struct SamplingConfig {
  int crop_size = 256;
  float scale = 1;  ///< The model's.
  /// Objects are zoomed to all sizes that a level can have, not only to about those in the labels.
  bool has_all_sizes = false;
  bool mirror = false;
  float max_angle = 0;             ///< In degrees.
  bool is_mostly_upright = false;  ///< Otherwise angles are uniform up to `max_angle`.
  int face_class_index = -1;       ///< The class that gets masks.
  std::vector<int> flip_indices;
  uint64_t seed = 1;

  /// The finest octave that any crop reads.
  int get_first_octave() const;
};

enum class BatchPurpose : uint8_t { proposer, verifier, calibration };

class CropSampler {
 public:
  /// `shard` outlives the sampler.
  CropSampler(const ImageShard& shard, SamplingConfig config);

  /// The result depends only on the arguments, the shard and the configuration. Any thread may call it.
  Batch make_batch(BatchPurpose purpose, int step, int crop_count) const;

 private:
  struct ObjectIndex {
    size_t image_index;
    size_t object_index;
  };

  /// Which part of which image a crop shows.
  struct Framing {
    size_t image_index = 0;
    const AnnotatedObject* subject = nullptr;  ///< Null for a crop of background.
    float zoom = 1;
    Affine image_to_crop{};
    /// Where the simulated image ends, in the crop. The pixels at that edge repeat.
    float right = 0, bottom = 0;
    bool is_truncated = false;
  };

  Framing draw_framing(Random& random) const;
  float draw_zoom(float object_size, Random& random) const;
  float draw_angle(Random& random) const;
  void truncate_subject(Framing& framing, Random& random) const;
  void add_crop(BatchPurpose purpose, Random& random, Batch& batch) const;
  void add_occluders(const Framing& framing, Random& random, Crop& crop) const;
  void add_objects(const Framing& framing, bool clips_boxes, Batch& batch) const;

  const ImageShard& shard_;
  SamplingConfig config_;
  std::vector<ObjectIndex> objects_;
  std::vector<double> cumulative_weights_;  ///< For each of `objects_`.
  std::vector<size_t> background_indices_;
};

}  // namespace detect::train::dense
