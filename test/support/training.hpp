// A synthetic object, and a training run on it that takes a fraction of a second.
#pragma once

#include "core/train/boosting/stage_trainer.hpp"

namespace detect::test {

/// A random crop of the cat image, with a ringed cross in `box`.
train::AnnotatedImage make_badge_image(unsigned seed, const Rect& box);

/// 30 such images, all in memory. `pool` must outlive the result.
train::Dataset make_badge_dataset(ThreadPool& pool);

/// The state after `stage_count` more stages.
train::State add_stages(const train::StageTrainer& trainer, train::State state, int stage_count);

/// A cascade of `stage_count` stages for the badge.
cascade::Cascade train_badge_cascade(cascade::FeatureKind kind, int stage_count,
                                     const train::MakeBackend& make_backend, ThreadPool& pool);

train::MakeBackend make_cpu_backend_factory(ThreadPool& pool);

}  // namespace detect::test
