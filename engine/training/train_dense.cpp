#include "engine/training/train_dense.hpp"

#include <filesystem>

#include "cl/train/dense/opencl_training_backend.hpp"
#include "core/base/stopwatch.hpp"
#include "core/model/safetensors.hpp"
#include "core/train/dense/cpu/cpu_backend.hpp"
#include "core/train/dense/examples.hpp"
#include "engine/training/checkpoint_store.hpp"

namespace detect::engine {

namespace {

/// Moves the images out of the job's manifest.
train::dense::Dataset load_dense_dataset(TrainingJob& job, TrainingObserver& observer, ThreadPool& pool) {
  train::DatasetManifest& manifest = job.manifest;
  const bool has_examples = !manifest.object_images.empty() || !manifest.vec_files.empty();
  check_argument(!has_examples || manifest.classes.size() <= 1,
                 "--examples shows one class, and the labels have {}; name it with --class",
                 manifest.classes.size());
  // Like a cascade, a model of examples alone is labeled by its file name.
  if (has_examples && manifest.classes.empty())
    manifest.classes = {{std::filesystem::path(job.output_path).stem()}};
  const size_t image_count = manifest.images.size() + manifest.object_images.size();
  size_t loaded_count = 0;
  const auto on_image = [&] { observer.on_image_loaded(++loaded_count, image_count); };
  train::dense::Dataset dataset = train::dense::load_dataset(std::move(manifest.images), manifest.classes,
                                                             job.options.seed, pool, on_image);
  if (has_examples) train::dense::add_example_composites(manifest, job.options, pool, on_image, dataset);
  return dataset;
}

}  // namespace

void train_dense(TrainingJob job, TrainingObserver& observer, io::FileWriter& files, ThreadPool& pool) {
  namespace dense = train::dense;
  const Stopwatch since_start;
  CheckpointStore store(job, files);
  BackendFactory backends(job.device.choice, pool, job.device.log);

  const dense::Dataset dataset = load_dense_dataset(job, observer, pool);

  const dense::TrainingPlan plan = dense::make_plan(dataset, job.options, job.dense.value());
  store.begin(dataset.checksum);
  dense::TrainingState state;
  if (!store.get_dense_state().empty()) {
    state = dense::parse_state(plan, store.get_dense_state()).value_or(state);
    if (state.empty())
      store.fail_to_resume("the checkpoint's networks or step counts differ from this run's");
  }
  observer.on_dense_start(dataset, plan, state);

  const dense::LoopCallbacks callbacks = {
      [&](const dense::Progress& progress) { observer.on_dense_progress(progress); },
      [&](const dense::TrainingState& current) { store.save_dense(dense::serialize_state(plan, current)); },
      [&] { return job.time_limit_seconds && since_start.seconds() >= *job.time_limit_seconds; }};
  const std::shared_ptr<opencl::Context> device = backends.device();
  auto backend = device ? opencl::make_opencl_training_backend(device) : dense::make_cpu_backend(pool);
  if (!dense::run_training(dataset, plan, *backend, pool, callbacks, state))
    return observer.on_time_limit_reached();
  backend.reset();

  model::Model model = dense::make_model(dataset, plan, state);
  const DenseValidation validation = validate_dense_model(model, dataset, pool);
  model.defaults.min_score = validation.min_score;
  store.complete_dense(model::serialize_safetensors(model));
  observer.on_dense_trained(dataset, model, validation);
}

}  // namespace detect::engine
