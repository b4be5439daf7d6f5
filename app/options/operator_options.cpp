#include "app/options/operator_options.hpp"

#include "app/cli/values.hpp"
#include "app/options/device_option.hpp"
#include "cl/operators/opencl_operators.hpp"

namespace detect::app {
namespace {

operators::Border to_border(std::string_view text) {
  if (constexpr std::string_view kPrefix = "constant:"; lower_case(text).starts_with(kPrefix))
    return {operators::Border::constant, static_cast<float>(to_int(text.substr(kPrefix.size()), 0, 255))};
  return {to_choice<operators::Border::Mode>(text, {{"replicate", operators::Border::replicate},
                                                    {"constant", operators::Border::constant},
                                                    {"undefined", operators::Border::undefined}})};
}

}  // namespace

OptionGroup OperatorOptions::group() {
  return {
      "Border and device",
      {{"--border", "replicate|constant|undefined",
        "What lies outside the image: its edge pixels (default); black, or with constant:C the value C; or "
        "nothing, so that only an inner part of the result is valid.",
        [this](const auto& value) { border = to_border(value); }},
       device_option(device,
                     "Where to compute; the result is the same everywhere. auto (default), cpu and "
                     "reference all use the plain C++ code.")}};
}

std::unique_ptr<operators::Operators> OperatorOptions::open() const {
  try {
    return opencl::make_operators(device);
  } catch (const Error& error) {
    fail(ErrorCode::no_device, "{}", error.what());  // However it failed, nothing has run.
  }
}

}  // namespace detect::app
