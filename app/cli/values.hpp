// The values of options. Each function throws `bad_argument`, and says what it expected.
#pragma once

#include <format>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "engine/options.hpp"

namespace detect::app {

/// The parts between any of the `separators`, less the spaces around them.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

int64_t to_integer(std::string_view text, int64_t low, int64_t high);
int to_int(std::string_view text, int low, int high = 1'000'000'000);
/// Never infinite or NaN.
double to_real(std::string_view text);
float to_float(std::string_view text);
/// "20%" or "20".
double to_percent(std::string_view text, double high);
/// "40x60", or "40" for a square.
Size to_size(std::string_view text, int low = 1);
/// A size, or "5%".
engine::SizeLimit to_size_limit(std::string_view text);
/// "X,Y,W,H".
Rect to_rect(std::string_view text);
/// Any text but none.
std::string to_path(std::string_view text);

/// In any letter case.
template <class Value>
Value to_choice(std::string_view text, std::initializer_list<std::pair<std::string_view, Value>> choices) {
  std::string names;
  for (const auto& [name, value] : choices) {
    if (lower_case(text) == name) return value;
    names += std::format("{}{}", names.empty() ? "" : ", ", name);
  }
  fail(ErrorCode::bad_argument, "expected one of {}, not '{}'", names, text);
}

}  // namespace detect::app
