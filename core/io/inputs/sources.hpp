#pragma once

#include <functional>

#include "core/io/inputs/input.hpp"

namespace detect::io {

/// Where a run's inputs come from.
struct Sources {
  std::vector<std::string> operands;
  std::vector<std::string> listed;  ///< Paths from a list that has been read; "-" is a file's name here.
  std::string list;                 ///< A list that has not; "-" is standard input.
  bool null_ends = false;
  bool takes_videos = false;          ///< Of those in folders; one that is named always is an input.
  std::vector<std::string> excluded;  ///< Glob patterns.
  std::vector<std::string> output_folders;

  /// Whether a pattern fits the last name of `path`, or its last few.
  bool excludes(std::string_view path) const;
  /// The same, for the path and for each folder in it.
  bool excludes_any_part(std::string_view path) const;

  /// Calls `visit` for each path of `list` until that returns false. Throws `bad_argument`.
  void for_each_in_list(const std::function<bool(const std::string&)>& visit) const;
  /// Throws `bad_argument` for a bad list, unless it comes through a pipe and can be read only once.
  void check_list() const;
  /// Whether a second walk gives the same inputs.
  bool can_repeat() const;
  /// Makes it so.
  void read_list();
};

struct Shard {
  uint32_t index = 0;
  uint32_t count = 1;

  bool holds(const Input& input) const;
};

}  // namespace detect::io
