#include "engine/training/evaluate_model.hpp"

#include <format>
#include <map>
#include <ranges>

#include "core/base/shell.hpp"
#include "core/base/text.hpp"
#include "core/evaluation/results.hpp"
#include "core/io/annotations/choosing.hpp"
#include "engine/decoding.hpp"
#include "engine/training/evaluation_detector.hpp"

namespace detect::engine {
namespace {

using evaluation::ImageDetections;

/// Collects the boxes of each annotated image. An image is identified by its index in the ground truth.
class EvaluationRun {
 public:
  using StartDetection = std::function<pipeline::Continuation(pipeline::Frame&)>;

  EvaluationRun(const io::Labels& ground_truth, const std::set<std::string>& detector_labels,
                const EvaluationOptions& options, EvaluationObserver& observer)
      : ground_truth_(ground_truth),
        class_map_(ground_truth, detector_labels),
        options_(options),
        observer_(observer),
        boxes_(ground_truth.images.size()),
        has_failed_(ground_truth.images.size()) {
    // With a chosen class, a result file may validly have no detection of it.
    if (detector_labels.empty() || !class_map_.get_assigned_labels().empty() ||
        !ground_truth.chosen_class.empty())
      return;
    fail(ErrorCode::bad_argument,
         "no label of the detections ({}) is a class of the annotations; pick one with --class: {}",
         io::listing(std::vector(detector_labels.begin(), detector_labels.end())),
         io::listing(class_map_.class_names()));
  }

  const evaluation::ClassMap& class_map() const { return class_map_; }

  /// Thread-safe for distinct images. Throws `bad_region` if the annotations are for another `size`.
  void add_image(size_t image_index, Size size, int orientation, const ImageDetections& detections) {
    boxes_[image_index] =
        class_map_.split_by_class(ground_truth_.images[image_index], size, orientation, detections);
  }

  void add_failure(size_t image_index, const std::string& cause) {
    const io::LabelledImage& image = ground_truth_.images[image_index];
    observer_.on_warning(std::format("{}{}: {}", image.file,
                                     image.frame ? std::format(", frame {}", *image.frame) : "", cause));
    has_failed_[image_index] = true;
  }

  /// The indices of the images that `frame` shows, during `decode_remaining`.
  std::span<const size_t> find_images(const pipeline::Frame& frame) const {
    const auto entry = indices_by_frame_.find({frame.record.file, frame.record.frame.value_or(0)});
    return entry == indices_by_frame_.end() ? std::span<const size_t>() : entry->second;
  }

  /// Decodes the images that have neither boxes nor a failure. `process` must call `add_image` for those of
  /// its frame.
  void decode_remaining(const StartDetection& process, pipeline::PipelineOptions pipeline_options,
                        ThreadPool& pool) {
    std::vector<io::Input> inputs = list_remaining();
    pipeline::Stages stages;
    stages.list = [&](const pipeline::InputConsumer& consume) {
      auto remaining_count = std::ssize(inputs);
      for (io::Input& input : inputs) {
        input.followers = --remaining_count;
        if (!consume(std::move(input))) return;
      }
    };
    stages.process = [&](pipeline::Frame& frame) {
      return find_images(frame).empty() ? pipeline::Continuation() : process(frame);
    };
    stages.finish = [&](pipeline::Frame& frame) {
      if (const auto indices = find_images(frame); options_.needs_pixels && !indices.empty())
        observer_.on_image(frame, boxes_[indices[0]].value(), class_map_.class_names());
    };
    stages.write = [&](pipeline::Frame& frame) {
      const io::Record& record = frame.record;
      for (const size_t image_index : find_images(frame)) {
        for (const std::string& warning : record.warnings)
          observer_.on_warning(std::format("{}: {}", record.file, warning));
        if (record.error) add_failure(image_index, record.error->what());
      }
      observer_.on_record(record);
      return true;
    };
    pipeline_options.decode.keep_color = options_.needs_pixels;
    pipeline_options.extra_memory_factor += options_.needs_pixels ? 1.5 : 0;
    pipeline::run_pipeline(stages, pipeline_options, pool);

    for (size_t i = 0; i < boxes_.size(); ++i) {
      if (is_pending(i))
        add_failure(i, std::format("there is no such frame; correct {}", ground_truth_.images[i].origin));
    }
  }

  EvaluationResult finish() {
    std::vector<evaluation::ImageBoxes> images;
    for (std::optional<evaluation::ImageBoxes>& boxes : boxes_) {
      if (boxes) images.push_back(std::move(*boxes));
    }
    return {class_map_.evaluate(images, options_.iou_threshold), class_map_.get_assigned_labels(),
            std::ranges::contains(has_failed_, true)};
  }

 private:
  bool is_pending(size_t image_index) const { return !boxes_[image_index] && !has_failed_[image_index]; }

  std::vector<io::Input> list_remaining() {
    std::vector<io::Input> inputs;
    std::vector<size_t> image_indices;
    std::set<std::string_view> files;
    for (size_t i = 0; i < boxes_.size(); ++i) {
      if (!is_pending(i)) continue;
      const io::LabelledImage& image = ground_truth_.images[i];
      indices_by_frame_[{image.file, image.frame.value_or(0)}].push_back(i);
      if (!files.insert(image.file).second) continue;
      inputs.push_back({.file = image.file});
      image_indices.push_back(i);
    }
    observer_.on_start(inputs, image_indices);
    return inputs;
  }

  const io::Labels& ground_truth_;
  evaluation::ClassMap class_map_;
  const EvaluationOptions& options_;
  EvaluationObserver& observer_;
  std::vector<std::optional<evaluation::ImageBoxes>> boxes_;
  std::vector<bool> has_failed_;
  std::map<std::pair<std::string, int64_t>, std::vector<size_t>> indices_by_frame_;
};

/// Throws `bad_region` if `results` are for another `size`.
ImageDetections to_detections(const io::LabelledImage& results, Size size, int orientation,
                              double min_score) {
  ImageDetections detections;
  const std::vector<BoxF> boxes = io::upright_boxes(results, size, orientation);
  for (const auto [stored, box] : std::views::zip(results.boxes, boxes)) {
    detections.with_weak.push_back({stored.details.label, {box, stored.details.score}});
    // A minimum of 0 also keeps the negative scores of other detectors.
    if (min_score == 0 || stored.details.score >= min_score)
      detections.detections.push_back(detections.with_weak.back());
  }
  return detections;
}

}  // namespace

EvaluationResult evaluate_model(const Detector& detector, const io::Labels& ground_truth,
                                const EvaluationOptions& options, EvaluationObserver& observer,
                                ThreadPool& pool) {
  const EvaluationDetector evaluation_detector(detector);
  const std::set<std::string> labels = evaluation_detector.get_labels();
  EvaluationRun run(ground_truth, labels, options, observer);
  check_argument(!run.class_map().get_assigned_labels().empty(),
                 "the label {} is another class than '{}'; change --class, or give --label {}",
                 joined(labels, ", "), ground_truth.chosen_class, quote_for_shell(ground_truth.chosen_class));

  const auto process = [&](pipeline::Frame& frame) -> pipeline::Continuation {
    detector.backend().expect(frame.estimate_remaining_count());
    const InputImage image = frame.image.value().get_planes();
    return [&, image, pending = evaluation_detector.start(image)] mutable {
      const ImageDetections detections = evaluation_detector.finish(image, pending);
      for (const size_t i : run.find_images(frame))
        run.add_image(i, frame.record.size, frame.record.orientation, detections);
    };
  };
  pipeline::PipelineOptions pipeline_options = {.decode = options.decode};
  configure_pipeline(detector, pipeline_options);
  run.decode_remaining(process, pipeline_options, pool);
  return run.finish();
}

EvaluationResult evaluate_results(std::span<const io::LabelledImage> results, std::optional<double> min_score,
                                  const io::Labels& ground_truth, const std::string& annotations_path,
                                  const EvaluationOptions& options, EvaluationObserver& observer,
                                  ThreadPool& pool) {
  std::set<std::string> labels;
  io::Labels without_size;
  for (const auto [image, result] : std::views::zip(ground_truth.images, results)) {
    for (const io::LabelledBox& box : result.boxes) labels.insert(box.details.label);
    if (!result.failed && evaluation::get_recorded_size(image, result).empty())
      without_size.images.push_back(
          {.file = image.file, .origin = image.origin, .not_found = image.not_found});
  }
  io::require_images(without_size, annotations_path);

  EvaluationRun run(ground_truth, labels, options, observer);
  const auto add_image = [&](size_t i, Size size, int orientation) {
    run.add_image(i, size, orientation, to_detections(results[i], size, orientation, min_score.value_or(0)));
  };
  for (size_t i = 0; i < results.size(); ++i) {
    const Size size = evaluation::get_recorded_size(ground_truth.images[i], results[i]);
    try {
      if (results[i].failed) fail(ErrorCode::unreadable, "its record in {} is an error", results[i].origin);
      if (!size.empty() && !options.needs_pixels) add_image(i, size, results[i].orientation);
    } catch (const Error& error) {
      run.add_failure(i, error.what());
    }
  }
  const auto process = [&](pipeline::Frame& frame) {
    for (const size_t i : run.find_images(frame)) add_image(i, frame.record.size, frame.record.orientation);
    return pipeline::Continuation();
  };
  run.decode_remaining(process, {.decode = options.decode}, pool);

  EvaluationResult result = run.finish();
  result.report.is_from_search = false;
  return result;
}

}  // namespace detect::engine
