// A dense model as a .safetensors file. docs/dense.md specifies the format.
#pragma once

#include <string>
#include <string_view>

#include "core/model/model.hpp"

namespace detect::model {

// The limits on a dense model. docs/dense.md repeats them.
inline constexpr int kMaxClassCount = 256;
inline constexpr int kMaxKeypointCount = 32;
inline constexpr size_t kMaxNameBytes = 256;

/// Whether `content` starts as a .safetensors file does.
bool is_safetensors(std::string_view content);

/// Reads and validates it. Throws `bad_cascade`, with the tensor or key that is at fault.
Model parse_safetensors(std::string_view content);

/// `parse_safetensors` reads back an equal model, if its names are UTF-8.
std::string serialize_safetensors(const Model& model);

}  // namespace detect::model
