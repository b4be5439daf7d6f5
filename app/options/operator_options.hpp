#pragma once

#include "app/cli/syntax.hpp"
#include "core/operators/operators.hpp"
#include "core/search/device_choice.hpp"

namespace detect::app {

/// The options that all four operators have.
struct OperatorOptions {
  search::DeviceChoice device;
  operators::Border border;

  OptionGroup group();
  /// Throws `no_device`.
  std::unique_ptr<operators::Operators> open() const;
};

}  // namespace detect::app
