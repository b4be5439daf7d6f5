#pragma once

#include "engine/training/train_model.hpp"

namespace detect::engine {

/// `train_model` for a dense model.
void train_dense(TrainingJob job, TrainingObserver& observer, io::FileWriter& files, ThreadPool& pool);

}  // namespace detect::engine
