// The members of a JSON object. One that is `null` counts as absent, since pandas writes that for what does
// not apply. One of the wrong type is `bad_argument`.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace detect::io {

/// No coordinate or size in a file lies further from 0.
constexpr double kMaxCoordinate = 1e9;

const nlohmann::json* member(const nlohmann::json& object, std::string_view key);
const nlohmann::json* list_member(const nlohmann::json& object, std::string_view key);
std::optional<double> number_member(const nlohmann::json& object, std::string_view key,
                                    double least = -kMaxCoordinate);
/// A number counts as its digits.
std::optional<std::string> text_member(const nlohmann::json& object, std::string_view key);
/// True, false, 1 or 0.
bool flag_member(const nlohmann::json& object, std::string_view key);

/// Throws for a member that is absent, or is not `what` it must be.
[[noreturn]] void refuse_member(const nlohmann::json& object, std::string_view key, std::string_view what);

/// For messages: the start of a value, or of any text.
std::string shown(const nlohmann::json& value);
std::string excerpt(std::string_view text, size_t most = 120);

}  // namespace detect::io
