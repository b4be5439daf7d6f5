#include "core/base/error.hpp"

#include <array>
#include <cerrno>
#include <system_error>

namespace detect::inline base {

std::string_view name_of(ErrorCode code) {
  constexpr std::array names = {"unreadable",          "unsupported", "corrupt",       "too_large",
                                "too_many_candidates", "bad_region",  "device_failed", "write_failed",
                                "bad_argument",        "bad_cascade", "no_device"};
  static_assert(names.size() == static_cast<size_t>(ErrorCode::no_device) + 1);
  return names.at(static_cast<size_t>(code));
}

void throw_formatted(ErrorCode code, std::string_view format, std::format_args arguments) {
  throw Error(code, std::vformat(format, arguments));
}

std::string errno_text() {
  return std::generic_category().message(errno);
}

}  // namespace detect::inline base
