#include "app/sinks/records/formats.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <ranges>

#include "app/cli/console.hpp"
#include "core/io/records/csv_text.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::app {
namespace {

struct Score {
  double value;
};

struct Tenths {
  double value;
};

/// Builds text without a stream, since a record may have millions of boxes.
class Line {
 public:
  template <class... Parts>
  void add(const Parts&... parts) {
    (append(parts), ...);
  }
  std::string text;

 private:
  void append(std::string_view part) { text += part; }
  void append(Score score) { append_number(score.value, std::chars_format::fixed, 3); }
  void append(Tenths tenths) { append_number(tenths.value, std::chars_format::fixed, 1); }
  template <class Number>
    requires std::is_arithmetic_v<Number>
  void append(Number number) {
    append_number(number);
  }
  template <class Value>
  void append(const std::optional<Value>& value) {
    if (value) append(*value);
  }

  template <class... Arguments>
  void append_number(Arguments... arguments) {
    std::array<char, 32> digits{};
    text.append(digits.begin(), std::to_chars(digits.begin(), digits.end(), arguments...).ptr);
  }
};

void add_strings(Line& line, std::string_view key, const std::vector<std::string>& strings) {
  if (strings.empty()) return;
  line.add(",\"", key, "\":[");
  for (const std::string& text : strings) line.add(&text == strings.data() ? "" : ",", io::json_string(text));
  line.add("]");
}

void add_item(Line& line, const postprocess::Detection& found) {
  const Rect& box = found.box;
  line.add(R"({"x":)", box.x, R"(,"y":)", box.y, R"(,"width":)", box.width, R"(,"height":)", box.height,  //
           R"(,"label":)", io::json_string(found.label), R"(,"neighbors":)", found.neighbors, R"(,"score":)",
           Score{found.score});
  if (found.angle) line.add(R"(,"angle":)", found.angle);
  if (found.parent) line.add(R"(,"parent":)", found.parent);
  if (found.track) line.add(R"(,"track":)", found.track);
  if (found.held) line.add(R"(,"held":true)");
  for (const PointF& point : found.landmarks)
    line.add(&point == found.landmarks.data() ? R"(,"landmarks":[[)" : ",[", Tenths{point.x}, ",",
             Tenths{point.y}, "]");
  if (!found.landmarks.empty()) line.add("]");
  line.add("}");
}

void add_item(Line& line, const operators::HarrisCorner& corner) {
  line.add(R"({"x":)", corner.x, R"(,"y":)", corner.y, R"(,"strength":)", corner.strength, "}");
}

template <class Item>
void add_items(Line& line, std::string_view before, const std::vector<Item>& items) {
  line.add(before, "[");
  for (const Item& item : items) {
    if (&item != items.data()) line.add(",");
    add_item(line, item);
  }
  line.add("]");
}

std::string csv_cell(const std::string& text) {
  std::string cell = io::valid_utf8(text);
  if (io::is_csv_formula(cell)) cell.insert(0, "'");
  const bool has_outer_space = cell.starts_with(' ') || cell.ends_with(' ');
  if (!has_outer_space && cell.find_first_of(",;\"\t\r\n") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string to_json(const io::Record& record, io::Findings findings) {
  Line line;
  line.add("{", io::file_members(record.file));
  if (record.frame) line.add(R"(,"frame":)", record.frame);
  if (record.error) {
    line.add(R"(,"error":{"code":")", name_of(record.error->code()), R"(","message":)",
             io::json_string(record.error->what()), "}}");
    return std::move(line.text);
  }
  if (record.time) line.add(R"(,"time":)", record.time);
  line.add(R"(,"width":)", record.size.width, R"(,"height":)", record.size.height);
  if (record.orientation != 1) line.add(R"(,"orientation":)", record.orientation);
  add_strings(line, "warnings", record.warnings);
  findings == io::Findings::boxes ? add_items(line, R"(,"boxes":)", record.boxes)
                                  : add_items(line, R"(,"corners":)", record.corners);
  if (!record.written.empty()) line.add(",", io::written_members(record.written));
  line.add("}");
  return std::move(line.text);
}

std::string to_json(const std::vector<postprocess::Detection>& boxes) {
  Line line;
  add_items(line, "", boxes);
  return std::move(line.text);
}

std::string csv_header(io::Findings findings, const CsvColumns& columns) {
  Line line;
  line.add("file,frame,image_width,image_height,",
           findings == io::Findings::boxes ? "label,x,y,width,height,neighbors,score,angle,parent"
                                           : "x,y,strength",
           ",error", columns.has_video ? ",time,track,held" : "");
  for (size_t number = 1; number <= columns.landmark_count; ++number)
    line.add(",landmark", number, "_x,landmark", number, "_y");
  return line.text + "\n";
}

std::string to_csv(const io::Record& record, io::Findings findings, const CsvColumns& columns) {
  const std::string_view no_finding = findings == io::Findings::boxes ? ",,,,,,,,," : ",,,";
  Line rows;
  const auto end_row = [&](const postprocess::Detection& found = {}) {
    if (columns.has_video)
      rows.add(",", record.time, ",", found.track, ",", !found.track ? "" : found.held ? "1" : "0");
    for (const PointF& point : found.landmarks | std::views::take(columns.landmark_count))
      rows.add(",", Tenths{point.x}, ",", Tenths{point.y});
    for (size_t i = found.landmarks.size(); i < columns.landmark_count; ++i) rows.add(",,");
    rows.add("\n");
  };
  Line start;
  start.add(csv_cell(record.file), ",", record.frame, ",");
  if (record.error) {
    rows.add(start.text, ",,", no_finding, name_of(record.error->code()));
    end_row();
    return std::move(rows.text);
  }
  start.add(record.size.width, ",", record.size.height, ",");
  if (!record.found_something()) {
    rows.add(start.text, no_finding);
    end_row();
  }
  for (const auto& [x, y, strength] : record.corners) {
    rows.add(start.text, x, ",", y, ",", strength, ",");
    end_row();
  }
  for (const postprocess::Detection& found : record.boxes) {
    const Rect& box = found.box;
    rows.add(start.text, csv_cell(found.label), ",", box.x, ",", box.y, ",", box.width, ",", box.height, ",",
             found.neighbors, ",", Score{found.score}, ",", found.angle, ",", found.parent, ",");
    end_row(found);
  }
  return std::move(rows.text);
}

std::string counts_csv_header(std::span<const std::string> labels) {
  Line line;
  line.add("file,frame,");
  for (const std::string& label : labels) line.add(csv_cell(label), ",");
  return line.text + "error\n";
}

std::string to_counts_csv(const io::Record& record, std::span<const std::string> labels) {
  Line line;
  line.add(csv_cell(record.file), ",", record.frame, ",");
  for (const std::string& label : labels) {
    if (!record.error)
      line.add(std::ranges::count(record.boxes, label, &postprocess::Detection::label) +
               record.corners.size());
    line.add(",");
  }
  line.add(record.error ? name_of(record.error->code()) : "", "\n");
  return std::move(line.text);
}

std::string to_text(const io::Record& record, const std::string& file_name, char end) {
  if (record.error) return "";
  Line lines;
  for (const auto& [x, y, strength] : record.corners)
    lines.add(x, " ", y, " ", strength, " ", file_name, std::string_view(&end, 1));
  for (const postprocess::Detection& found : record.boxes) {
    const Rect& box = found.box;
    lines.add(box.x, " ", box.y, " ", box.width, " ", box.height, " ", printable(found.label), " ", file_name,
              std::string_view(&end, 1));
  }
  return std::move(lines.text);
}

}  // namespace detect::app
