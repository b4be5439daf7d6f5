// The training patches of a network. Both classes get the same augmentation, or the network could classify by
// its artifacts.
#pragma once

#include "core/train/nn/loss.hpp"
#include "core/train/verifier/training_plan.hpp"

namespace detect::train {

/// Crops `box` and its context from the octave of `image` from which `network` would sample its patch.
ObjectCrop crop_for_network(const model::VerifierStage& network, ImageView image, const BoxF& box,
                            double jitter);

class SampleGenerator {
 public:
  /// The arguments must outlive it.
  SampleGenerator(const NetworkTrainingConfig& config, const WindowGeometry& geometry, const Options& options)
      : config_(config), geometry_(geometry), options_(options) {}

  /// Writes the network's input for a randomly jittered and augmented candidate on `crop`, and returns its
  /// target.
  neural::TrainingTarget generate(const ObjectCrop& crop, bool is_positive, Random& random,
                                  uint8_t* input) const;

 private:
  BoxF jitter_box(const BoxF& box, BoxJitter jitter, double aspect_weight, Random& random) const;
  /// The region of `crop` that is treated as lying inside the image.
  Rect sample_visible_region(const ObjectCrop& crop, const BoxF& object, Random& random) const;

  const NetworkTrainingConfig& config_;
  const WindowGeometry& geometry_;
  const Options& options_;
};

}  // namespace detect::train
