// `detect pyramid`.
#include <format>

#include "app/cli/values.hpp"
#include "app/commands/command.hpp"
#include "app/commands/image_files.hpp"
#include "app/options/batch_options.hpp"
#include "app/options/operator_options.hpp"

namespace detect::app {
namespace {

/// By then even ORB has taken any image down to one pixel.
constexpr int kMostLevels = 128;

class PyramidCommand : public Command {
 public:
  Syntax syntax() override {
    const OptionGroup pyramid = {
        "Pyramid",
        {{"--kind", "half|orb",
          "Each level has half the sides of the one before (default), or each fourth has.",
          [this](const auto& value) {
            kind_ = to_choice<operators::PyramidKind>(
                value, {{"half", operators::PyramidKind::half}, {"orb", operators::PyramidKind::orb}});
          }},
         {"--levels", "N", "How many levels, counting level 0 (default: as many as keep 16 pixels each way).",
          [this](const auto& value) { count_ = to_int(value, 1, kMostLevels); }},
         overwrite_option(overwrite_)}};
    return {"IMAGE -o DIR [OPTIONS]",
            "Writes the levels of a Gaussian pyramid as gray PNG files. Level 0 is the gray image that the "
            "detector sees.",
            {pyramid, files_.group("DIR", "Write 0.png, 1.png and so on there."), common_.group()},
            {{"detect pyramid photo.jpg -o levels", "the detector's octaves"},
             {"detect pyramid photo.jpg -o levels --kind orb", "four levels per octave"}}};
  }

  ExitCode run(const std::vector<std::string>& operands, Console& console) override {
    files_.choose_input(operands);
    if (files_.output() == "-") fail(ErrorCode::bad_argument, "a pyramid is several files; give -o a folder");
    const std::unique_ptr<operators::Operators> operators = common_.open();
    const Image gray = files_.read(false, console).gray;
    std::vector<Image> levels;
    std::vector<View<uint8_t>> views;
    for (const Size size : operators::pyramid_sizes(gray.size(), kind_, count_)) {
      files_.check_output(path_of(levels.size()),
                          overwrite_ ? io::Replace::anything : io::Replace::own_pictures);
      views.push_back(levels.emplace_back(size).view());
    }
    const std::vector<Rect> valid = operators->pyramid(gray.view(), views, kind_, common_.border);
    for (size_t i = 0; i < views.size(); ++i)
      files_.write(path_of(i), {}, views[i], valid[i], console, io::Mark::level);
    // The deeper levels of an older pyramid would pass for this one's.
    for (size_t i = views.size(); i < kMostLevels; ++i) {
      if (io::mark_of(path_of(i)) == io::Mark::level) files_.remove(path_of(i));
    }
    return kSuccess;
  }

 private:
  std::string path_of(size_t level) const {
    return std::filesystem::path(files_.output()) / std::format("{}.png", level);
  }

  ImageFiles files_;
  OperatorOptions common_;
  operators::PyramidKind kind_ = operators::PyramidKind::half;
  std::optional<int> count_;
  bool overwrite_ = false;
};

}  // namespace

std::unique_ptr<Command> make_pyramid_command() {
  return std::make_unique<PyramidCommand>();
}

}  // namespace detect::app
