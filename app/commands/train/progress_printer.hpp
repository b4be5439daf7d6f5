#pragma once

#include <string>

#include "app/cli/console.hpp"
#include "core/base/stopwatch.hpp"
#include "engine/training/train_model.hpp"

namespace detect::app {

/// For example "about 3 min left".
std::string format_remaining_time(double seconds);

/// Prints a line after each stage and network, a progress line on a terminal, and the final summary.
class TrainingProgressPrinter : public engine::TrainingObserver {
 public:
  TrainingProgressPrinter(std::string output_path, bool verbose, Console& console)
      : output_path_(std::move(output_path)), verbose_(verbose), console_(console) {}
  ~TrainingProgressPrinter() override { console_.show_progress(""); }

  void on_image_loaded(size_t loaded_count, size_t image_count) override;
  void on_dataset_loaded(const train::Dataset& dataset) override;
  void on_resume(const train::State& state) override;
  void on_progress(const engine::TrainingProgress& progress) override;
  void on_stage_added(const train::State& state, double remaining_seconds) override;
  void on_network_added(size_t index, size_t network_count, double remaining_seconds) override;
  void on_cascade_trained(const train::Dataset& dataset, const train::State& state,
                          const engine::ValidationResult& validation) override;
  void on_dense_start(const train::dense::Dataset& dataset, const train::dense::TrainingPlan& plan,
                      const train::dense::TrainingState& state) override;
  void on_dense_progress(const train::dense::Progress& progress) override;
  void on_time_limit_reached() override;
  void on_dense_trained(const train::dense::Dataset& dataset, const model::Model& model,
                        const engine::DenseValidation& validation) override;

 private:
  std::string output_path_;
  bool verbose_;
  Console& console_;
  Stopwatch since_shown_;
  double line_interval_seconds_ = 0;  ///< For a dense model. It is 0 before a network's first report.
};

}  // namespace detect::app
