#pragma once

#include <charconv>
#include <format>
#include <iterator>
#include <locale>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace detect::inline base {

/// The `parts`, with `separator` between them.
template <class Parts>
std::string joined(const Parts& parts, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& part : parts)
    std::format_to(std::back_inserter(text), "{}{}", std::exchange(before, separator), part);
  return text;
}

/// ASCII letters in lower case, whatever the locale.
inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::use_facet<std::ctype<char>>(std::locale::classic()).tolower(lower.data(), lower.data() + lower.size());
  return lower;
}

/// The number that all of `text` spells, if it does.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end) return std::nullopt;
  return number;
}

}  // namespace detect::inline base
