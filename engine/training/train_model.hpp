// Trains a model from a dataset manifest to its output file, with checkpoints.
#pragma once

#include <string>

#include "core/io/files/file_writer.hpp"
#include "core/train/boosting/state.hpp"
#include "core/train/dataset/manifest.hpp"
#include "core/train/dense/training_loop.hpp"
#include "engine/detector.hpp"
#include "engine/training/dense_validation.hpp"
#include "engine/training/validation.hpp"

namespace detect::engine {

enum class StartMode : uint8_t { fresh, resume, force };

struct TrainingJob {
  train::DatasetManifest manifest;
  train::Options options;
  std::string output_path;
  StartMode start_mode = StartMode::fresh;
  DeviceOptions device;
  std::optional<train::dense::DenseOptions> dense;  ///< Without it, the model is a cascade.
  std::optional<double> time_limit_seconds;         ///< For a dense model.
};

/// The progress of one phase in the training of a stage or a network.
struct TrainingProgress {
  enum class Phase : uint8_t { mining, boosting, network };

  Phase phase = Phase::mining;
  size_t index = 0;  ///< Of the stage or the network.
  size_t network_count = 0;
  // In negatives, trees or training steps.
  size_t completed_count = 0;
  size_t total_count = 0;
  std::optional<double> remaining_seconds;  ///< Of the whole job. Unknown during the first stage.
};

/// Receives the events of a training, on the thread that called `train_model`.
class TrainingObserver {
 public:
  virtual ~TrainingObserver() = default;

  virtual void on_image_loaded(size_t loaded_count, size_t image_count) = 0;

  // For a cascade.
  virtual void on_dataset_loaded(const train::Dataset& dataset) = 0;
  virtual void on_resume(const train::State& state) = 0;
  virtual void on_progress(const TrainingProgress& progress) = 0;
  // These two are called after the checkpoint is written.
  virtual void on_stage_added(const train::State& state, double remaining_seconds) = 0;
  virtual void on_network_added(size_t index, size_t network_count, double remaining_seconds) = 0;
  /// Called after the output file is written.
  virtual void on_cascade_trained(const train::Dataset& dataset, const train::State& state,
                                  const ValidationResult& validation) = 0;

  // For a dense model.
  /// `state` is empty unless the job is resumed.
  virtual void on_dense_start(const train::dense::Dataset& dataset, const train::dense::TrainingPlan& plan,
                              const train::dense::TrainingState& state) = 0;
  virtual void on_dense_progress(const train::dense::Progress& progress) = 0;
  /// Called after the checkpoint is written.
  virtual void on_time_limit_reached() = 0;
  /// Called after the output file is written.
  virtual void on_dense_trained(const train::dense::Dataset& dataset, const model::Model& model,
                                const DenseValidation& validation) = 0;
};

/// Throws `bad_argument` for unusable data or conflicting files, `write_failed`, `no_device` or
/// `device_failed`.
void train_model(TrainingJob job, TrainingObserver& observer, io::FileWriter& files, ThreadPool& pool);

}  // namespace detect::engine
