// Windows PowerShell's `>` and Notepad's "Unicode" save text in UTF-16, with a byte-order mark.
#pragma once

#include <string>

namespace detect::io {

/// Such a text in UTF-8. Throws `bad_argument`.
std::string from_utf16(std::string in);

}  // namespace detect::io
