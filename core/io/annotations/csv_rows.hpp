#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace detect::io {

/// Splits text into rows of cells as RFC 4180 does, with any line ends. Blanks around a cell are dropped,
/// and so are rows whose cells are all empty.
class CsvRows {
 public:
  CsvRows(std::string_view text, char separator, size_t first_line_number = 1)
      : text_(text), separator_(separator), next_line_number_(first_line_number) {}

  /// Returns false at the end of the text. Throws `bad_argument` for a misplaced quote.
  bool read_row(std::vector<std::string>& cells);
  /// The line on which the last row started.
  size_t get_line_number() const { return line_number_; }

 private:
  std::string read_cell();
  void skip_blanks();

  std::string_view text_;
  char separator_;
  size_t line_number_ = 0;
  size_t next_line_number_;
};

}  // namespace detect::io
