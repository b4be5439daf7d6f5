#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.hpp"

namespace detect::io {

/// The frames from `first` up to, but not with, `end`.
struct FrameRange {
  int64_t first = 0;
  int64_t end = 0;

  bool operator==(const FrameRange&) const = default;
};

/// A file, or standard input.
struct Input {
  enum Origin { named, in_folder, standard_input };

  std::string file;  ///< As records give it.
  Origin origin = named;
  std::string below;             ///< The path below its INPUT folder, or else its base name.
  std::optional<Error> problem;  ///< Why it cannot be read, if that is known already.
  int64_t followers = 0;         ///< How many more inputs are known to come.
  std::vector<FrameRange> done;  ///< Frames that an earlier run has finished, in order.
  bool is_name_taken = false;    ///< An earlier input has a claim to the names of its pictures.

  int64_t frames_done() const {
    int64_t count = 0;
    for (const auto& [first, end] : done) count += end - first;
    return count;
  }
};

}  // namespace detect::io
