#include "app/batch/batch.hpp"

#include <algorithm>
#include <filesystem>
#include <format>

#include "app/batch/frame_sequence.hpp"
#include "app/batch/output_file.hpp"
#include "app/batch/progress.hpp"
#include "app/batch/resume_migration.hpp"
#include "core/io/inputs/walk.hpp"

namespace detect::app {

/// The stages of one run. Every frame passes `prepare_frame` and then `write_frame`. It is prepared on a
/// worker, unless it belongs to a sequence or its images go to standard output.
class Batch::Run {
 public:
  /// `writer` is null without image targets.
  Run(Batch& batch, const BatchJob& job, RecordStream& stream, ResumeIndex& resume_index,
      const ImageWriter* writer)
      : batch_(batch),
        options_(batch.options_),
        job_(job),
        writer_(writer),
        prepares_in_order_(writer && writer->writes_to_standard_output()),
        record_sink_({options_.format, options_.findings, job.labels, options_.sources.null_ends,
                      options_.expects_video(), job.landmarks},
                     stream, batch.console_),
        video_log_(stream.is_file() && options_.format == Format::jsonl
                       ? ResumeState::get_path(options_.output)
                       : ""),
        progress_(options_.sources, options_.shard, batch.console_),
        lister_{options_, job.filter, resume_index, progress_} {
    if (options_.label_directories.any()) file_sinks_.push_back(&batch.label_sink_);
    if (writer) {
      file_sinks_.push_back(
          &video_sink_.emplace(*writer, job.render_video, options_.decode.partial, batch.pool_.size()));
      file_sinks_.push_back(&animation_sink_.emplace(*writer, job.render_animation, options_.decode.partial));
      file_sinks_.push_back(&image_sink_.emplace(*writer, job.render_images, batch.console_));
    }
    if (job.extra_sink) file_sinks_.push_back(job.extra_sink);
    batch_.interruption_.set_exit_handler([this] { close(); });
  }

  ~Run() { batch_.interruption_.set_exit_handler(nullptr); }

  ExitCode run() {
    batch_.decode_seconds_ =
        pipeline::run_pipeline({std::bind_front(&InputLister::list, &lister_),
                                std::bind_front(&Run::process, this), std::bind_front(&Run::finish, this),
                                std::bind_front(&Run::write, this), std::bind_front(&Run::end_input, this)},
                               get_pipeline_options(), batch_.pool_);
    const std::optional<Error>& list_error = lister_.list_error;
    if (list_error && progress_.counts().records == 0) throw Error(*list_error);
    {
      const auto deferral = batch_.interruption_.defer_signals();
      if (list_error) batch_.console_.say(list_error->what());
      close();
    }
    if (can_stop_early()) return kSuccess;
    if (list_error || progress_.counts().failed + lister_.resume_index.failure_count() > 0)
      return kSomethingFailed;
    return options_.format == Format::quiet ? kNothingFound : kSuccess;
  }

 private:
  pipeline::PipelineOptions get_pipeline_options() const {
    pipeline::PipelineOptions options = {.decode = options_.decode, .keep_pixels = prepares_in_order_};
    job_.configure_pipeline(options);
    if (!writer_) return options;
    options.decode.keep_color = options.decode.keep_depth = options.decode.keep_planes = true;
    options.decode.writes_video = std::ranges::any_of(options_.targets, [](const ImageTarget& target) {
      return target.supports_video && (target.kind != ImageTarget::file || io::container_of(target.path));
    });
    options.decode.keep_audio =
        !options_.video.mute && std::ranges::any_of(options_.targets, [](const ImageTarget& target) {
          return target.supports_video && target.kind != ImageTarget::standard_output;
        });
    options.extra_memory_factor += 1.5;  // A rendered copy, and its encoding.
    return options;
  }

  /// Empty unless the input of `frame` is tracked, or written as a video or an animation.
  std::optional<SequenceOptions> find_sequence_options(const pipeline::Frame& frame) const {
    const auto video_count = std::ranges::count_if(
        options_.targets, [&](const ImageTarget& target) { return target.writes_video(frame); });
    SequenceOptions sequence = {.writes_video = video_count > 0, .holds_pixels = writer_ != nullptr};
    if (!was_begun_untracked(*frame.input))
      sequence.tracking = options_.video.get_track_options(frame, options_.targets);
    const bool writes_sequence = std::ranges::any_of(
        options_.targets, [&](const ImageTarget& target) { return target.writes_sequence(frame); });
    if (!sequence.tracking && !writes_sequence) return std::nullopt;
    if (sequence.tracking && sequence.tracking->covers_uncertainty) {
      sequence.tracking->confident_scores = job_.confident_scores;
      if (options_.video.every > 1 && !options_.video.has_imported_boxes)
        sequence.search_skipped_frame = std::bind_front(&Run::process_synchronously, this);
    }
    // Encoding a still image for each frame dominates the run time.
    if (video_count < std::ssize(options_.targets) && !prepares_in_order_)
      sequence.batch_size = batch_.pool_.size();
    return sequence;
  }

  pipeline::Continuation process(pipeline::Frame& frame) const {
    frame.keep_pixels = find_sequence_options(frame).has_value();
    frame.is_skipped = options_.video.should_skip(frame) && !job_.is_required(frame.record);
    pipeline::Continuation continuation = frame.is_skipped ? nullptr : job_.process(frame);
    if (!continuation || !job_.render_failed_images || frame.is_video_frame()) return continuation;
    return [this, &frame, continuation = std::move(continuation)]() mutable {
      try {
        continuation();
      } catch (const Error&) {
        job_.render_failed_images(frame, *writer_);
        throw;
      }
    };
  }

  void process_synchronously(pipeline::Frame& frame) const {
    if (pipeline::Continuation continuation = job_.process(frame)) continuation();
  }

  void finish(pipeline::Frame& frame) const {
    if (!frame.is_skipped && !frame.keep_pixels && !prepares_in_order_) prepare_frame(frame);
  }

  bool write(pipeline::Frame& frame) {
    io::Record& record = frame.record;
    if (const auto options = sequence_ ? std::nullopt : find_sequence_options(frame))
      sequence_.emplace(*options, std::bind_front(&Run::prepare_frame, this), batch_.pool_);
    if (record.frame && (sequence_ || record.time) && !video_log_.has_begun())
      video_log_.begin(record.file, sequence_.has_value(), frame.input->frames_done());
    if (sequence_) {
      if (is_input_aborted_) return true;
      sequence_->push(std::exchange(frame, {}));
      const bool should_continue = drain_sequence();
      frame.abort_input = is_input_aborted_;
      return should_continue;
    }
    if (frame.is_skipped) return true;
    // An image on standard output must not be interrupted, or separated from its record.
    const auto deferral = batch_.interruption_.defer_signals();
    if (prepares_in_order_ && !record.error) record.attempt([&] { prepare_frame(frame); });
    return write_frame(frame, {});
  }

  bool end_input() {
    if (sequence_) {
      sequence_->close();
      if (!drain_sequence()) return false;
    }
    sequence_.reset();
    is_input_aborted_ = false;
    for (FrameSink* sink : file_sinks_) sink->end_input();
    write_records([&] { record_sink_.end_input(); });
    video_log_.end();
    return !can_stop_early();
  }

  bool drain_sequence() {
    while (!is_input_aborted_) {
      std::optional<FrameSequence::Entry> entry = sequence_.value().pop();
      if (!entry) break;
      if (!write_frame(entry->frame, entry->position)) return false;
      is_input_aborted_ = entry->frame.abort_input;
    }
    return true;
  }

  void prepare_frame(pipeline::Frame& frame) const {
    for (const FrameSink* sink : file_sinks_) sink->prepare(frame);
    record_sink_.prepare(frame);
  }

  /// Returns false to stop the run.
  bool write_frame(pipeline::Frame& frame, SequencePosition position) {
    for (FrameSink* sink : file_sinks_) sink->write(frame, position);
    write_records([&] {
      record_sink_.write(frame, position);
      progress_.add_record(frame.record, frame.progress);
      video_log_.count_record();
    });
    return !can_stop_early() || (sequence_ && writer_);  // A video that has begun is finished first.
  }

  /// Calls `function` with signals deferred. A closed output pipe terminates the process by SIGPIPE.
  template <class Function>
  void write_records(const Function& function) {
    const auto deferral = batch_.interruption_.defer_signals();
    try {
      if (prepares_in_order_) batch_.interruption_.end_if_reader_left();
      function();
    } catch (const Error&) {
      batch_.interruption_.end_if_reader_left();
      throw;
    }
  }

  bool can_stop_early() const { return options_.format == Format::quiet && progress_.counts().found > 0; }

  /// Writes the records' trailer and the summary. It is also the exit handler.
  void close() {
    if (std::exchange(is_closed_, true)) return;
    Console& console = batch_.console_;
    console.show_progress("");
    record_sink_.close();
    for (const std::string& notice : lister_.passed_over.notices()) console.say(notice);
    const bool has_directory = std::ranges::any_of(options_.sources.operands, [](const std::string& operand) {
      std::error_code ignored;
      return std::filesystem::is_directory(operand, ignored);
    });
    const ResumeIndex& resumed = lister_.resume_index;
    const int64_t record_count = progress_.counts().records;
    const int64_t skipped_count = lister_.passed_over.total();
    const bool has_no_input = record_count + resumed.count() == 0 && (has_directory || skipped_count > 0);
    const bool needs_summary = has_no_input || resumed.failure_count() > 0 ||
                               ((has_directory || record_count > 1) && console.is_terminal());
    if (options_.verbose || (options_.format != Format::quiet && needs_summary))
      console.say(progress_.format_summary(resumed.failure_count(), skipped_count));
  }

  Batch& batch_;
  const BatchOptions& options_;
  const BatchJob& job_;
  const ImageWriter* writer_;
  const bool prepares_in_order_;

  std::optional<VideoSink> video_sink_;
  std::optional<AnimationSink> animation_sink_;
  std::optional<ImageSink> image_sink_;
  std::vector<FrameSink*>
      file_sinks_;  ///< In call order. `record_sink_` follows, since it lists their files.
  RecordSink record_sink_;

  std::optional<FrameSequence> sequence_;  ///< Of the current input, if it needs one.
  bool is_input_aborted_ = false;          ///< The remaining frames of the sequence get no records.
  VideoLog video_log_;
  Progress progress_;
  InputLister lister_;
  bool is_closed_ = false;
};

Batch::Batch(BatchOptions options, Console& console)
    : options_(std::move(options)), console_(console), pool_(options_.threads) {
  options_.finalize();
}

ExitCode Batch::run(const BatchJob& job) {
  register_inputs(job);
  std::optional<ImageWriter> writer;
  if (!options_.targets.empty())
    writer.emplace(options_.targets, options_.sources, files_, options_.overwrite);

  Settings settings = options_.settings();
  settings.insert(job.settings.begin(), job.settings.end());
  const bool discards_records = writer && writer->writes_to_standard_output() && options_.output.empty();
  RecordStream stream(discards_records ? "/dev/null" : options_.output);
  auto [resume_index, dropped_count, may_have_unmarked_images] =
      prepare_output(stream, options_, settings, files_);
  if (dropped_count > 0) {
    console_.say(std::format("dropped {} record{} of files that are gone", dropped_count,
                             dropped_count == 1 ? "" : "s"));
  }
  label_sink_.write_class_lists(job.labels, job.landmarks.get_largest());
  if (writer && options_.resume)
    writer->resume(resume_index.written_paths(),
                   may_have_unmarked_images ? matches_unmarked_output : nullptr);
  return Run(*this, job, stream, resume_index, writer ? &*writer : nullptr).run();
}

/// Protects the inputs from being overwritten. Only a run that may replace a file lists them all in advance.
void Batch::register_inputs(const BatchJob& job) {
  io::Sources& sources = options_.sources;
  for (const std::string& file : job.protected_files) files_.protect(file);
  for (const std::string& operand : sources.operands) files_.protect(operand);
  files_.protect(sources.list);

  const bool writes_files = !options_.targets.empty() || options_.label_directories.any();
  if (!writes_files && !replaces_content(options_)) return;
  // A piped list may never end. It is read in advance only if it might name the output file as an image.
  if (!writes_files && !sources.can_repeat() &&
      !looks_like_image(io::InputStream::open(options_.output).peek(signature_size))) {
    return;
  }
  if (writes_files || !sources.can_repeat()) sources.read_list();
  io::walk(sources, [&](io::Input input) {
    files_.protect(input.origin != io::Input::standard_input && input.file == "-" ? "./-" : input.file);
    if (options_.label_directories.any() && (!job.filter || job.filter->admit(input)))
      label_sink_.register_input(input);
    return true;
  });
}

}  // namespace detect::app
