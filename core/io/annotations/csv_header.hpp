#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace detect::io {

/// The header row of a CSV label file. Names are compared in lower case, by their letters and digits alone.
struct CsvHeader {
  char separator = ',';
  size_t line_number = 0;
  size_t offset = 0;  ///< Of its line in the text.
  std::vector<std::string> cells;
  std::multimap<std::string, size_t, std::less<>> indices_by_name;

  /// detect's own CSV, with x, y, width and height. Otherwise it is TensorFlow's, with two corners.
  bool has_records = false;
  size_t file_index = 0;
  std::array<size_t, 4> box_indices{};

  /// The column of the first of `names` that the header has.
  std::optional<size_t> find_column(std::initializer_list<std::string_view> names) const;
};

/// The first row near the start of `text` that names the columns of either form.
std::optional<CsvHeader> find_csv_header(std::string_view text);

/// The line number of the first row near the start of `text` that has an image's name and four numbers.
std::optional<size_t> find_csv_box_row(std::string_view text);

}  // namespace detect::io
