#include "core/io/image/heif/heif_transforms.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <vector>

#include "core/image/bytes.hpp"
#include "core/image/chroma.hpp"
#include "core/io/image/heif/heif_boxes.hpp"
#include "core/io/image/reader.hpp"

namespace detect::io::codec {
namespace {

bool is_transform(const MediaBox& box) {
  return box.type == "clap" || box.type == "irot" || box.type == "imir";
}

std::vector<MediaBox> transforms_of(std::string_view file, uint32_t item) {
  std::vector<MediaBox> boxes = heif_properties(file, item);
  std::erase_if(boxes, [](const MediaBox& box) { return !is_transform(box); });
  return boxes;
}

/// What an Exif orientation becomes with an `irot` or `imir` box.
int orientation_after(int orientation, const MediaBox& box) {
  using Step = std::array<int, 9>;
  constexpr Step turned_left = {0, 8, 5, 6, 7, 4, 1, 2, 3};
  constexpr Step flipped_top_to_bottom = {0, 4, 3, 2, 1, 8, 7, 6, 5};
  constexpr Step flipped_left_to_right = {0, 2, 1, 4, 3, 6, 5, 8, 7};
  const uint8_t value = byte_at(box.content, 0);
  if (box.type == "imir") return (value & 1 ? flipped_left_to_right : flipped_top_to_bottom)[orientation];
  for (int turns = value & 3; turns > 0; --turns) orientation = turned_left[orientation];
  return orientation;
}

/// A `clap` box has four fractions: a width, a height, and how far the centre is from the picture's. Half
/// pixels are rounded as libheif does it.
Rect aperture_in(Size size, std::string_view clap) {
  const auto fraction = [&](size_t index) {
    constexpr double most = 1 << 25;
    const double numerator = static_cast<int32_t>(big_endian(clap, 8 * index, 4));
    return std::clamp(numerator / std::max(big_endian(clap, 8 * index + 4, 4), 1U), -most, most);
  };
  const double width = fraction(0);
  const double height = fraction(1);
  const auto rounded = [](double value) { return static_cast<int>(std::floor(value + 0.5)); };
  const Rect stated{static_cast<int>(fraction(2) + (size.width - width) / 2),
                    rounded(fraction(3) + (size.height - height) / 2), rounded(width), rounded(height)};
  const Rect part = intersect(stated, whole(size));
  if (part.size().empty()) fail(ErrorCode::corrupt, "the file's crop lies outside its picture");
  return part;
}

template <class Sample>
void keep_part(Raster<Sample>& image, const Rect& part) {
  if (!image.size().empty()) image = Raster<Sample>::copy_of(image.view().crop(part));
}

}  // namespace

int heif_orientation(std::string_view file, uint32_t item) {
  int orientation = 1;
  for (const MediaBox& box : transforms_of(file, item)) {
    if (box.type != "clap") orientation = orientation_after(orientation, box);
  }
  return orientation;
}

std::optional<std::string> heif_without_transforms(std::string_view file, std::span<const uint32_t> items) {
  std::set<uint32_t> with_alphas(items.begin(), items.end());
  for (const uint32_t item : items) with_alphas.insert(heif_alpha_item(file, item).value_or(item));
  return heif_without_properties(file, with_alphas, is_transform);
}

void apply_heif_transforms(DecodedImage& picture, std::string_view file, uint32_t item) {
  for (const MediaBox& box : transforms_of(file, item)) {
    if (box.type != "clap") {
      picture.orientation = orientation_after(picture.orientation, box);
      continue;
    }
    turn_upright(picture);
    picture.orientation = 1;
    const Rect part = aperture_in(picture.gray.size(), box.content);
    keep_part(picture.gray, part);
    keep_part(picture.color, part);
    const auto [chroma_width, chroma_height] = get_chroma_size(part.size());
    for (Image* plane : {&picture.cb, &picture.cr})
      keep_part(*plane, {part.x / 2, part.y / 2, chroma_width, chroma_height});
    keep_part(picture.deep, part);
  }
  turn_upright(picture);
}

}  // namespace detect::io::codec
