// File names in JSON. A name is any bytes, and JSON holds only Unicode.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace detect::io {

/// A quoted JSON string. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(const std::string& text);

/// `text` with U+FFFD for bytes that are not UTF-8.
std::string valid_utf8(const std::string& text);

/// The "file" member of a record and, where that loses bytes, "file_bytes".
std::string file_members(const std::string& file);

/// The name that `file_members` wrote. Throws nlohmann's exceptions.
std::string file_of(const nlohmann::json& record);

/// The same two for "written" and "written_bytes".
std::string written_members(const std::vector<std::string>& paths);
std::vector<std::string> written_of(const nlohmann::json& record);

}  // namespace detect::io
