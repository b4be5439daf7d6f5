#include "core/io/records/read_record.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/io/records/json_members.hpp"
#include "core/io/records/json_text.hpp"

namespace detect::io {
namespace {

using nlohmann::json;

std::optional<int> whole_member(const json& object, std::string_view key, double least = -kMaxCoordinate) {
  const std::optional<double> number = number_member(object, key, least);
  return number ? std::optional(static_cast<int>(std::lround(*number))) : std::nullopt;
}

/// Another tracker may have put anything there, which is then passed over.
std::optional<int> track_of(const json& box) {
  const json* track = member(box, "track");
  const bool is_ours = track && track->is_number() && *track >= 0 && *track <= kMaxCoordinate;
  return is_ours ? std::optional(track->get<int>()) : std::nullopt;
}

std::vector<PointF> read_landmarks(const json& box) {
  std::vector<PointF> landmarks;
  const json* points = list_member(box, "landmarks");
  if (!points) return landmarks;
  const auto is_coordinate = [](const json& value) {
    return value.is_number() && std::abs(value.get<double>()) <= kMaxCoordinate;
  };
  for (const json& point : *points) {
    if (!point.is_array() || point.size() != 2 || !std::ranges::all_of(point, is_coordinate))
      refuse_member(box, "landmarks", "a list of [x, y] pairs");
    landmarks.push_back({point[0].get<double>(), point[1].get<double>()});
  }
  return landmarks;
}

postprocess::Detection read_box(const json& box) {
  const auto needed = [&](std::string_view key) {
    const std::optional<int> number = whole_member(box, key);
    if (!number) refuse_member(box, key, "a number");
    return *number;
  };
  return {.box = {needed("x"), needed("y"), needed("width"), needed("height")},
          .label = text_member(box, "label").value_or(kNamelessBox),
          .neighbors = whole_member(box, "neighbors", 0).value_or(1),
          .score = std::clamp(number_member(box, "score").value_or(1), 0.0, 1.0),
          .angle = number_member(box, "angle"),
          .parent = whole_member(box, "parent", 0),
          .track = track_of(box),
          .held = box.value("held", json()) == true,
          .landmarks = read_landmarks(box)};
}

std::string read_name(const json& object) {
  json name = {{"file", text_member(object, "file").value_or("")}};
  if (const auto bytes = text_member(object, "file_bytes")) name["file_bytes"] = *bytes;
  std::string file = file_of(name);
  if (file.empty() || file.find('\0') != std::string::npos) refuse_member(object, "file", "a file's name");
  return file;
}

}  // namespace

Record read_record(const json& object) {
  const json* boxes = list_member(object, "boxes");
  check_argument(member(object, "file") && (boxes || member(object, "error")),
                 "it needs a \"file\" and a list of \"boxes\"");
  check_argument(!member(object, "x") || !member(object, "y"),
                 "a box stands outside the list of \"boxes\"; move it in");
  Record record{read_name(object), whole_member(object, "frame", 0)};
  if (!boxes) {
    record.error = Error(ErrorCode::unreadable, "its record is an error");
    return record;
  }
  record.size = {whole_member(object, "width", 1).value_or(0), whole_member(object, "height", 1).value_or(0)};
  record.orientation = whole_member(object, "orientation", 1).value_or(1);
  if (record.orientation > 8) refuse_member(object, "orientation", "from 1 to 8");
  for (const json& box : *boxes) record.boxes.push_back(read_box(box));
  // It only hints at names, so a table that has made text of it does no harm.
  if (const json* written = member(object, "written"); written && written->is_array()) {
    for (const json& path : *written) {
      if (path.is_string()) record.written.push_back(path.get<std::string>());
    }
  }
  return record;
}

}  // namespace detect::io
