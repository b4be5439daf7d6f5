#pragma once

#include <optional>

#include "app/batch/progress.hpp"
#include "app/cli/console.hpp"
#include "app/sinks/images/image_writer.hpp"
#include "engine/training/evaluate_model.hpp"

namespace detect::app {

/// Prints the warnings and the progress of an evaluation, and writes the images of `--mistakes`.
class EvaluationPrinter : public engine::EvaluationObserver {
 public:
  /// `ground_truth` must outlive it. `mistakes` may be unset. Throws `bad_argument` or `write_failed`.
  EvaluationPrinter(const io::Labels& ground_truth, double iou_threshold, const ImageTarget& mistakes,
                    io::FileWriter& files, bool overwrite, Console& console);

  void on_warning(const std::string& message) override { console_.say(message); }
  void on_start(std::span<io::Input> inputs, std::span<const size_t> image_indices) override;
  void on_image(pipeline::Frame& frame, const evaluation::ImageBoxes& boxes,
                std::span<const std::string> class_names) override;
  void on_record(const io::Record& record) override { progress_.value().add_record(record); }

  void clear_progress() { progress_.reset(); }

 private:
  const io::Labels& ground_truth_;
  double iou_threshold_;
  ImageTarget mistakes_;
  std::optional<ImageWriter> writer_;
  Console& console_;
  io::Sources sources_;
  std::optional<Progress> progress_;
};

}  // namespace detect::app
