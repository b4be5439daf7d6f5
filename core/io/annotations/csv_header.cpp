#include "core/io/annotations/csv_header.hpp"

#include <algorithm>
#include <functional>
#include <locale>

#include "core/image/format.hpp"
#include "core/io/annotations/csv_rows.hpp"
#include "core/io/annotations/label_text.hpp"

namespace detect::io {
namespace {

/// Calls `visit` for each of the first lines with each separator, until it returns true.
std::optional<CsvHeader> find_leading_row(std::string_view text,
                                          const std::function<bool(CsvHeader&)>& visit) {
  constexpr size_t kMaxLeadingBytes = 16 << 10;
  std::optional<CsvHeader> found;
  for_each_line(text.substr(0, kMaxLeadingBytes), "", [&](std::string_view line, size_t line_number) {
    for (const char separator : found ? std::string_view() : ",;\t|") {
      // The line is trimmed, but a leading tab may end an empty cell.
      const size_t offset = text.find_last_of("\r\n", line.data() - text.data()) + 1;
      CsvHeader row = {separator, line_number, offset};
      try {
        CsvRows(text.substr(offset, text.find_first_of("\r\n", offset) - offset), separator)
            .read_row(row.cells);
      } catch (const Error&) {
        continue;  // A title may have any quotes.
      }
      if (!visit(row)) continue;
      found = std::move(row);
      return;
    }
  });
  return found;
}

bool assign_label_columns(CsvHeader& header) {
  for (size_t index = 0; index < header.cells.size(); ++index) {
    std::string name = lower_case(header.cells[index]);
    std::erase_if(name, [](char c) { return !std::isalnum(c, std::locale::classic()); });
    if (!name.empty()) header.indices_by_name.emplace(std::move(name), index);
  }
  // In other tools' tables, x and y may be a center, so only detect's `file` goes with them.
  header.has_records = !header.find_column({"xmin"});
  const std::optional<size_t> file_index =
      header.has_records
          ? header.find_column({"file"})
          : header.find_column({"filename", "file", "imagename", "image", "imagepath", "path"});
  if (!file_index) return false;
  header.file_index = *file_index;
  const std::array names = header.has_records ? std::array{"x", "y", "width", "height"}
                                              : std::array{"xmin", "ymin", "xmax", "ymax"};
  for (size_t i = 0; i < names.size(); ++i) {
    const std::optional<size_t> index = header.find_column({names[i]});
    if (!index) return false;
    header.box_indices[i] = *index;
  }
  return true;
}

}  // namespace

std::optional<size_t> CsvHeader::find_column(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    if (const auto entry = indices_by_name.find(name); entry != indices_by_name.end()) return entry->second;
  }
  return std::nullopt;
}

std::optional<CsvHeader> find_csv_header(std::string_view text) {
  return find_leading_row(text, assign_label_columns);
}

std::optional<size_t> find_csv_box_row(std::string_view text) {
  const auto has_box = [](const CsvHeader& row) {
    const auto is_number = [](const std::string& cell) { return parse_coordinate(cell).has_value(); };
    const auto is_image = [](const std::string& cell) { return has_image_extension(cell); };
    return std::ranges::count_if(row.cells, is_number) >= 4 && std::ranges::any_of(row.cells, is_image);
  };
  return find_leading_row(text, has_box).transform([](const CsvHeader& row) { return row.line_number; });
}

}  // namespace detect::io
