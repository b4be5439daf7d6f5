// JSON that people have edited, or that is too large to hold as one tree.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string_view>

namespace detect::io {

constexpr size_t kMaxJsonDepth = 64;

struct JsonItem {
  const nlohmann::json& value;
  std::string_view list;  ///< The member that it is an element of. Empty at the top.
  size_t line = 0;        ///< Where it starts.
};

/// What keeps a large file cheap to read.
struct JsonLayout {
  /// Of an object's arrays with these names, each element is visited first and by itself, and the array is
  /// left empty.
  std::span<const std::string_view> lists;
  /// A member of those elements that is seldom needed. If it is an array of numbers, or of such arrays, it
  /// comes as a string of its text.
  std::string_view bulk;
};

/// Visits the objects of `text`, which follow each other or stand in arrays, however indented. Throws
/// `bad_argument` that starts with the line: for bad syntax, a key that is there twice, nesting past the
/// limit, or an `Error` of `visit`.
void read_json_items(std::string_view text, const JsonLayout& layout,
                     const std::function<void(const JsonItem&)>& visit);

}  // namespace detect::io
