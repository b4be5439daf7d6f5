// `detect corners`.
#include <format>

#include "app/batch/batch.hpp"
#include "app/cli/values.hpp"
#include "app/commands/command.hpp"
#include "app/options/operator_options.hpp"
#include "core/render/copies.hpp"

namespace detect::app {
namespace {

int to_window(std::string_view text) {
  return to_choice<int>(text, {{"3", 3}, {"5", 5}, {"7", 7}});
}

class CornersCommand : public Command {
 public:
  CornersCommand() { batch_.findings = io::Findings::corners; }

  Syntax syntax() override {
    const OptionGroup harris = {
        "Corners",
        {{"--gradient-size", "3|5|7", "The side of the Sobel kernels (default 3).",
          [this](const auto& value) { options_.gradient_size = to_window(value); }},
         {"--block-size", "3|5|7", "The side of the block over which gradients are summed (default 3).",
          [this](const auto& value) { options_.block_size = to_window(value); }},
         {"--sensitivity", "K", "The k of Harris's score (default 0.04); a larger one finds fewer.",
          [this](const auto& value) { options_.sensitivity = to_float(value); }},
         {"--threshold", "T", "Keep only corners stronger than T. The scale depends on the gradient size.",
          [this](const auto& value) { options_.threshold = to_float(value); }},
         {"--quality", "Q", "Or: stronger than Q times the image's highest score (default 0.01).",
          [this](const auto& value) { quality_ = to_float(value); }},
         {"--min-distance", "D", "Drop a corner that is nearer than D pixels to a stronger one (default 5).",
          [this](const auto& value) { options_.min_distance = to_real(value); }},
         {"--draw", "DIR", "Write each image there, with its corners marked.",
          [this](const auto& value) { draw_ = ImageTarget::parse("--draw", value); }}}};
    return {"[OPTIONS] INPUT...",
            "Finds Harris corners, and prints one line of JSON for each image, with the strongest first. An "
            "INPUT is an image, a video, a directory, or - for standard input.",
            {harris, batch_.input_group(), batch_.output_group(), common_prefixes_.group()},
            {{"detect corners photo.jpg --draw out", "find the corners, and mark them"},
             {"detect corners photos/ --format csv", "a row for each corner"}}};
  }

  ExitCode run(const std::vector<std::string>& operands, Console& console) override {
    if (quality_ && options_.threshold)
      fail(ErrorCode::bad_argument, "--threshold does not go with --quality; choose one");
    options_.quality = quality_.value_or(options_.quality);
    options_.border = common_prefixes_.border;
    options_.validate();
    batch_.sources.operands = operands;
    if (draw_) batch_.targets = {draw_};

    Batch batch(batch_, console);
    const std::unique_ptr<operators::Operators> operators = common_prefixes_.open();
    if (batch_.verbose) console.say(std::format("using {}", operators->name()));
    BatchJob job = {.settings = settings(), .labels = {"corners"}};
    job.process = [&](pipeline::Frame& frame) -> pipeline::Continuation {
      frame.record.corners = operators->corners(frame.image->gray.view(), options_);
      return nullptr;
    };
    job.render_images = [&](pipeline::Frame& frame, const ImageWriter& writer) {
      writer.save(draw_, frame, [&](ImageFormat format) {
        return render::drawn_copy(*frame.image, frame.record.corners, format);
      });
    };
    return batch.run(job);
  }

 private:
  Settings settings() const {
    const auto text_of = [](auto number) { return std::format("{:.9g}", static_cast<double>(number)); };
    const operators::Border border = options_.border;
    Settings settings = {
        {"command", "corners"},
        {"gradient-size", text_of(options_.gradient_size)},
        {"block-size", text_of(options_.block_size)},
        {"sensitivity", text_of(options_.sensitivity)},
        {options_.threshold ? "threshold" : "quality",
         text_of(options_.threshold.value_or(options_.quality))},
        {"min-distance", text_of(options_.min_distance)},
        {"border",
         std::array<std::string, 3>{"replicate", std::format("constant:{:g}", border.value), "undefined"}.at(
             border.mode)}};
    if (draw_) settings["draw"] = draw_.path;
    return settings;
  }

  BatchOptions batch_;
  OperatorOptions common_prefixes_;
  operators::HarrisOptions options_;
  std::optional<float> quality_;
  ImageTarget draw_;
};

}  // namespace

std::unique_ptr<Command> make_corners_command() {
  return std::make_unique<CornersCommand>();
}

}  // namespace detect::app
