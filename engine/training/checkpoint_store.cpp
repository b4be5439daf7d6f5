#include "engine/training/checkpoint_store.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <format>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/model/xml_format.hpp"

namespace detect::engine {
namespace {

using Settings = decltype(train::Checkpoint::settings);

Settings to_settings(const TrainingJob& job) {
  const train::Options& options = job.options;
  const train::Options defaults;
  Settings settings;
  if (options.features != defaults.features) settings["features"] = "lbp";
  if (!options.window.empty())
    settings["window"] = std::format("{}x{}", options.window.width, options.window.height);
  if (!options.has_verifier) settings["no-verifier"] = "";
  if (options.mirror) settings["mirror"] = "";
  if (options.max_angle != defaults.max_angle)
    settings["max-angle"] = std::format("{:.15g}", options.max_angle);
  if (options.effort != defaults.effort)
    settings["effort"] = options.effort == train::Effort::quick ? "quick" : "long";
  if (options.seed != defaults.seed) settings["seed"] = std::to_string(options.seed);
  if (!job.dense) return settings;
  const auto& [step_count, verifier_step_count, initial] = *job.dense;
  if (initial) settings["initial"] = initial->hash;
  if (step_count) settings["steps"] = std::to_string(*step_count);
  if (verifier_step_count) settings["steps"] += std::format(",{}", *verifier_step_count);
  return settings;
}

std::string format_setting(const Settings& settings, const std::string& name) {
  const auto entry = settings.find(name);
  if (entry == settings.end()) return "no --" + name;
  return std::format("--{}{}{}", name, entry->second.empty() ? "" : " ", entry->second);
}

/// Empty if the file does not exist. For a file above `kMaxCheckpointBytes`, returns only its size.
std::string read_existing_file(const std::string& path) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return "";
  if (size > train::kMaxCheckpointBytes) return std::to_string(size);
  std::optional<std::string> content = read_file(path);
  if (!content) fail(ErrorCode::bad_argument, "cannot read {}: {}", path, errno_text());
  return std::move(*content);
}

bool is_complete_checkpoint(const std::string& bytes) {
  try {
    return train::Checkpoint::parse(bytes).is_complete;
  } catch (const Error&) {
    return false;
  }
}

void protect_inputs(const train::DatasetManifest& manifest, io::FileWriter& files) {
  for (const auto* images : {&manifest.images, &manifest.object_images}) {
    for (const io::LabelledImage& image : *images) files.protect(image.file);
  }
  for (const auto* paths : {&manifest.vec_files, &manifest.list_files}) {
    for (const std::string& path : *paths) files.protect(path);
  }
}

}  // namespace

CheckpointStore::CheckpointStore(const TrainingJob& job, io::FileWriter& files)
    : output_path_(job.output_path),
      checkpoint_path_(io::fitted_name(output_path_, ".resume")),
      files_(files),
      checkpoint_{to_settings(job)} {
  protect_inputs(job.manifest, files_);
  for (const std::string& path : {output_path_, checkpoint_path_}) {
    const std::string error = files_.obstacle(path, io::Replace::anything);
    check_argument(error.empty(), "{}", error);
  }
  lock_checkpoint();
  checkpoint_.replaced_checksum = compute_output_checksum();
  if (job.start_mode == StartMode::force) return;

  const std::string stored = read_existing_file(checkpoint_path_);
  check_argument(
      stored.empty() || train::Checkpoint::has_signature(stored),
      "{} exists, and is not from detect train; choose another output file, or add --force to replace it",
      checkpoint_path_);
  if (job.start_mode == StartMode::resume && !stored.empty()) {
    load_checkpoint(stored);
    return;
  }
  check_argument(checkpoint_.replaced_checksum.empty(),
                 "{} exists and is not empty; choose another output file, or add --force to replace it",
                 output_path_);
  check_argument(stored.empty() || is_complete_checkpoint(stored),
                 "{} has an unfinished training; add --resume to continue it, or --force to restart",
                 output_path_);
}

void CheckpointStore::load_checkpoint(const std::string& bytes) {
  const Settings requested = checkpoint_.settings;
  try {
    checkpoint_ = train::Checkpoint::parse(bytes);
  } catch (const Error& error) {
    fail_to_resume(std::format("{}: {}", checkpoint_path_, error.what()));
  }
  Settings merged = requested;
  merged.insert(checkpoint_.settings.begin(), checkpoint_.settings.end());
  for (const auto& [name, value] : merged) {
    const std::string stored = format_setting(checkpoint_.settings, name);
    const std::string current = format_setting(requested, name);
    if (stored != current)
      fail_to_resume(std::format("the checkpoint has {}, and this run has {}", stored, current));
  }
  const std::string checksum = compute_output_checksum();
  const bool is_own_output =
      is_complete() &&
      checksum == (state() ? hash_text(model::serialize_xml(state()->model)) : checkpoint_.model_checksum);
  if (!checksum.empty() && checksum != checkpoint_.replaced_checksum && !is_own_output)
    fail_to_resume("the file was modified after the checkpoint");
}

void CheckpointStore::begin(const std::string& dataset_checksum) {
  const bool has_state = state() || !get_dense_state().empty();
  if (has_state && checkpoint_.dataset_checksum != dataset_checksum)
    fail_to_resume("checkpoint does not match the dataset: the images, their labels or their order differ");
  checkpoint_.dataset_checksum = dataset_checksum;
  if (!lock_) lock_checkpoint();
  if (!has_state) write_checkpoint();
}

void CheckpointStore::fail_to_resume(const std::string& cause) const {
  fail(ErrorCode::bad_argument, "cannot resume {}: {}; choose another output file, or use --force to restart",
       output_path_, cause);
}

void CheckpointStore::save(const train::State& state) {
  checkpoint_.state = state;
  write_checkpoint();
}

void CheckpointStore::complete(const train::State& state) {
  // The checkpoint is written first, so that a run that is killed between the two writes recognizes its
  // output.
  checkpoint_.is_complete = true;
  checkpoint_.state.emplace(state).mining.negatives.truncate(0);
  write_checkpoint();
  write_output(model::serialize_xml(state.model));
}

void CheckpointStore::save_dense(std::string state) {
  checkpoint_.dense_state = std::move(state);
  write_checkpoint();
}

void CheckpointStore::complete_dense(const std::string& model) {
  checkpoint_.is_complete = true;
  checkpoint_.model_checksum = hash_text(model);
  write_checkpoint();
  write_output(model);
}

void CheckpointStore::write_output(const std::string& content) {
  const std::string checksum = compute_output_checksum();
  if (checksum == hash_text(content)) return;
  if (!checksum.empty() && checksum != checkpoint_.replaced_checksum) {
    fail(ErrorCode::write_failed,
         "{} was written by another process during the training; move it away, and run again with --resume",
         output_path_);
  }
  files_.write(output_path_, content, io::Replace::anything);
}

void CheckpointStore::discard() {
  files_.remove(checkpoint_path_);
}

// The kernel releases the lock when the process ends. Some network file systems do not support locks.
void CheckpointStore::lock_checkpoint() {
  lock_ = Descriptor(open(checkpoint_path_.c_str(), O_RDONLY | O_CLOEXEC));
  check_argument(!lock_ || flock(lock_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK,
                 "another run is training {}; wait for it, or choose another output file", output_path_);
}

std::string CheckpointStore::compute_output_checksum() const {
  const std::string content = read_existing_file(output_path_);
  return content.empty() ? "" : hash_text(content);
}

void CheckpointStore::write_checkpoint() {
  Descriptor next_lock;
  const auto write_and_lock = [&](AtomicFile& file) {
    file.append(checkpoint_.bytes());
    next_lock = Descriptor(fcntl(file.descriptor(), F_DUPFD_CLOEXEC, 0));
    flock(next_lock.get(), LOCK_EX | LOCK_NB);
  };
  files_.write(checkpoint_path_, write_and_lock, io::Replace::anything);
  lock_ = std::move(next_lock);
}

}  // namespace detect::engine
