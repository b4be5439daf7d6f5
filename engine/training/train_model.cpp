#include "engine/training/train_model.hpp"

#include "engine/training/train_cascade.hpp"
#include "engine/training/train_dense.hpp"

namespace detect::engine {

void train_model(TrainingJob job, TrainingObserver& observer, io::FileWriter& files, ThreadPool& pool) {
  const auto train = job.dense ? train_dense : train_cascade;
  train(std::move(job), observer, files, pool);
}

}  // namespace detect::engine
