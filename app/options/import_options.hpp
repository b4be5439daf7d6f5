#pragma once

#include <string>
#include <vector>

#include "app/cli/syntax.hpp"
#include "core/io/annotations/read.hpp"

namespace detect::app {

/// `--boxes-from`, and the options that go with it.
struct ImportOptions {
  std::vector<std::string> paths;
  io::LabelOptions labels;

  std::vector<Option> options();
  /// Throws `bad_argument` for an option that would have no effect.
  void validate() const;
};

}  // namespace detect::app
