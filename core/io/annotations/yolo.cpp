#include <algorithm>
#include <cmath>

#include "core/io/annotations/label_text.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/annotations/yolo_pose.hpp"
#include "core/io/records/json_members.hpp"

namespace detect::io {
namespace {

std::string class_of_line(double number, const YoloClasses& classes) {
  check_argument(number >= 0 && number == std::floor(number),
                 "a line starts with its class's number, from 0, not with {:g}", number);
  const auto index = static_cast<size_t>(number);
  if (classes.names.empty()) return std::to_string(index);
  check_argument(index < classes.names.size() && !classes.names[index].empty(),
                 "class {} has no name in {}, where the first is class 0; correct it, or add the name", index,
                 classes.file);
  return classes.names[index];
}

using LineNumbers = std::span<const double>;

constexpr const char* kPoseRemedy =
    "if keypoints follow the box, put kpt_shape in the labels' data.yaml, as in kpt_shape: [5, 2]";

/// A box or its corners, a confidence, and the number of a track.
bool looks_tracked(LineNumbers numbers, std::string_view last_word) {
  const bool has_box =
      numbers.size() == 6 ? starts_with_box(numbers) : numbers.size() == 10 && starts_with_corners(numbers);
  return has_box && parse_number<int>(last_word) >= 1 && numbers[numbers.size() - 2] <= 1;
}

void check_polygon(LineNumbers numbers, PoseLikelihood likelihood, std::string_view last_word) {
  check_argument(
      likelihood != PoseLikelihood::certain,
      "this looks like a box with keypoints; {}, and if it is a polygon, start it at another corner",
      kPoseRemedy);
  check_argument(!looks_tracked(numbers, last_word),
                 "this looks like a tracker's line; delete the track's number at its end. If it is a "
                 "polygon, write that with a decimal point; {}",
                 kPoseRemedy);
  check_argument(numbers.size() >= 4 && numbers.size() % 2 == 0,
                 "{} numbers follow the class; give the box's centre, width and height, or x and y for each "
                 "corner of a polygon; {}",
                 numbers.size(), kPoseRemedy);
}

/// A detector's confidence and a track's number may follow the keypoints.
std::vector<LabeledKeypoint> parse_yolo_keypoints(LineNumbers numbers, const YoloKeypoints& shape) {
  const size_t expected_count = size_t{1} * shape.count * shape.dimension_count;
  check_argument(numbers.size() >= expected_count && numbers.size() <= expected_count + 2,
                 "{} numbers follow the box, and kpt_shape [{}, {}] needs {}; correct the line or kpt_shape",
                 numbers.size(), shape.count, shape.dimension_count, expected_count);
  std::vector<LabeledKeypoint> keypoints;
  for (size_t i = 0; i < expected_count; i += shape.dimension_count) {
    const double x = numbers[i], y = numbers[i + 1];
    keypoints.push_back(
        {x, y, shape.dimension_count == 3 ? numbers[i + 2] > 0 : x >= 0 && y >= 0 && x + y > 0});
  }
  return keypoints;
}

/// Sets `likelihood` if the line is read as a polygon.
LabelledBox parse_yolo_line(std::string_view line, const YoloClasses& classes,
                            std::optional<PoseLikelihood>& likelihood) {
  std::vector<double> numbers;
  const std::vector<std::string_view> words = words_of(line);
  for (const std::string_view word : words) {
    const std::optional<double> number = parse_coordinate(word);
    check_argument(
        number.has_value(),
        "'{}' is no number; a line is like 0 0.5 0.5 0.25 0.3, with decimal points, and spaces between",
        excerpt(word));
    numbers.push_back(*number);
  }
  LabelledBox box;
  box.details.label = class_of_line(numbers[0], classes);
  const LineNumbers rest = std::span(numbers).subspan(1);
  // A number after the box is a detector's confidence.
  if (rest.size() == 4 || rest.size() == 5 || (rest.size() > 4 && classes.keypoints)) {
    box.bounds = to_centered_box(rest);
    if (rest.size() == 5) box.details.score = rest[4];
    if (rest.size() > 5) box.keypoints = parse_yolo_keypoints(rest.subspan(4), classes.keypoints.value());
  } else if (rest.size() == 9 && starts_with_corners(rest)) {
    box.bounds = bounds_around(rest.first(8));
    box.details.score = rest[8];
  } else {
    likelihood = estimate_pose_likelihood(rest);
    check_polygon(rest, *likelihood, words.back());
    box.bounds = bounds_around(rest);
  }
  check_argument(box.bounds.width <= 2 && box.bounds.height <= 2,
                 "these look like pixels; divide them by the image's width and height, as YOLO does");
  return box;
}

}  // namespace

bool looks_like_yolo(std::string_view text) {
  text = trimmed(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  const std::vector<std::string_view> words = words_of(text.substr(0, text.find_first_of("\r\n")));
  return words.size() >= 5 &&
         std::ranges::all_of(words, [](auto word) { return parse_coordinate(word).has_value(); });
}

void YoloPolygonCounter::check_polygons() const {
  check_argument(pose_count == 0 || 2 * pose_count < line_count,
                 "{}: this looks like a box with keypoints, as do {} of the {} lines with more than a box; "
                 "{}, and if they are polygons, export them as COCO",
                 first_pose_origin, pose_count, line_count, kPoseRemedy);
}

LabelledImage parse_yolo(std::string_view text, const std::string& file, const YoloClasses& classes,
                         YoloPolygonCounter* counter) {
  LabelledImage image{.format = LabelFormat::yolo, .origin = file};
  for_each_line(text, file, [&](std::string_view line, size_t line_number) {
    if (line.starts_with('#')) return;
    std::optional<PoseLikelihood> likelihood;
    image.boxes.push_back(parse_yolo_line(line, classes, likelihood));
    if (!likelihood || !counter) return;
    ++counter->line_count;
    if (likelihood == PoseLikelihood::probable && counter->pose_count++ == 0)
      counter->first_pose_origin = std::format("{}, line {}", file, line_number);
  });
  return image;
}

YoloClasses parse_class_list(std::string_view text, const std::string& file) {
  YoloClasses classes{.file = file};
  for_each_line(text, file, [&](std::string_view line, size_t) { classes.names.emplace_back(line); });
  return classes;
}

}  // namespace detect::io
