#pragma once

#include <functional>
#include <istream>
#include <string>

namespace detect::io {

/// Calls `visit` for each path as soon as it has come, until that returns false. Paths end in NUL, or else in
/// any kind of line end; such a list may have a byte-order mark, empty lines and quotes. Throws
/// `bad_argument`.
void read_path_list(std::istream& list, bool null_ends, const std::function<bool(const std::string&)>& visit);

}  // namespace detect::io
