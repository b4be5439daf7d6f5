#pragma once

#include <format>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "core/base/error.hpp"

namespace detect::model {

/// A value in a model file's JSON. Whatever is missing or malformed throws `bad_cascade` with its path.
class JsonField {
 public:
  /// `value` outlives the field.
  JsonField(const nlohmann::json& value, std::string path) : value_(&value), path_(std::move(path)) {}

  bool has(const std::string& key) const { return value_->contains(key); }

  JsonField operator[](const std::string& key) const {
    if (!value_->is_object()) reject("expected an object");
    if (!has(key)) reject("the key '{}' is missing", key);
    return {value_->at(key), std::format("{}.{}", path_, key)};
  }

  std::vector<JsonField> get_items(size_t min_count, size_t max_count) const {
    if (!value_->is_array()) reject("expected a list");
    if (value_->size() < min_count || value_->size() > max_count)
      reject("expected from {} to {} items, found {}", min_count, max_count, value_->size());
    std::vector<JsonField> items;
    for (const nlohmann::json& item : *value_)
      items.emplace_back(item, std::format("{}[{}]", path_, items.size()));
    return items;
  }

  const std::string& get_string() const {
    if (!value_->is_string()) reject("expected a string");
    return value_->get_ref<const std::string&>();
  }

  double get_real(double min, double max) const {
    if (!value_->is_number()) reject("expected a number");
    const auto number = value_->get<double>();
    if (number < min || number > max) reject("it is {}, but must be from {} to {}", number, min, max);
    return number;
  }

  int get_int(int min, int max) const {
    if (!value_->is_number_integer()) reject("expected an integer");
    return static_cast<int>(get_real(min, max));
  }

  template <class... Arguments>
  [[noreturn]] void reject(std::format_string<Arguments...> format, Arguments&&... arguments) const {
    fail(ErrorCode::bad_cascade, "{}: {}", path_, std::format(format, std::forward<Arguments>(arguments)...));
  }

 private:
  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace detect::model
