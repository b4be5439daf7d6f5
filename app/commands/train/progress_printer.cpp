#include "app/commands/train/progress_printer.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "app/commands/train/dense_summary.hpp"
#include "app/commands/train/summary.hpp"

namespace detect::app {
namespace {

std::string_view get_network_name(size_t network_index) {
  return network_index == 0 ? "dense network" : "verifier";
}

}  // namespace

std::string format_remaining_time(double seconds) {
  if (seconds < 90) return std::format("about {} s left", std::max(1L, std::lround(seconds)));
  return std::format("about {} min left", std::lround(seconds / 60));
}

void TrainingProgressPrinter::on_image_loaded(size_t loaded_count, size_t image_count) {
  if (loaded_count % 16 == 0)
    console_.show_progress(std::format("reading {} of {} images", loaded_count, image_count));
}

void TrainingProgressPrinter::on_dataset_loaded(const train::Dataset& dataset) {
  console_.show_progress("");
  for (const std::string& line : describe_dataset(dataset)) console_.say(line);
}

void TrainingProgressPrinter::on_resume(const train::State& state) {
  const size_t network_count = state.model.verifier.size();
  console_.say(network_count > 0
                   ? std::format("resuming after network {}", network_count)
                   : std::format("resuming after stage {}", state.model.cascade().stages.size()));
}

void TrainingProgressPrinter::on_progress(const engine::TrainingProgress& progress) {
  using Phase = engine::TrainingProgress::Phase;
  if (since_shown_.seconds() < 0.2) return;
  since_shown_.lap();
  std::string line =
      progress.phase == Phase::network
          ? std::format("network {} of {}: {}%", progress.index + 1, progress.network_count,
                        100 * progress.completed_count / progress.total_count)
          : std::format("stage {}: {} of {} {}", progress.index + 1, progress.completed_count,
                        progress.total_count, progress.phase == Phase::mining ? "negatives" : "trees");
  if (progress.remaining_seconds) line += "; " + format_remaining_time(*progress.remaining_seconds);
  console_.show_progress(line);
}

void TrainingProgressPrinter::on_stage_added(const train::State& state, double remaining_seconds) {
  const std::vector<cascade::Stage>& stages = state.model.cascade().stages;
  const std::string details =
      std::format("{} trees; {}% of the positives reach it; {} images searched; ", stages.back().trees.size(),
                  std::lround(100 * state.positive_pass_rate), state.mining.view_count);
  console_.say(std::format("stage {}: {}1 in {} background windows passes; {}", stages.size(),
                           verbose_ ? details : "", std::llround(1 / state.mining.false_positive_rate),
                           format_remaining_time(remaining_seconds)));
}

void TrainingProgressPrinter::on_network_added(size_t index, size_t network_count, double remaining_seconds) {
  console_.say(std::format("network {} of {}: done; {}", index + 1, network_count,
                           format_remaining_time(remaining_seconds)));
}

void TrainingProgressPrinter::on_cascade_trained(const train::Dataset& dataset, const train::State& state,
                                                 const engine::ValidationResult& validation) {
  console_.show_progress("");
  print_text(format_training_summary(output_path_, dataset, state, validation));
}

void TrainingProgressPrinter::on_dense_start(const train::dense::Dataset& dataset,
                                             const train::dense::TrainingPlan& plan,
                                             const train::dense::TrainingState& state) {
  console_.show_progress("");
  if (dataset.bad_boxes.count() > 0) console_.say(dataset.bad_boxes.text());
  console_.say(describe_dense_plan(dataset, plan));
  if (!state.empty())
    console_.say(std::format("resuming after step {} of the {}", state.back().step,
                             get_network_name(state.size() - 1)));
}

// A terminal shows each report. One becomes a line after 5 seconds, and then about 20 times in the remaining
// time.
void TrainingProgressPrinter::on_dense_progress(const train::dense::Progress& progress) {
  const std::string line = std::format(
      "{}: step {} of {}, loss {:.3f}, {:.1f} steps a second{}", get_network_name(progress.network_index),
      progress.step, progress.step_count, progress.loss, progress.steps_per_second,
      progress.seconds_left > 0 ? "; " + format_remaining_time(progress.seconds_left) : "");
  if (line_interval_seconds_ == 0) {
    since_shown_.lap();
    line_interval_seconds_ = 5;
  }
  const bool is_finished = progress.step == progress.step_count;
  if (!is_finished && since_shown_.seconds() < line_interval_seconds_) return console_.show_progress(line);
  console_.say(line);
  since_shown_.lap();
  line_interval_seconds_ = is_finished ? 0 : std::clamp(progress.seconds_left / 20, 15.0, 600.0);
}

void TrainingProgressPrinter::on_time_limit_reached() {
  console_.say(
      std::format("stopped at the time limit, before {} was written; run again with --resume", output_path_));
}

void TrainingProgressPrinter::on_dense_trained(const train::dense::Dataset& dataset,
                                               const model::Model& model,
                                               const engine::DenseValidation& validation) {
  console_.show_progress("");
  print_text(format_dense_summary(output_path_, dataset, model, validation));
}

}  // namespace detect::app
