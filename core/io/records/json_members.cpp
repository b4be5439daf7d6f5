#include "core/io/records/json_members.hpp"

#include <cmath>
#include <cstdint>
#include <format>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"

namespace detect::io {

using nlohmann::json;

const json* member(const json& object, std::string_view key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

const json* list_member(const json& object, std::string_view key) {
  const json* value = member(object, key);
  if (value && !value->is_array()) refuse_member(object, key, "a list");
  return value;
}

std::optional<double> number_member(const json& object, std::string_view key, double least) {
  const json* value = member(object, key);
  if (!value) return std::nullopt;
  const double number = value->is_number() ? value->get<double>() : NAN;
  if (number >= least && number <= kMaxCoordinate) return number;
  if (std::abs(number) > kMaxCoordinate) refuse_member(object, key, "a number of at most a billion");
  refuse_member(object, key, least >= 0 ? std::format("a number of at least {:g}", least) : "a number");
}

std::optional<std::string> text_member(const json& object, std::string_view key) {
  const json* value = member(object, key);
  if (!value) return std::nullopt;
  if (value->is_string()) return value->get<std::string>();
  if (!value->is_number()) refuse_member(object, key, "text");
  std::string digits = value->is_number_unsigned() ? std::to_string(value->get<uint64_t>()) : value->dump();
  if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
  return digits;
}

bool flag_member(const json& object, std::string_view key) {
  const json* value = member(object, key);
  if (!value) return false;
  if (value->is_boolean()) return value->get<bool>();
  const std::string digit = value->is_structured() ? "" : text_member(object, key).value_or("");
  if (digit != "0" && digit != "1") refuse_member(object, key, "true or false");
  return digit == "1";
}

void refuse_member(const json& object, std::string_view key, std::string_view what) {
  const json* value = member(object, key);
  fail(ErrorCode::bad_argument, "\"{}\" must be {}{}", key, what,
       value ? ", not " + shown(*value) : " in " + shown(object));
}

std::string shown(const json& value) {
  return excerpt(value.dump());
}

std::string excerpt(std::string_view text, size_t most) {
  if (text.size() <= most) return std::string(text);
  while (most > 0 && (text[most] & 0xC0) == 0x80) --most;  // Not within a character.
  return std::format("{}...", text.substr(0, most));
}

}  // namespace detect::io
