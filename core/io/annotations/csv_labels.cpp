// CSV label files: TensorFlow's form, and detect's own. Each row has at most one box.
#include <algorithm>
#include <cmath>
#include <format>
#include <map>

#include "core/io/annotations/csv_header.hpp"
#include "core/io/annotations/csv_rows.hpp"
#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/records/csv_text.hpp"
#include "core/io/records/json_members.hpp"
#include "core/io/records/json_text.hpp"
#include "core/io/records/read_record.hpp"

namespace detect::io {
namespace {

/// Reads numbers with a decimal point or a decimal comma. One like 1,234 may have a thousands separator
/// instead, so it is accepted only if another number shows that its mark is decimal.
class DecimalReader {
 public:
  explicit DecimalReader(char separator) { usage_by_mark_['.'].is_decimal = separator == ','; }

  std::optional<double> parse_decimal(std::string text, size_t line_number) {
    const size_t position = text.find_first_of(".,");
    if (position == std::string::npos) return parse_coordinate(text);
    MarkUsage& usage = usage_by_mark_[text[position]];
    const size_t start = text.starts_with('-') ? 1 : 0;
    const bool may_group_thousands =
        text.size() == position + 4 && position > start && position <= start + 3 && text[start] != '0';
    usage.is_decimal |= !may_group_thousands;
    if (!usage.is_decimal && usage.first_use.empty())
      usage.first_use = std::format("line {}: '{}'", line_number, text);
    text[position] = '.';
    return parse_coordinate(text);
  }

  void check_unambiguous(const std::string& file) const {
    for (const auto& [mark, usage] : usage_by_mark_) {
      check_argument(usage.is_decimal || usage.first_use.empty(),
                     "{}, {} has either decimals or a thousands separator; write it without a thousands "
                     "separator, or with a fourth decimal",
                     file, usage.first_use);
    }
  }

 private:
  struct MarkUsage {
    bool is_decimal = false;
    std::string first_use;
  };
  std::map<char, MarkUsage> usage_by_mark_;
};

class CsvLabelReader {
 public:
  CsvLabelReader(std::string_view text, CsvHeader header, const std::string& file)
      : header_(std::move(header)),
        file_(file),
        rows_(text.substr(header_.offset), header_.separator, header_.line_number),
        decimals_(header_.separator) {}

  std::vector<LabelledImage> read() && {
    try {
      rows_.read_row(cells_);
      for (const auto& [name, index] : header_.indices_by_name) {
        check_argument(header_.indices_by_name.count(name) == 1, "the column '{}' is there twice; keep one",
                       header_.cells[index]);
      }
      while (rows_.read_row(cells_)) {
        // Concatenated files repeat the header.
        const bool is_comment = cells_[0].starts_with('#') && cells_.size() < header_.indices_by_name.size();
        if (cells_ != header_.cells && !is_comment) read_row();
      }
    } catch (const Error& error) {
      fail(error.code(), "{}, line {}: {}", file_, rows_.get_line_number(), error.what());
    }
    decimals_.check_unambiguous(file_);
    return std::move(images_);
  }

 private:
  using Column = std::optional<size_t>;

  void read_row() {
    check_cell_count();
    LabelledImage& image = get_image();
    const Size size = {
        get_integer(header_.find_column({"imagewidth", header_.has_records ? "" : "width"})).value_or(0),
        get_integer(header_.find_column({"imageheight", header_.has_records ? "" : "height"})).value_or(0)};
    check_argument(size.empty() || image.size.empty() || size == image.size,
                   "the size of {} is {}x{}, and {}x{} in an earlier row; correct one", image.file,
                   size.width, size.height, image.size.width, image.size.height);
    if (!size.empty()) image.size = size;
    image.failed |= header_.has_records && !get_text(header_.find_column({"error"})).empty();

    const std::string label = get_text(header_.find_column({"class", "label", "classname", "category"}));
    const auto is_empty = [&](size_t index) { return cells_[index].empty(); };
    if (label.empty() && std::ranges::all_of(header_.box_indices, is_empty)) return;
    LabelledBox& box = image.boxes.emplace_back(LabelledBox{read_bounds()});
    box.nameless = label.empty() || (header_.has_records && label == kNamelessBox);
    box.details.label = !label.empty() ? label : header_.has_records ? kNamelessBox : kNamelessClass;
    box.details.score = get_number(header_.find_column({"score", "confidence"})).value_or(1);
    if (header_.has_records) read_record_details(box.details);
  }

  /// A missing or extra separator would shift the coordinates into other columns.
  void check_cell_count() const {
    const size_t count = header_.cells.size();
    const size_t last_box_index = std::ranges::max(header_.box_indices);
    const auto ends_with_box = [&](const std::vector<std::string>& cells) {
      return cells.size() > last_box_index &&
             std::ranges::all_of(std::span(cells).subspan(last_box_index + 1), &std::string::empty);
    };
    check_argument(cells_.size() == count || (ends_with_box(header_.cells) && ends_with_box(cells_)),
                   "the row has {} cell{}, and the header {}; give it one for each column, and quote a cell "
                   "that contains the separator",
                   cells_.size(), cells_.size() == 1 ? "" : "s", count);
  }

  LabelledImage& get_image() {
    const std::string name = get_text(header_.file_index);
    check_argument(!name.empty(), "the column '{}' is empty; name the image in every row",
                   header_.cells[header_.file_index]);
    const std::optional<int> frame =
        header_.has_records ? get_integer(header_.find_column({"frame"})) : std::nullopt;
    const auto [entry, is_new] = image_indices_.try_emplace({name, frame}, images_.size());
    if (is_new) {
      images_.push_back({.file = name,
                         .frame = frame,
                         .format = LabelFormat::csv,
                         .origin = std::format("{}, line {}", file_, rows_.get_line_number()),
                         .is_from_detect = header_.has_records});
    }
    return images_[entry->second];
  }

  BoxF read_bounds() {
    std::array<double, 4> values{};
    for (size_t i = 0; i < values.size(); ++i) {
      const std::optional<double> value = get_number(header_.box_indices[i]);
      check_argument(value.has_value(),
                     "the column '{}' is empty; fill it in, or clear the class and the whole box",
                     header_.cells[header_.box_indices[i]]);
      values[i] = *value;
    }
    const auto is_fraction = [](double value) { return value != std::floor(value); };
    check_argument(std::ranges::max(values) > 1.5 || std::ranges::none_of(values, is_fraction),
                   "the box {} is in fractions of the image; multiply them by its width and height",
                   joined(values, ", "));
    const auto [x, y, third, fourth] = values;
    return header_.has_records ? BoxF{x, y, third, fourth} : BoxF{x, y, third - x, fourth - y};
  }

  void read_record_details(postprocess::Detection& details) {
    details.neighbors = get_integer(header_.find_column({"neighbors"})).value_or(1);
    details.angle = get_number(header_.find_column({"angle"}));
    details.parent = get_integer(header_.find_column({"parent"}));
    details.track = get_integer(header_.find_column({"track"}));
    details.held = get_integer(header_.find_column({"held"})) == 1;
    for (size_t number = 1;; ++number) {
      const std::optional<double> x = get_number(header_.find_column({std::format("landmark{}x", number)}));
      const std::optional<double> y = get_number(header_.find_column({std::format("landmark{}y", number)}));
      if (!x || !y) return;
      details.landmarks.push_back({*x, *y});
    }
  }

  std::string get_text(Column column) const {
    if (!column) return "";
    const std::string& cell = cells_[*column];
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    check_argument(std::ranges::all_of(cell, is_ascii) || valid_utf8(cell) == cell,
                   "'{}' is not UTF-8; save the file as CSV UTF-8", excerpt(valid_utf8(cell)));
    // The writer puts an apostrophe before text that a spreadsheet would run as a formula.
    const bool is_escaped = header_.has_records && cell.starts_with('\'') && is_csv_formula(cell.substr(1));
    return cell.substr(is_escaped ? 1 : 0);
  }

  std::optional<double> get_number(Column column) {
    if (!column || trimmed(cells_[*column]).empty()) return std::nullopt;
    const std::optional<double> number =
        decimals_.parse_decimal(std::string(trimmed(cells_[*column])), rows_.get_line_number());
    check_argument(number.has_value(), "the column '{}' must be a number, not '{}'", header_.cells[*column],
                   excerpt(cells_[*column]));
    return number;
  }

  std::optional<int> get_integer(Column column) {
    const std::optional<double> number = get_number(column);
    if (!number) return std::nullopt;
    check_argument(*number >= 0 && *number == std::floor(*number),
                   "the column '{}' must be an integer of at least 0, with no thousands separator, not '{}'",
                   header_.cells[column.value()], cells_[column.value()]);
    return static_cast<int>(*number);
  }

  const CsvHeader header_;
  const std::string& file_;
  CsvRows rows_;
  DecimalReader decimals_;
  std::vector<std::string> cells_;
  std::vector<LabelledImage> images_;
  std::map<std::pair<std::string, std::optional<int>>, size_t> image_indices_;
};

}  // namespace

std::vector<LabelledImage> parse_csv_labels(std::string_view text, const std::string& file) {
  std::optional<CsvHeader> header = find_csv_header(text);
  check_argument(header.has_value(),
                 "{}: no header row names the columns filename, xmin, ymin, xmax and ymax, or detect's file, "
                 "x, y, width and height; add that row, or rename the columns",
                 file);
  const std::optional<size_t> early_line = find_csv_box_row(text.substr(0, header->offset));
  check_argument(!early_line, "{}, line {}: a row with a box is above the header; move line {} to the top",
                 file, early_line.value_or(0), header->line_number);
  return CsvLabelReader(text, std::move(*header), file).read();
}

}  // namespace detect::io
