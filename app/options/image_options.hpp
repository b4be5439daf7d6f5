#pragma once

#include "app/cli/settings.hpp"
#include "app/cli/syntax.hpp"
#include "app/sinks/images/image_outputs.hpp"

namespace detect::app {

/// Parses `--draw`, `--crop`, `--blur`, `--thumbnail`, `--review` and their parameters.
struct ImageOptions : ImageOutputs {
  bool keep_metadata = false;

  OptionGroup group();
  /// Sets the targets' formats and flags. Throws `bad_argument` for an option that would have no effect.
  void finalize();
  Settings settings() const;
};

}  // namespace detect::app
