#include "engine/training/train_cascade.hpp"

#include <functional>

#include "cl/train/opencl_backprop.hpp"
#include "core/base/stopwatch.hpp"
#include "core/train/boosting/stage_trainer.hpp"
#include "core/train/loading/loader.hpp"
#include "core/train/nn/cpu_backprop.hpp"
#include "core/train/progress/remaining_time.hpp"
#include "core/train/verifier/verifier_trainer.hpp"
#include "engine/training/checkpoint_store.hpp"

namespace detect::engine {
namespace {

/// The cause and the remedy if not even the first stage can be trained.
std::string_view describe_first_stage_failure(train::StopReason reason) {
  if (reason == train::StopReason::no_progress)
    return "the backgrounds cannot be separated from the examples; remove the object from them, or label it "
           "there";
  if (reason == train::StopReason::positives_exhausted)
    return "too few examples have the contrast that a Haar cascade requires; add --features lbp";
  return "the images have almost no textured background; add --backgrounds with images of the scenes to be "
         "searched";
}

/// The networks are trained on the OpenCL device that `--device` names, or with `auto` on a GPU if there is
/// one.
train::neural::MakeBackprop make_backprop_factory(BackendFactory& backends, ThreadPool& pool) {
  return [&](const train::neural::ParameterLayout& layout,
             size_t block_count) -> std::unique_ptr<train::neural::Backprop> {
    if (const std::shared_ptr<opencl::Context> device = backends.device())
      return opencl::make_opencl_backprop(device, layout, block_count);
    return std::make_unique<train::neural::CpuBackprop>(layout, block_count, pool);
  };
}

/// The loops over the stages and the networks. Each iteration ends with a checkpoint.
class CascadeTrainingLoop {
 public:
  CascadeTrainingLoop(train::State& state, train::RemainingTimeEstimator estimator, CheckpointStore& store,
                      TrainingObserver& observer)
      : state_(state), estimator_(std::move(estimator)), store_(store), observer_(observer) {}

  void train_stages(const train::StageTrainer& trainer) {
    while (!state_.stop_reason) {
      state_.stop_reason = trainer.add_stage(state_, [&](size_t tree_count) {
        estimator_.record_stage_progress(tree_count, stopwatch_.lap());
        report_stage_progress(trainer.schedule().get_current(state_), tree_count);
      });
      if (state_.model.cascade().stages.empty()) {
        store_.discard();
        fail(ErrorCode::bad_argument, "{}", describe_first_stage_failure(state_.stop_reason.value()));
      }
      if (state_.stop_reason) state_.mining.negatives.truncate(0);
      store_.save(state_);
      estimator_.record_stage_end(stopwatch_.lap());
      if (!state_.stop_reason) observer_.on_stage_added(state_, estimator_.estimate_seconds());
    }
  }

  void train_networks(const train::VerifierTrainer& trainer) {
    const size_t network_count = trainer.configs().size();
    const auto on_progress = [&](const train::NetworkProgress& progress) {
      const size_t index = state_.model.verifier.size();
      estimator_.record_network_progress(progress, stopwatch_.lap());
      observer_.on_progress({TrainingProgress::Phase::network, index, network_count, progress.step_count,
                             trainer.configs()[index].step_count(), estimator_.estimate_seconds()});
    };
    while (trainer.add_network(state_, on_progress)) {
      store_.save(state_);
      estimator_.record_network_end();
      observer_.on_network_added(state_.model.verifier.size() - 1, network_count,
                                 estimator_.estimate_seconds());
    }
  }

 private:
  void report_stage_progress(const train::StageSchedule& schedule, size_t tree_count) {
    const size_t index = state_.model.cascade().stages.size();
    const bool is_mining = tree_count == 0;
    observer_.on_progress(
        {.phase = is_mining ? TrainingProgress::Phase::mining : TrainingProgress::Phase::boosting,
         .index = index,
         .completed_count = is_mining ? state_.mining.negatives.size() : tree_count,
         .total_count = is_mining ? schedule.sample_count : schedule.get_tree_count(index),
         .remaining_seconds = index > 0 ? std::optional(estimator_.estimate_seconds()) : std::nullopt});
  }

  train::State& state_;
  train::RemainingTimeEstimator estimator_;
  CheckpointStore& store_;
  TrainingObserver& observer_;
  Stopwatch stopwatch_;
};

}  // namespace

void train_cascade(TrainingJob job, TrainingObserver& observer, io::FileWriter& files, ThreadPool& pool) {
  const train::Options& options = job.options;
  CheckpointStore store(job, files);
  BackendFactory backends(job.device.choice, pool, job.device.log);
  const train::MakeBackend make_backend = std::bind_front(&BackendFactory::make_backend, &backends);

  const size_t image_count = job.manifest.images.size() + job.manifest.object_images.size();
  size_t loaded_count = 0;
  const train::Dataset dataset = train::load_dataset(
      std::move(job.manifest), options, pool, [&] { observer.on_image_loaded(++loaded_count, image_count); });
  observer.on_dataset_loaded(dataset);
  store.begin(dataset.checksum);

  const train::StageTrainer stage_trainer(dataset, options, make_backend, pool);
  train::State state = store.state().value_or(stage_trainer.make_initial_state());
  if (!stage_trainer.can_resume_from(state))
    store.fail_to_resume(
        "checkpoint does not match the dataset: its window, features or mined negatives differ");
  if (store.state()) observer.on_resume(state);

  const bool trains_networks = options.has_verifier && !store.is_complete();
  const train::VerifierTrainer verifier_trainer(dataset, options, make_backend,
                                                make_backprop_factory(backends, pool), pool);
  train::LaterWork later_work = {.validation_view_count = count_validation_images(dataset),
                                 .view_cost = stage_trainer.get_mean_view_cost()};
  if (trains_networks) later_work.networks = verifier_trainer.measure_work(state);

  CascadeTrainingLoop loop(state, {stage_trainer.schedule(), state, std::move(later_work)}, store, observer);
  loop.train_stages(stage_trainer);
  if (trains_networks) loop.train_networks(verifier_trainer);

  const ValidationResult validation = validate_cascade(state.model, dataset, options.seed, make_backend);
  if (state.model.verified_scan()) state.model.defaults.min_score = validation.min_score;
  store.complete(state);
  observer.on_cascade_trained(dataset, state, validation);
}

}  // namespace detect::engine
