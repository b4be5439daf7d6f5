#include "app/cli/values.hpp"

#include <cmath>
#include <limits>

namespace detect::app {
namespace {

template <class... Arguments>
[[noreturn]] void reject(std::string_view text, std::format_string<Arguments...> format,
                         Arguments&&... arguments) {
  fail(ErrorCode::bad_argument, "expected {}, not '{}'",
       std::format(format, std::forward<Arguments>(arguments)...), text);
}

/// Twice this still fits an int, so a position plus a length does.
constexpr int kFar = 1'000'000'000;

}  // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (size_t start = 0, end = 0; end != text.size(); start = end + 1) {
    end = std::min(text.find_first_of(separators, start), text.size());
    std::string_view part = text.substr(start, end - start);
    while (part.starts_with(' ')) part.remove_prefix(1);
    while (part.ends_with(' ')) part.remove_suffix(1);
    parts.push_back(part);
  }
  return parts;
}

int64_t to_integer(std::string_view text, int64_t low, int64_t high) {
  const auto number = parse_number<int64_t>(text);
  if (!number || *number < low || *number > high) reject(text, "a whole number from {} to {}", low, high);
  return *number;
}

int to_int(std::string_view text, int low, int high) {
  return static_cast<int>(to_integer(text, low, high));
}

double to_real(std::string_view text) {
  const auto number = parse_number<double>(text.substr(text.starts_with('+')));
  if (!number || !std::isfinite(*number)) reject(text, "a finite number, written like 1.5");
  return *number;
}

float to_float(std::string_view text) {
  const double number = to_real(text);
  if (std::abs(number) > std::numeric_limits<float>::max()) reject(text, "a number from -3.4e38 to 3.4e38");
  return static_cast<float>(number);
}

double to_percent(std::string_view text, double high) {
  const auto number = parse_number<double>(text.substr(0, text.size() - text.ends_with('%')));
  const bool is_in_range = number && *number >= 0 && *number <= high;
  if (!is_in_range) reject(text, "a percentage from 0% to {:g}%", high);
  return *number;
}

Size to_size(std::string_view text, int low) {
  const std::vector<std::string_view> parts = split(text, "xX");
  const auto side = [&](std::string_view part) {
    const auto number = parse_number<int>(part);
    if (!number || *number < low || *number > kFar)
      reject(text, "a size in pixels, such as 40 or 40x60, of at least {}", low);
    return *number;
  };
  if (parts.empty() || parts.size() > 2) reject(text, "a size in pixels, such as 40 or 40x60");
  return {side(parts.front()), side(parts.back())};
}

engine::SizeLimit to_size_limit(std::string_view text) {
  return text.ends_with('%') ? engine::SizeLimit{.percent = to_percent(text, 100)}
                             : engine::SizeLimit{.pixels = to_size(text, 0)};
}

Rect to_rect(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ",");
  if (parts.size() != 4) reject(text, "X,Y,WIDTH,HEIGHT, such as 0,0,640,480");
  return {to_int(parts[0], -kFar), to_int(parts[1], -kFar), to_int(parts[2], 1), to_int(parts[3], 1)};
}

std::string to_path(std::string_view text) {
  if (text.empty()) reject(text, "a path");
  return std::string(text);
}

}  // namespace detect::app
