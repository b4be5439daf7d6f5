#pragma once

#include <optional>
#include <string>

#include "core/io/files/file_writer.hpp"
#include "core/train/progress/checkpoint.hpp"
#include "engine/training/train_model.hpp"

namespace detect::engine {

/// The output file of a training, and the checkpoint beside it. Conflicts throw `bad_argument`.
class CheckpointStore {
 public:
  /// Locks the checkpoint, and checks that `job.start_mode` allows resuming or replacing the existing files.
  /// It writes nothing.
  CheckpointStore(const TrainingJob& job, io::FileWriter& files);

  /// Checks that a resumed job has the same dataset, and writes the first checkpoint of a new one.
  void begin(const std::string& dataset_checksum);
  const std::optional<train::State>& state() const { return checkpoint_.state; }
  bool is_complete() const { return checkpoint_.is_complete; }
  [[noreturn]] void fail_to_resume(const std::string& cause) const;

  void save(const train::State& state);
  /// Writes the model, and a final checkpoint without the mined negatives.
  void complete(const train::State& state);
  /// Removes the checkpoint of a job that cannot succeed.
  void discard();

  // The same for a dense model, whose state and file are bytes here.
  const std::string& get_dense_state() const { return checkpoint_.dense_state; }
  void save_dense(std::string state);
  void complete_dense(const std::string& model);

 private:
  void lock_checkpoint();
  void load_checkpoint(const std::string& bytes);
  std::string compute_output_checksum() const;
  void write_checkpoint();
  void write_output(const std::string& content);

  const std::string output_path_;
  const std::string checkpoint_path_;
  io::FileWriter& files_;
  train::Checkpoint checkpoint_;
  Descriptor lock_;
};

}  // namespace detect::engine
