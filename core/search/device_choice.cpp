#include "core/search/device_choice.hpp"

#include "core/base/error.hpp"

namespace detect::search {

DeviceChoice DeviceChoice::parse(std::string_view text) {
  const std::string name = lower_case(text);
  if (name == "auto") return {automatic};
  if (name == "gpu") return {gpu};
  if (name == "opencl") return {opencl};
  if (name == "cpu") return {cpu};
  if (name == "reference") return {reference};
  if (constexpr std::string_view kPrefix = "opencl:"; name.starts_with(kPrefix)) {
    if (const auto index = parse_number<int>(text.substr(kPrefix.size())); index && *index >= 0)
      return {opencl, index};
  }
  fail(ErrorCode::bad_argument,
       "there is no device '{}'; choose auto, gpu, opencl, opencl:N, cpu or reference", text);
}

}  // namespace detect::search
