#include "app/commands/train/train_options.hpp"

#include <format>

#include "app/cli/values.hpp"
#include "app/options/device_option.hpp"
#include "core/io/annotations/choosing.hpp"
#include "core/model/load.hpp"
#include "core/train/dataset/window_geometry.hpp"

namespace detect::app {
namespace {

Size to_window(const std::string& text) {
  const Size window = to_size(text, train::kMinWindowSize);
  check_argument(window.area() <= train::kMaxWindowArea && std::max(window.width, window.height) <= 500,
                 "a window can have {} pixels at most, and 500 a side; it is the smallest size at which "
                 "objects are found, and 24x24 is usual",
                 train::kMaxWindowArea);
  return window;
}

double to_max_angle(const std::string& text) {
  const double degrees = to_real(text);
  check_argument(degrees >= 0 && degrees <= 180, "expected degrees from 0 to 180, not '{}'", text);
  return degrees;
}

}  // namespace

std::vector<OptionGroup> TrainOptions::groups() {
  return {annotations_.group(), images_group(), object_group(), make_dense_group(), run_group()};
}

OptionGroup TrainOptions::images_group() {
  return {
      "Images without labels",
      {{"--examples", "FILE",
        "The object alone: a directory of crops, a .vec file (with --window), or one image such as a logo.",
        [this](const auto& value) { examples_.push_back(to_path(value)); }},
       {"--backgrounds", "FILE",
        "Images without the object: a directory, or a list such as bg.txt. Repeatable.",
        [this](const auto& value) { backgrounds_.push_back(to_path(value)); }}}};
}

OptionGroup TrainOptions::object_group() {
  using train::Effort;
  return {"The object and the cascade",
          {{"--window", "WxH", "The smallest size at which objects are found (default: from the examples).",
            [this](const auto& value) { training.window = to_window(value); }},
           {"--mirror", "", "The object also occurs mirrored.", turn_on(training.mirror)},
           {"--max-angle", "DEGREES",
            std::format("It may be tilted this far from the examples (default {:g}).",
                        train::Options().max_angle),
            [this](const auto& value) { training.max_angle = to_max_angle(value); }},
           {"--features", "haar|lbp", "What the cascade measures (default haar).",
            [this](const auto& value) {
              training.features = to_choice<cascade::FeatureKind>(
                  value, {{"haar", cascade::FeatureKind::haar}, {"lbp", cascade::FeatureKind::lbp}});
            }},
           {"--no-verifier", "", "Make a plain cascade, with stages alone. That is quicker, and finds less.",
            [this](const auto&) { training.has_verifier = false; }},
           {"--effort", "quick|normal|long", "How much work to spend (default normal).",
            [this](const auto& value) {
              training.effort = to_choice<Effort>(
                  value, {{"quick", Effort::quick}, {"normal", Effort::normal}, {"long", Effort::thorough}});
            }},
           {"--seed", "N", "Another seed gives another cascade, about as good (default 1).",
            [this](const auto& value) { training.seed = to_integer(value, 0, INT64_MAX); }}}};
}

OptionGroup TrainOptions::make_dense_group() {
  return {
      "A dense model (-o FILE.safetensors)",
      {{"--initial", "MODEL|none", "The dense model whose weights are the starting point (default none).",
        std::bind_front(&TrainOptions::set_initial_model, this)},
       {"--steps", "N[,M]",
        "Train the dense network for N steps, and a verifier for M (default: from the data and --effort).",
        [this](const auto& value) {
          const std::vector<std::string_view> counts = split(value, ",");
          check_argument(counts.size() == 1 || counts.size() == 2, "expected N or N,M, not '{}'", value);
          dense.step_count = to_int(counts[0], 1, 100'000'000);
          if (counts.size() == 2) dense.verifier_step_count = to_int(counts[1], 0, 100'000'000);
        }},
       {"--time-limit", "SECONDS", "Stop after this long, at a checkpoint that --resume continues from.",
        [this](const auto& value) {
          time_limit = to_real(value);
          check_argument(*time_limit >= 0, "expected 0 or more seconds, not '{}'", value);
        }}}};
}

void TrainOptions::set_initial_model(const std::string& name) {
  initial_name_ = name;

  dense.initial.reset();
  if (name == "none") return;
  model::LoadedModel loaded = model::load_model(name);
  check_argument(std::holds_alternative<model::DenseProposer>(loaded.model.proposer),
                 "{} is a cascade; name a dense model, or none", name);
  dense.initial = std::move(loaded);
}

void TrainOptions::validate_model_kind() const {
  if (!is_dense()) {
    check_argument(
        initial_name_.empty() && !dense.step_count && !time_limit,
        "--initial, --steps and --time-limit are for a dense model; name the output FILE.safetensors");
    return;
  }
  const bool has_vec_file = std::ranges::any_of(
      examples_, [](const std::string& path) { return lower_case(path).ends_with(".vec"); });
  check_argument((has_vec_file || training.window.empty()) && training.features == train::Options().features,
                 "--window and --features are for a cascade; leave them out, or name the output FILE.xml");
  check_argument(training.has_verifier || dense.verifier_step_count.value_or(0) == 0,
                 "--steps gives the verifier steps, and --no-verifier leaves it out; choose one");
}

OptionGroup TrainOptions::run_group() {
  return {"The run",
          {{"-o,--output", "FILE",
            "The model to write: a dense one for FILE.safetensors, otherwise a cascade. One that exists is "
            "kept, unless --force is given.",
            [this](const auto& value) { output = to_path(value); }},
           {"--resume", "", "Continue from the checkpoint of this output file.", turn_on(resume_)},
           {"--force", "", "Restart, and replace the output file.", turn_on(force_)},
           device_option(device, "Where to search the backgrounds, and to train networks."),
           {"-j,--threads", "N", "Threads to use (default: the usable cores).",
            [this](const auto& value) { threads = to_int(value, 1, 1024); }},
           {"-v,--verbose", "", "Say more about each stage, and which device is used.", turn_on(verbose)}}};
}

void TrainOptions::validate(const std::vector<std::string>& operands) const {
  check_argument(operands.empty(),
                 "what is '{}'? Put --annotations, --examples or --backgrounds before each path",
                 operands.empty() ? "" : operands[0]);
  check_argument(!annotations_.path.empty() || !examples_.empty(),
                 "there is nothing to learn from; add --annotations for images with boxes, or --examples for "
                 "images of the object alone");
  check_argument(!annotations_.path.empty() || !backgrounds_.empty(),
                 "--examples needs --backgrounds: a directory or a list of images without the object");
  annotations_.validate();
  validate_model_kind();
  check_argument(!output.empty() && output != "-",
                 "name the model file to write, as in -o objects.safetensors");
  check_argument(
      !io::has_media_extension(output) && !output.ends_with('/'),
      "-o takes the cascade, which is an XML file, and {} is not named like one; type -o object.xml", output);
  check_argument(!resume_ || !force_,
                 "--resume continues from the checkpoint and --force restarts; choose one");
}

engine::TrainingJob TrainOptions::make_job(Console& console) const {
  train::DatasetManifest manifest;
  if (!annotations_.path.empty()) {
    AnnotationOptions annotations = annotations_;
    annotations.labels.allows_several_classes = true;
    if (const size_t excluded_count = manifest.add_labels(annotations.read(console)); excluded_count > 0) {
      console.say(std::format("only the {} reviewed records are used, and the other {} are not",
                              manifest.images.size(), excluded_count));
    }
    std::vector<std::string> class_names;
    class_names.reserve(manifest.classes.size());

    for (const io::LabelClass& one : manifest.classes)
      class_names.push_back(std::format("'{}' ({})", one.name, one.boxes));
    check_argument(
        is_dense() || manifest.classes.size() <= 1,
        "{} has boxes of {} classes, and a cascade has one; name the output FILE.safetensors for a dense "
        "model of all of them, or pick one with --class: {}",
        annotations.path, manifest.classes.size(), io::listing(class_names));
  }
  if (dense.initial) manifest.list_files.push_back(initial_name_);
  io::SkippedInputs skipped;
  for (const std::string& path : examples_) manifest.add_examples(path, skipped);
  for (const std::string& path : backgrounds_) manifest.add_backgrounds(path, skipped);
  for (const std::string& notice : skipped.notices()) console.say(notice);
  using enum engine::StartMode;
  return {std::move(manifest),
          training,
          output,
          resume_  ? resume
          : force_ ? force
                   : fresh,
          {device},
          is_dense() ? std::optional(dense) : std::nullopt,
          time_limit};
}

}  // namespace detect::app
