#pragma once

#include "core/io/inputs/passed_over.hpp"
#include "core/io/inputs/sources.hpp"

namespace detect::io {

struct WalkOptions {
  /// An input for which this returns false is dropped before its file is opened.
  std::function<bool(Input&)> is_wanted = [](Input&) { return true; };
  SkippedInputs* passed_over = nullptr;
};

/// Calls `visit` for each input in order, until that returns false. Its memory grows only with the largest
/// folder's names. Throws `bad_argument` for a list that cannot be read.
void walk(const Sources& sources, const std::function<bool(Input)>& visit, const WalkOptions& options = {});

}  // namespace detect::io
