#include "core/io/annotations/placing.hpp"

#include <format>

#include "core/base/error.hpp"
#include "core/io/annotations/label_orientation.hpp"

namespace detect::io {

BadBoxes& BadBoxes::operator+=(const BadBoxes& other) {
  if (count() == 0) first = other.first;
  no_area += other.no_area;
  outside += other.outside;
  return *this;
}

std::string BadBoxes::text() const {
  std::string kinds;
  if (no_area > 0) kinds = std::format("{}{} with no area", no_area, no_area == 1 ? " box" : " boxes");
  if (no_area > 0 && outside > 0) kinds += " and ";
  if (outside > 0) kinds += std::format("{}{} outside the image", outside, outside == 1 ? " box" : " boxes");
  return std::format("left out {}{}{}; correct or delete {}", kinds, count() == 1 ? ": " : ", first ", first,
                     count() == 1 ? "it" : "them");
}

LabelTransform::LabelTransform(const LabelledImage& image, Size size, int orientation)
    : is_normalized_(image.format == LabelFormat::yolo || image.format == LabelFormat::xmp) {
  if (!image.error.empty()) fail(ErrorCode::bad_region, "{}", image.error);
  if (uses_stored_coordinates(image, size, orientation)) orientation_ = orientation;
  size_ = to_oriented_size(size, orientation_);
}

BoxF LabelTransform::to_pixels(const BoxF& box) const {
  if (!is_normalized_) return box;
  return {box.x * size_.width, box.y * size_.height, box.width * size_.width, box.height * size_.height};
}

BoxF LabelTransform::to_upright(const BoxF& box) const {
  return upright(is_normalized_ ? snapped(to_pixels(box)) : box, size_, orientation_);
}

LabeledKeypoint LabelTransform::to_upright(const LabeledKeypoint& keypoint) const {
  const BoxF point = upright(to_pixels({keypoint.x, keypoint.y}), size_, orientation_);
  return {point.x, point.y, keypoint.is_labeled};
}

std::vector<BoxF> upright_boxes(const LabelledImage& image, Size size, int orientation) {
  const LabelTransform transform(image, size, orientation);
  std::vector<BoxF> boxes;
  boxes.reserve(image.boxes.size());
  for (const LabelledBox& box : image.boxes) boxes.push_back(transform.to_upright(box.bounds));
  return boxes;
}

void PlacedBoxes::add(const BoxF& box, bool is_ignored, Size size, const std::string& origin) {
  if (!box.empty() && !pixels_under(box, size).size().empty()) {
    (is_ignored ? ignored : objects).push_back(box);
    return;
  }
  if (bad.count() == 0) bad.first = std::format("the box at {:g},{:g} in {}", box.x, box.y, origin);
  ++(box.empty() ? bad.no_area : bad.outside);
}

PlacedBoxes place_boxes(const LabelledImage& image, Size size, int orientation) {
  const std::vector<BoxF> boxes = upright_boxes(image, size, orientation);
  PlacedBoxes placed;
  for (size_t i = 0; i < boxes.size(); ++i) placed.add(boxes[i], image.boxes[i].ignored, size, image.origin);
  return placed;
}

}  // namespace detect::io
