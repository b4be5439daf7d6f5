// `detect resize`.
#include "app/cli/values.hpp"
#include "app/commands/command.hpp"
#include "app/commands/image_files.hpp"
#include "app/options/operator_options.hpp"

namespace detect::app {
namespace {

/// Each column and row of the result has an entry in a table, many times the size of a pixel.
constexpr int kLongestSide = 1'000'000;

class ResizeCommand : public Command {
 public:
  Syntax syntax() override {
    const OptionGroup resize = {
        "Resizing",
        {{"--size", "WxH", "The size of the result.", [this](const auto& value) { size_ = to_size(value); }},
         {"--interpolation", "bilinear|nearest", "Blend the four nearest pixels (default), or take one.",
          [this](const auto& value) {
            options_.interpolation =
                to_choice<operators::Interpolation>(value, {{"bilinear", operators::Interpolation::bilinear},
                                                            {"nearest", operators::Interpolation::nearest}});
          }},
         {"--sampling", "center|top-left", "Which point of a pixel gives its position (default center).",
          [this](const auto& value) {
            options_.sampling = to_choice<operators::Sampling>(
                value,
                {{"center", operators::Sampling::center}, {"top-left", operators::Sampling::top_left}});
          }},
         {"--align-corners", "", "Put the corner pixels on those of the input. It needs --sampling top-left.",
          turn_on(options_.align_corners)}}};
    return {"IMAGE -o FILE --size WxH [OPTIONS]",
            "Scales an image, each channel by itself. It does not blur first, so fine detail aliases when an "
            "image shrinks much.",
            {resize, files_.group("FILE", kImageOutputHelp), common_.group()},
            {{"detect resize photo.jpg -o small.jpg --size 640x480", "as OpenCV's INTER_LINEAR"}}};
  }

  ExitCode run(const std::vector<std::string>& operands, Console& console) override {
    files_.choose_input(operands);
    files_.check_output(files_.output());
    check_size();
    options_.border = common_.border;
    options_.validate();
    const std::unique_ptr<operators::Operators> operators = common_.open();
    const io::DecodedImage picture = files_.read(true, console);
    const Image& source = picture.color;
    Image target(size_, source.channels());
    const Rect valid = operators->resize({source.view()}, {target.view()}, options_);
    files_.write(files_.output(), picture, target.view(), valid, console);
    return kSuccess;
  }

 private:
  void check_size() const {
    if (size_.empty()) fail(ErrorCode::bad_argument, "no size was given; add one, as in --size 640x480");
    if (std::max(size_.width, size_.height) > kLongestSide)
      fail(ErrorCode::bad_argument, "--size: a side can have at most {} pixels", kLongestSide);
    if (size_.area() > files_.max_pixels()) {
      fail(ErrorCode::bad_argument,
           "--size: that is more than {} pixels; choose a smaller size, or raise --max-pixels",
           files_.max_pixels());
    }
  }

  ImageFiles files_;
  OperatorOptions common_;
  operators::ResizeOptions options_;
  Size size_;
};

}  // namespace

std::unique_ptr<Command> make_resize_command() {
  return std::make_unique<ResizeCommand>();
}

}  // namespace detect::app
