#include "core/model/safetensors/container.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <limits>
#include <numeric>

#include "core/image/bytes.hpp"
#include "core/model/safetensors.hpp"

namespace detect::model {
namespace {

static_assert(std::endian::native == std::endian::little, "tensors are copied as they are");

constexpr size_t kLengthBytes = 8;
constexpr size_t kMaxHeaderBytes = 1 << 20;
constexpr const char* kMetadataKey = "__metadata__";

template <class Value>
constexpr const char* kTypeName = sizeof(Value) == 1 ? "I8" : "I32";

}  // namespace

bool is_safetensors(std::string_view content) {
  return content.size() > kLengthBytes && little_endian(content, 4, 4) == 0 && content[kLengthBytes] == '{';
}

TensorReader::TensorReader(std::string_view content) {
  if (!is_safetensors(content))
    fail(ErrorCode::bad_cascade, "it does not start as a .safetensors file; fetch it again");
  const size_t length = little_endian(content, 0, 4);
  if (length > kMaxHeaderBytes)
    fail(ErrorCode::bad_cascade, "its header has {} bytes, and the limit is {}", length, kMaxHeaderBytes);
  header_ = nlohmann::json::parse(content.substr(kLengthBytes, length), nullptr, false);
  if (header_.is_discarded() || kLengthBytes + length > content.size())
    fail(ErrorCode::bad_cascade, "its header is truncated or is not valid JSON; fetch the file again");
  data_ = content.substr(kLengthBytes + length);
}

bool TensorReader::has_metadata(const std::string& key) const {
  return header_.contains(kMetadataKey) && header_.at(kMetadataKey).contains(key);
}

JsonField TensorReader::read_metadata(const std::string& key) {
  const JsonField text = JsonField(header_, "header")[kMetadataKey][key];
  if (parsed_metadata_.emplace_back(nlohmann::json::parse(text.get_string(), nullptr, false)).is_discarded())
    text.reject("it is not valid JSON");
  return {parsed_metadata_.back(), "metadata " + key};
}

template <class Value>
std::vector<Value> TensorReader::read_tensor(const std::string& name, const std::vector<int>& shape,
                                             int max_magnitude) const {
  if (!header_.contains(name)) fail(ErrorCode::bad_cascade, "tensor {} is missing", name);
  const JsonField tensor(header_.at(name), "tensor " + name);
  if (tensor["dtype"].get_string() != kTypeName<Value>)
    tensor["dtype"].reject("expected {}", kTypeName<Value>);
  const std::vector<JsonField> lengths = tensor["shape"].get_items(shape.size(), shape.size());
  for (size_t i = 0; i < shape.size(); ++i) {
    if (lengths[i].get_int(0, std::numeric_limits<int>::max()) != shape[i])
      tensor["shape"].reject("the graph needs [{}]", joined(shape, ", "));
  }

  const size_t count = std::accumulate(shape.begin(), shape.end(), size_t{1}, std::multiplies());
  const std::vector<JsonField> offsets = tensor["data_offsets"].get_items(2, 2);
  const size_t begin = offsets[0].get_int(0, std::numeric_limits<int>::max());
  const size_t end = offsets[1].get_int(0, std::numeric_limits<int>::max());
  if (end != begin + count * sizeof(Value))
    tensor["data_offsets"].reject("they must span {} bytes", count * sizeof(Value));
  if (end > data_.size()) tensor.reject("the file ends before its data does; fetch the file again");

  std::vector<Value> values(count);
  std::memcpy(values.data(), data_.data() + begin, end - begin);
  Value min = 0;
  Value max = 0;
  for (const Value value : values) {
    min = std::min(min, value);
    max = std::max(max, value);
  }
  if (min < -max_magnitude || max > max_magnitude)
    tensor.reject("its values must be from -{0} to {0}", max_magnitude);
  return values;
}

template std::vector<int8_t> TensorReader::read_tensor(const std::string&, const std::vector<int>&,
                                                       int) const;
template std::vector<int32_t> TensorReader::read_tensor(const std::string&, const std::vector<int>&,
                                                        int) const;

void TensorWriter::add_metadata(const std::string& key, const nlohmann::json& value) {
  header_[kMetadataKey][key] = value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class Value>
void TensorWriter::add_tensor(const std::string& name, const std::vector<int>& shape,
                              std::span<const Value> values) {
  header_[name] = {{"dtype", kTypeName<Value>},
                   {"shape", shape},
                   {"data_offsets", {data_.size(), data_.size() + values.size_bytes()}}};
  data_.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template void TensorWriter::add_tensor(const std::string&, const std::vector<int>&, std::span<const int8_t>);
template void TensorWriter::add_tensor(const std::string&, const std::vector<int>&, std::span<const int32_t>);

// Input channels come in fours, so the padded header aligns every tensor.
std::string TensorWriter::serialize() const {
  std::string header = header_.dump();
  header.resize((header.size() + kLengthBytes - 1) / kLengthBytes * kLengthBytes, ' ');
  return little_endian_bytes(header.size(), 4) + little_endian_bytes(0, 4) + header + data_;
}

}  // namespace detect::model
