#include "core/io/annotations/csv_rows.hpp"

#include <algorithm>
#include <array>

#include "core/io/annotations/label_text.hpp"

namespace detect::io {

bool CsvRows::read_row(std::vector<std::string>& cells) {
  while (!text_.empty()) {
    line_number_ = next_line_number_++;
    cells.assign(1, read_cell());
    while (text_.starts_with(separator_)) {
      text_.remove_prefix(1);
      cells.push_back(read_cell());
    }
    check_argument(text_.empty() || text_[0] == '\r' || text_[0] == '\n',
                   "text follows the closing quote of cell {}; write a quote within quotes as \"\"",
                   cells.size());
    text_.remove_prefix(text_.starts_with("\r\n") ? 2 : std::min<size_t>(1, text_.size()));
    if (!std::ranges::all_of(cells, &std::string::empty)) return true;
  }
  return false;
}

std::string CsvRows::read_cell() {
  skip_blanks();
  if (!text_.starts_with('"')) {
    const std::array terminators = {separator_, '\r', '\n'};
    const std::string_view cell = text_.substr(0, text_.find_first_of(std::string_view(terminators)));
    text_.remove_prefix(cell.size());
    return std::string(trimmed(cell));
  }
  std::string cell;
  while (text_.starts_with('"')) {
    const size_t end = text_.find('"', 1);
    check_argument(end != std::string_view::npos, "a quote is not closed");
    cell += text_.substr(1, end - 1);
    text_.remove_prefix(end + 1);
    if (text_.starts_with('"')) cell += '"';
  }
  next_line_number_ += std::ranges::count(cell, '\n');
  skip_blanks();
  return cell;
}

void CsvRows::skip_blanks() {
  text_.remove_prefix(std::min(text_.size(), text_.find_first_not_of(separator_ == '\t' ? " " : " \t")));
}

}  // namespace detect::io
