#pragma once

#include <string_view>

namespace detect::io {

/// Whether a spreadsheet would run this cell as a formula. The CSV writer puts an apostrophe before it.
inline bool is_csv_formula(std::string_view cell) {
  const size_t start = cell.find_first_not_of(' ');
  return cell != "-" && start != std::string_view::npos && cell.find_first_of("=+-@\t\r") == start;
}

}  // namespace detect::io
