// The main command: cascades over images.
#include <algorithm>
#include <format>
#include <iterator>
#include <optional>
#include <utility>

#include "app/batch/batch.hpp"
#include "app/batch/imported_inputs.hpp"
#include "app/batch/resume_migration.hpp"
#include "app/commands/command.hpp"
#include "app/options/device_option.hpp"
#include "app/options/image_options.hpp"
#include "app/options/import_options.hpp"
#include "app/options/search_options.hpp"
#include "app/review/review_sink.hpp"

#include "core/io/video/interlacing.hpp"
#include "core/render/align.hpp"
#include "engine/decoding.hpp"

namespace detect::app {
namespace {

std::string format_stats(const engine::DetectionStats& stats, const search::Phases& phases,
                         double decode_seconds) {
  const auto ms = [](double seconds) { return std::format("{:.2f}", 1000 * seconds); };
  return std::format(
      "{} windows, {} candidates; ms, summed over threads: decode {}, plan {}, search {} (upload {}, pyramid "
      "{}, cascade {}, verifier {}, read-back {}), group {}",
      stats.window_count, stats.candidate_count, ms(decode_seconds), ms(stats.plan_seconds),
      ms(stats.search_seconds), ms(phases.upload), ms(phases.pyramid), ms(phases.cascade),
      ms(phases.verifier), ms(phases.read_back), ms(stats.group_seconds));
}

void check_alignable(const engine::DetectorConfig& config) {
  for (const std::string& label : config.labels()) {
    const auto entry = config.landmarks.by_label.find(label);
    check_argument(entry != config.landmarks.by_label.end() &&
                       entry->second.names.size() == render::kAlignmentLandmarkCount,
                   "--align needs a face's five landmarks, which the model for '{}' does not have; crop its "
                   "boxes in another run",
                   label);
  }
}

class DetectCommand : public Command {
 public:
  Syntax syntax() override {
    const OptionGroup device = {
        "Device",
        {device_option(device_.choice,
                       "Where to compute; the boxes are the same everywhere. auto (default) starts on the "
                       "CPU, and moves a long job to the GPU."),
         {"--stats", "", "Print counts and times on standard error.", turn_on(device_.profile)}}};
    OptionGroup images = images_.group();
    images.options.push_back({"--no-search", "",
                              "Start the page of --review with no boxes, to label from nothing.",
                              turn_on(no_search_)});
    OptionGroup labels = {"Label files", import_.options()};
    std::ranges::move(batch_.label_file_options(), std::back_inserter(labels.options));
    return {
        "[OPTIONS] INPUT...",
        "Finds faces and other objects with small neural networks or with Haar and LBP cascades, and prints "
        "one line of JSON for each "
        "image. An INPUT is an "
        "image, a video, a directory, or - for standard input.",
        {search_.search_group(), search_.passes_group(), batch_.input_group(), batch_.output_group(), images,
         batch_.video.group(), labels, device},
        {{"detect photo.jpg", "find the faces"},
         {"detect photo.jpg --thorough", "find more, at several times the cost"},
         {"detect photo.jpg -c eye --inside face_cnn", "find the eyes in each face"},
         {"detect photo.jpg -c stop_sign.xml --pyramid linear", "your own cascade, with OpenCV's boxes"},
         {"detect photos/ --blur hidden/", "write copies with the faces blurred"},
         {"detect photos/ --review review/", "check and correct the boxes in a browser"},
         {"detect photos/ -l", "list the photos that have faces"},
         {"detect photos/ -o faces.jsonl --resume", "a long job that can be interrupted"},
         {"detect video.mp4 --blur hidden.mp4", "blur the faces in a video"},
         {"ffmpeg -i video.mp4 -pix_fmt yuv420p -f yuv4mpegpipe - | detect -", "whatever ffmpeg can open"}}};
  }

  ExitCode run(const std::vector<std::string>& operands, Console& console) override {
    images_.finalize();
    import_.validate();
    batch_.sources.operands = operands;
    batch_.targets = images_.list_targets();
    batch_.decode.keep_metadata = images_.keep_metadata;
    images_.configure_decoding(batch_.decode);
    image_settings_ = images_.settings();
    if (batch_.resume && has_first_release_state(batch_.output)) {
      images_.blur_shape = render::BlurShape::rectangle;
      batch_.decode.keep_jpeg = false;
    }
    batch_.decode.skip_jpeg_planes = !import_.paths.empty() && !batch_.video.track;
    batch_.video.has_imported_boxes = !import_.paths.empty();
    if (images_.review) review_sink_.emplace(images_, batch_);
    if (no_search_) return run_without_boxes(console);
    return import_.paths.empty() ? run_detection(console) : run_with_imported_boxes(console);
  }

 private:
  ExitCode run_detection(Console& console) {
    search_.find.prefer_recall = std::ranges::any_of(batch_.targets, &ImageTarget::anonymizes);
    search_.find.landmarks |= images_.aligns_crops;
    if (batch_.resume && !search_.names_model()) {
      if (const auto name = find_default_model(ResumeState::read_settings(batch_.output)))
        search_.cascades = {*name};
    }
    Batch batch(batch_, console);
    BatchJob job = create_job();
    const engine::Detector detector = open_detector(search_.load_config(job.settings, console), search_.find,
                                                    device_, batch_.verbose, batch.pool(), console);
    if (images_.aligns_crops) check_alignable(detector.config());
    search::Backend& backend = detector.backend();
    job.configure_pipeline = std::bind_front(engine::configure_pipeline, std::cref(detector));
    job.labels = detector.config().labels();
    job.landmarks = detector.config().landmarks;
    job.confident_scores = detector.config().get_confident_scores(detector.options());
    job.protected_files = search_.files();

    std::mutex stats_mutex;
    engine::DetectionStats stats;
    job.process = [&](pipeline::Frame& frame) -> pipeline::Continuation {
      backend.expect(frame.estimate_remaining_count());
      return [&, pending = detector.start(frame.image->get_planes(), frame.image->wraps)]() mutable {
        io::Record& record = frame.record;
        record.boxes = detector.finish(pending);
        if (search_.find.prefer_recall && frame.is_video_frame()) {
          io::add_field_detections(
              record.boxes, frame.image->get_planes(), record.orientation,
              [&](const InputImage& field) { return detector.detect(field, frame.image->wraps); });
        }
        if (review_sink_) record.weak_boxes = detector.find_weak_boxes(pending, record.boxes);
        const std::lock_guard lock(stats_mutex);
        stats += pending.stats;
      };
    };

    const ExitCode code = run_batch(batch, job, console);
    if (device_.profile) {
      console.say(std::format("{}: {}", backend.name(),
                              format_stats(stats, backend.take_phases(), batch.decode_seconds())));
    }
    return leave(detector, code);
  }

  ExitCode run_with_imported_boxes(Console& console) {
    check_argument(!search_.is_set(),
                   "--boxes-from takes the boxes as they are; drop the options that search or select");
    check_argument(!batch_.targets.empty() || batch_.label_directories.any() || batch_.format == Format::coco,
                   "--boxes-from only writes images and label files; add --draw DIR, --crop DIR, --blur "
                   "DIR, --thumbnail DIR, --review DIR, --yolo DIR, --voc DIR, --xmp DIR or --format coco");
    const bool has_inputs = !batch_.sources.operands.empty() || !batch_.sources.list.empty();
    const ImportedBoxes boxes = import_boxes(import_, batch_.sources);
    ImportedInputs inputs(boxes, batch_, has_inputs);
    if (review_sink_) review_sink_->set_imported_boxes(boxes);

    BatchJob job = create_job();
    job.settings["boxes-from"] = boxes.hash();
    if (!import_.labels.class_names.empty()) job.settings["class"] = import_.labels.get_single_class_name();
    if (const io::LabelOrientation orientation = import_.labels.orientation;
        orientation != io::LabelOrientation::unspecified)
      job.settings["label-orientation"] = orientation == io::LabelOrientation::stored ? "stored" : "upright";
    job.labels = boxes.labels();
    job.landmarks = boxes.get_landmark_schema();
    for (const LabelSource& source : boxes.sources()) {
      std::ranges::copy(source.labels.files, std::back_inserter(job.protected_files));
      for (const std::string& note : source.labels.notes) console.say(note);
    }
    job.filter = &inputs;
    job.is_required = std::bind_front(&ImportedBoxes::has_labels, &boxes);
    // In the continuation, so that an image with invalid labels still gets its previews.
    job.process = [&](pipeline::Frame& frame) -> pipeline::Continuation {
      return [&] {
        inputs.register_frame(frame);
        frame.record.boxes = boxes.get_boxes(frame.record);
      };
    };

    Batch batch(batch_, console);
    const ExitCode code = run_batch(batch, job, console);
    if (batch_.format == Format::quiet && code == kSuccess) return code;  // It stopped at the first box.
    const std::vector<std::string> messages = inputs.describe_unused_frames();
    for (const std::string& message : messages) console.say(message);
    return messages.empty() ? code : kSomethingFailed;
  }

  ExitCode run_without_boxes(Console& console) {
    check_argument(review_sink_.has_value(), "--no-search starts a review with no boxes; add --review DIR");
    BatchJob job = create_job();
    job.labels = std::exchange(search_.labels, {});
    check_argument(
        !search_.is_set() && import_.paths.empty(),
        "--no-search starts with no boxes; drop --boxes-from and the options that search, but for --label");
    check_argument(!images_.writes_copies() && !batch_.label_directories.any(),
                   "--no-search has no boxes for other images or label files; make those after the review");
    Batch batch(batch_, console);
    return run_batch(batch, job, console);
  }

  ExitCode run_batch(Batch& batch, const BatchJob& job, Console& console) {
    const ExitCode code = batch.run(job);
    if (review_sink_) review_sink_->write_page(job.labels, batch.files(), console);
    return code;
  }

  BatchJob create_job() {
    BatchJob job = {.render_images = std::bind_front(&ImageOutputs::render_images, &images_),
                    .render_animation = std::bind_front(&ImageOutputs::render_animation_frame, &images_),
                    .render_video = std::bind_front(&ImageOutputs::render_video_frame, &images_),
                    .settings = image_settings_};
    if (review_sink_) {
      job.render_failed_images = std::bind_front(&Previews::save, &images_.review);
      job.extra_sink = &*review_sink_;
    }
    return job;
  }

  SearchOptions search_;
  BatchOptions batch_;
  ImageOptions images_;
  Settings image_settings_;  ///< As the user specified them.
  ImportOptions import_;
  engine::DeviceOptions device_;
  bool no_search_ = false;
  std::optional<ReviewSink> review_sink_;
};

}  // namespace

std::unique_ptr<Command> make_detect_command() {
  return std::make_unique<DetectCommand>();
}

}  // namespace detect::app
