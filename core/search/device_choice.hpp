#pragma once

#include <optional>
#include <string_view>

namespace detect::search {

/// What `--device` says.
struct DeviceChoice {
  enum Kind { automatic, gpu, opencl, cpu, reference };
  Kind kind = automatic;
  std::optional<int> index;  ///< The N of "opencl:N".

  /// Throws `bad_argument`.
  static DeviceChoice parse(std::string_view text);
  bool names_opencl() const { return kind == gpu || kind == opencl; }
};

}  // namespace detect::search
