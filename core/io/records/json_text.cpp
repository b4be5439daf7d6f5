#include "core/io/records/json_text.hpp"

#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"

namespace detect::io {
namespace {

constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string to_base64(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<uint8_t>(byte);
    for (count += 8; count >= 6;) text += kDigits[bits >> (count -= 6) & 63];
  }
  if (count > 0) text += kDigits[bits << (6 - count) & 63];
  return text.append(-text.size() % 4, '=');
}

std::string from_base64(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char digit : text.substr(0, text.find_first_not_of(kDigits))) {
    bits = bits << 6 | kDigits.find(digit);
    if ((count += 6) >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

}  // namespace

std::string json_string(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string valid_utf8(const std::string& text) {
  return nlohmann::json::parse(json_string(text));
}

std::string file_members(const std::string& file) {
  const std::string name = R"("file":)" + json_string(file);
  return valid_utf8(file) == file ? name : name + R"(,"file_bytes":")" + to_base64(file) + '"';
}

std::string file_of(const nlohmann::json& record) {
  if (record.contains("file_bytes")) return from_base64(record.at("file_bytes").get<std::string>());
  return record.at("file");
}

std::string written_members(const std::vector<std::string>& paths) {
  std::vector<std::string> items(paths.size());
  std::ranges::transform(paths, items.begin(), json_string);
  std::string members = std::format("\"written\":[{}]", joined(items, ","));
  if (std::ranges::equal(paths, paths, {}, valid_utf8)) return members;
  std::ranges::transform(paths, items.begin(), to_base64);
  return std::format("{},\"written_bytes\":[\"{}\"]", members, joined(items, R"(",")"));
}

std::vector<std::string> written_of(const nlohmann::json& record) {
  const bool as_bytes = record.contains("written_bytes");
  std::vector<std::string> paths;
  if (const auto list = record.find(as_bytes ? "written_bytes" : "written");
      list != record.end() && !list->is_null())
    list->get_to(paths);
  if (as_bytes) std::ranges::transform(paths, paths.begin(), from_base64);
  return paths;
}

}  // namespace detect::io
