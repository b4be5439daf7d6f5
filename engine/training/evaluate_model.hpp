// Evaluates a model, or stored detections, on annotated images.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>

#include "core/evaluation/class_map.hpp"
#include "core/pipeline/pipeline.hpp"
#include "engine/detector.hpp"

namespace detect::engine {

/// Receives the events of an evaluation.
class EvaluationObserver {
 public:
  virtual ~EvaluationObserver() = default;

  virtual void on_warning(const std::string& message) = 0;
  /// Called once before decoding, with the distinct files to decode. `image_indices` has the index of each in
  /// the ground truth. It may set the members that name an input's outputs.
  virtual void on_start(std::span<io::Input> inputs, std::span<const size_t> image_indices) = 0;
  /// Called from any thread for each annotated frame, if `EvaluationOptions::needs_pixels` is set.
  virtual void on_image(pipeline::Frame& frame, const evaluation::ImageBoxes& boxes,
                        std::span<const std::string> class_names) = 0;
  /// Called in order for each decoded frame.
  virtual void on_record(const io::Record& record) = 0;
};

struct EvaluationOptions {
  double iou_threshold = 0.5;
  io::DecodeOptions decode;
  bool needs_pixels = false;  ///< Decodes every image, in color, for `EvaluationObserver::on_image`.
};

struct EvaluationResult {
  evaluation::Report report;     ///< Of the images that did not fail.
  std::set<std::string> labels;  ///< The detections' labels that belong to a class.
  bool has_failures = false;
};

// A failure of one image is reported to `observer`, and the others are still evaluated. Both functions throw
// `bad_argument` if the labels of the detections do not fit the classes.

EvaluationResult evaluate_model(const Detector& detector, const io::Labels& ground_truth,
                                const EvaluationOptions& options, EvaluationObserver& observer,
                                ThreadPool& pool);

/// `results` are those of `evaluation::read_results`, and detections below `min_score` count as weak. Decodes
/// only the images whose size no file states. `annotations_path` is for messages.
EvaluationResult evaluate_results(std::span<const io::LabelledImage> results, std::optional<double> min_score,
                                  const io::Labels& ground_truth, const std::string& annotations_path,
                                  const EvaluationOptions& options, EvaluationObserver& observer,
                                  ThreadPool& pool);

}  // namespace detect::engine
