#pragma once

#include "engine/training/train_model.hpp"

namespace detect::engine {

/// `train_model` for a cascade: the stages, the verifier's networks, and the validation.
void train_cascade(TrainingJob job, TrainingObserver& observer, io::FileWriter& files, ThreadPool& pool);

}  // namespace detect::engine
