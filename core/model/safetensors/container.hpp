// The .safetensors container: the header's length in 8 bytes, a JSON header, and the tensors' bytes.
#pragma once

#include <cstdint>
#include <list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/safetensors/json_field.hpp"

namespace detect::model {

/// Each call throws `bad_cascade`.
class TensorReader {
 public:
  /// `content` outlives the reader.
  explicit TensorReader(std::string_view content);

  bool has_metadata(const std::string& key) const;
  /// A metadata string, parsed as JSON. The field must not outlive the reader.
  JsonField read_metadata(const std::string& key);

  /// `Value` is `int8_t` or `int32_t`. The tensor must have this `shape`, and values within ±`max_magnitude`.
  template <class Value>
  std::vector<Value> read_tensor(const std::string& name, const std::vector<int>& shape,
                                 int max_magnitude) const;

 private:
  nlohmann::json header_;
  std::string_view data_;
  std::list<nlohmann::json> parsed_metadata_;
};

class TensorWriter {
 public:
  void add_metadata(const std::string& key, const nlohmann::json& value);

  template <class Value>
  void add_tensor(const std::string& name, const std::vector<int>& shape, std::span<const Value> values);

  std::string serialize() const;

 private:
  nlohmann::json header_;
  std::string data_;
};

}  // namespace detect::model
