#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/io/annotations/parse.hpp"
#include "core/io/records/json_members.hpp"

namespace detect::io {
namespace {

BoxF shape_bounds(const nlohmann::json& shape) {
  const auto refuse = [&] { refuse_member(shape, "points", "a list of pairs of numbers"); };
  const nlohmann::json* points = list_member(shape, "points");
  if (!points) refuse();
  std::vector<double> numbers;
  for (const nlohmann::json& point : *points) {
    if (!point.is_array() || point.size() != 2) refuse();
    for (const nlohmann::json& number : point) {
      if (!number.is_number() || std::abs(number.get<double>()) > kMaxCoordinate) refuse();
      numbers.push_back(number.get<double>());
    }
  }
  if (text_member(shape, "shape_type") != "circle" || numbers.size() != 4) return bounds_around(numbers);
  // Its centre, and a point on its rim.
  const double radius = std::hypot(numbers[2] - numbers[0], numbers[3] - numbers[1]);
  return {numbers[0] - radius, numbers[1] - radius, 2 * radius, 2 * radius};
}

}  // namespace

LabelledImage parse_labelme(const nlohmann::json& object, const std::string& file) {
  const auto side = [&](const char* key) {
    return static_cast<int>(number_member(object, key, -1).value_or(0));
  };
  LabelledImage image{.file = text_member(object, "imagePath").value_or(""),
                      .format = LabelFormat::labelme,
                      .size = {side("imageWidth"), side("imageHeight")},
                      .origin = file};
  const nlohmann::json* shapes = list_member(object, "shapes");
  if (!shapes) return image;
  for (const nlohmann::json& shape : *shapes) {
    try {
      LabelledBox box{shape_bounds(shape), flag_member(shape, "difficult")};
      box.details.label = text_member(shape, "label").value_or("");
      box.nameless = box.details.label.empty();
      if (box.nameless) box.details.label = kNamelessClass;
      box.ignored |= box.details.label == kIgnoredForAll;
      image.boxes.push_back(std::move(box));
    } catch (const Error& error) {
      fail(error.code(), "shape {}: {}", image.boxes.size() + 1, error.what());
    }
  }
  return image;
}

}  // namespace detect::io
