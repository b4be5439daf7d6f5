// `detect evaluate`.
#include <algorithm>
#include <filesystem>
#include <format>

#include "app/cli/interruption.hpp"
#include "app/cli/values.hpp"
#include "app/commands/command.hpp"
#include "app/commands/evaluation_printer.hpp"
#include "app/options/annotation_options.hpp"
#include "app/options/batch_options.hpp"
#include "app/options/device_option.hpp"
#include "app/options/search_options.hpp"
#include "core/base/shell.hpp"
#include "core/evaluation/report.hpp"
#include "core/evaluation/results.hpp"
#include "core/io/annotations/image_index.hpp"

namespace detect::app {
namespace {

double to_iou_threshold(std::string_view text) {
  const double threshold = to_real(text);
  check_argument(threshold > 0 && threshold <= 1,
                 "expected an IoU above 0 and up to 1, such as 0.5, not '{}'", text);
  return threshold;
}

/// Unreviewed records are probably a detector's own output, on which it scores perfectly.
void warn_about_unreviewed(const io::Labels& labels, Console& console) {
  const auto reviewed_count = std::ranges::count_if(labels.images, &io::LabelledImage::reviewed);
  if (reviewed_count == 0 || reviewed_count == std::ssize(labels.images)) return;
  console.say(std::format(
      "only {} of the {} records are reviewed, and all count; jq -c 'select(.reviewed)' picks those",
      reviewed_count, labels.images.size()));
}

class EvaluateCommand : public Command {
 public:
  Syntax syntax() override {
    const OptionGroup scoring = {
        "Scoring",
        {{"--overlap", "X", "The intersection over union at which a box is a true positive (default 0.5).",
          [this](const auto& value) { options_.iou_threshold = to_iou_threshold(value); }},
         {"--records", "FILE", "Do not search: score these records, or any detector's COCO result file.",
          [this](const auto& value) { records_path_ = to_path(value); }},
         {"--plot", "FILE", "Draw precision against recall into this .svg file.",
          [this](const auto& value) {
            check_argument(lower_case(value).ends_with(".svg"),
                           "the plot is SVG; give it a name that ends in .svg");
            plot_path_ = value;
          }},
         {"--mistakes", "DIR", "Write each image that has misses or false positives, with those drawn.",
          [this](const auto& value) { mistakes_ = {ImageTarget::directory, "--mistakes", to_path(value)}; }},
         {"--format", "text|json", "A short report for people (default), or one object.",
          [this](const auto& value) {
            as_json_ = to_choice<bool>(value, {{"text", false}, {"json", true}});
          }},
         overwrite_option(overwrite_)}};
    const OptionGroup device = {
        "Device",
        {device_option(device_.choice, "Where to compute; the figures are the same everywhere."),
         threads_option(thread_count_),
         max_pixels_option(options_.decode),
         {"-v,--verbose", "", "Say on standard error which device is used and why.", turn_on(verbose_)}}};
    return {"--annotations FILE [OPTIONS]",
            "Searches labeled images, and reports precision and recall by class and size, and the "
            "--min-score to use.",
            {annotations_.group(), scoring, search_.search_group(), search_.passes_group(), device},
            {{"detect evaluate --annotations labels/ -c sign.xml", "how good a model is"},
             {"detect evaluate --annotations coco.json --class car --mistakes wrong/", "see what goes wrong"},
             {"detect evaluate --annotations coco.json --records results.json", "score another detector"}}};
  }

  ExitCode run(const std::vector<std::string>& operands, Console& console) override {
    validate(operands);
    io::FileWriter files;
    Interruption interruption(files);
    ThreadPool pool(thread_count_);
    options_.needs_pixels = static_cast<bool>(mistakes_);
    annotations_.labels.need_images = records_path_.empty() || mistakes_;
    annotations_.labels.keeps_ids_apart = !records_path_.empty();
    annotations_.labels.allows_several_classes = true;
    io::Labels labels = annotations_.read(console);
    warn_about_unreviewed(labels, console);
    protect_inputs(labels, files);
    const std::string plot_error =
        plot_path_.empty() ? "" : files.obstacle(plot_path_, get_plot_replace_mode());
    check_argument(plot_error.empty(), "--plot: {}", plot_error);
    const std::vector<io::LabelledImage> results = read_results(labels, console);

    EvaluationPrinter printer(labels, options_.iou_threshold, mistakes_, files, overwrite_, console);
    if (!records_path_.empty()) {
      const engine::EvaluationResult result = engine::evaluate_results(
          results, search_.find.min_score, labels, annotations_.path, options_, printer, pool);
      printer.clear_progress();
      return write_report(result, labels, io::normal_path(records_path_).filename(), files, console);
    }
    Settings unused;
    const engine::Detector detector =
        open_detector(search_.load_config(unused, console), search_.find, device_, verbose_, pool, console);
    const engine::EvaluationResult result = engine::evaluate_model(detector, labels, options_, printer, pool);
    printer.clear_progress();
    return leave(detector, write_report(result, labels, joined(result.labels, " and "), files, console));
  }

 private:
  void validate(const std::vector<std::string>& operands) const {
    check_argument(!annotations_.path.empty(),
                   "evaluate needs labels, as in: detect evaluate --annotations {}",
                   operands.empty() ? "labels/" : quote_path_for_shell(operands[0]));
    check_argument(operands.empty(),
                   "the labels say which images are searched; drop {}, or give their directory with --images",
                   operands.empty() ? "" : operands[0]);
    check_argument(records_path_ != "-" || annotations_.path != "-",
                   "standard input (-) can be read only once");
    if (records_path_.empty()) return;
    SearchOptions other_options = search_;
    other_options.find.min_score.reset();
    check_argument(
        !other_options.is_set(),
        "--records takes the boxes as they are; drop the options that search, all but --min-score S");
  }

  void protect_inputs(const io::Labels& labels, io::FileWriter& files) const {
    if (plot_path_.empty() && !mistakes_) return;
    for (const io::LabelledImage& image : labels.images) files.protect(image.file);
    for (const std::string& file : labels.files) files.protect(file);
    for (const std::string& file : search_.files()) files.protect(file);
    files.protect(records_path_);
  }

  io::Replace get_plot_replace_mode() const {
    std::error_code ignored;
    const bool is_own_plot = std::filesystem::is_regular_file(plot_path_, ignored) &&
                             evaluation::is_own_plot(read_file(plot_path_).value_or(""));
    return overwrite_ || is_own_plot ? io::Replace::anything : io::Replace::same_content;
  }

  std::vector<io::LabelledImage> read_results(io::Labels& labels, Console& console) const {
    if (records_path_.empty()) return {};
    labels.notes.clear();
    std::vector<io::LabelledImage> results =
        evaluation::read_results(records_path_, labels, annotations_.labels.orientation);
    for (const std::string& note : labels.notes) console.say(note);
    return results;
  }

  ExitCode write_report(const engine::EvaluationResult& result, const io::Labels& labels,
                        const std::string& subject, io::FileWriter& files, Console& console) const {
    const evaluation::Report& report = result.report;
    if (report.bad.count() > 0) console.say(report.bad.text());
    if (const int64_t failed_count = std::ssize(labels.images) - report.image_count; failed_count > 0)
      console.say(std::format("the report leaves out the {} of {} images that failed", failed_count,
                              labels.images.size()));
    print_text(as_json_ ? evaluation::format_report_json(report) : evaluation::format_report(report));
    if (!plot_path_.empty()) {
      const std::string title =
          std::format("{} on {}", subject, io::normal_path(annotations_.path).filename().string());
      files.write(plot_path_, evaluation::plot_report(report, title), get_plot_replace_mode());
    }
    return result.has_failures ? kSomethingFailed : kSuccess;
  }

  AnnotationOptions annotations_;
  SearchOptions search_;
  engine::DeviceOptions device_;
  engine::EvaluationOptions options_;
  std::string records_path_;
  std::string plot_path_;
  ImageTarget mistakes_;
  int thread_count_ = usable_cores();
  bool as_json_ = false;
  bool overwrite_ = false;
  bool verbose_ = false;
};

}  // namespace

std::unique_ptr<Command> make_evaluate_command() {
  return std::make_unique<EvaluateCommand>();
}

}  // namespace detect::app
