// `detect filter`.
#include "app/cli/values.hpp"
#include "app/commands/command.hpp"
#include "app/commands/image_files.hpp"
#include "app/options/operator_options.hpp"

namespace detect::app {
namespace {

std::pair<int, int> to_anchor(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  if (parts.size() != 2) fail(ErrorCode::bad_argument, "expected X,Y, such as 0,0, not '{}'", text);
  return {to_int(parts[0], 0), to_int(parts[1], 0)};
}

/// A kernel that sums to 0 would leave an opaque image transparent.
void copy_alpha(const Image& from, Image& to) {
  for (size_t i = 3; i < from.bytes().size(); i += 4) to.bytes()[i] = from.bytes()[i];
}

class FilterCommand : public Command {
 public:
  Syntax syntax() override {
    const OptionGroup filter = {
        "Kernels",
        {{"--kernel", "KERNEL",
          "Rows of weights, such as '1,2,1;2,4,2;1,2,1', or box, gaussian, sharpen, sobel-x, sobel-y or "
          "laplacian. The results of several are summed, and the options below apply to each.",
          [this](const auto& value) { kernels_.push_back(operators::ConvKernel::parse(value)); }},
         {"--divisor", "D",
          "Divide by D (default: the sum of the weights, or 1 if that is 0 but for their rounding).",
          [this](const auto& value) { divisor_ = to_float(value); }},
         {"--bias", "B", "Then add B (default 0).", [this](const auto& value) { bias_ = to_float(value); }},
         {"--anchor", "X,Y", "The weight, from 0,0, that lies on the output pixel (default: the middle one).",
          [this](const auto& value) { anchor_ = to_anchor(value); }}}};
    return {"IMAGE -o FILE --kernel KERNEL... [OPTIONS]",
            "Correlates each colour channel with a kernel, then rounds and saturates. Alpha stays as it is.",
            {filter, files_.group("FILE", kImageOutputHelp), common_.group()},
            {{"detect filter a.jpg -o b.jpg --kernel sharpen", "a named kernel"},
             {"detect filter a.jpg -o b.png --kernel sobel-x --bias 128", "edges of both signs"}}};
  }

  ExitCode run(const std::vector<std::string>& operands, Console& console) override {
    // In "IMAGE --kernel A B", B comes as an operand.
    const size_t images = kernels_.empty() ? operands.size() : std::min<size_t>(operands.size(), 1);
    for (size_t i = images; i < operands.size(); ++i)
      kernels_.push_back(operators::ConvKernel::parse(operands[i]));
    files_.choose_input({operands.data(), images});
    files_.check_output(files_.output());
    complete_kernels();
    const std::unique_ptr<operators::Operators> operators = common_.open();
    const io::DecodedImage picture = files_.read(true, console);
    const Image& source = picture.color;
    Image target(source.size(), source.channels());
    const Rect valid = operators->filter(source.view(), target.view(), kernels_, common_.border);
    if (source.channels() == 4) copy_alpha(source, target);
    files_.write(files_.output(), picture, target.view(), valid, console);
    return kSuccess;
  }

 private:
  void complete_kernels() {
    if (kernels_.empty())
      fail(ErrorCode::bad_argument, "no kernel was given; add one, as in --kernel gaussian");
    for (operators::ConvKernel& kernel : kernels_) {
      kernel.divisor = divisor_.value_or(kernel.divisor);
      kernel.bias = bias_;
      if (anchor_) std::tie(kernel.anchor_x, kernel.anchor_y) = *anchor_;
      kernel.validate(1);
    }
  }

  ImageFiles files_;
  OperatorOptions common_;
  std::vector<operators::ConvKernel> kernels_;
  std::optional<float> divisor_;
  float bias_ = 0;
  std::optional<std::pair<int, int>> anchor_;
};

}  // namespace

std::unique_ptr<Command> make_filter_command() {
  return std::make_unique<FilterCommand>();
}

}  // namespace detect::app
