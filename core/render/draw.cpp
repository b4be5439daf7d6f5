#include "core/render/draw.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include "core/base/hash.hpp"
#include "core/render/padded_box.hpp"
#include "core/render/paint.hpp"

namespace detect::render {
namespace {

/// All are light enough for black letters. Faces, eyes, profiles, smiles and cats get unlike ones.
constexpr std::array<Color, 13> kColors = {{
    {140, 160, 255, 255},
    {60, 230, 90, 255},
    {255, 150, 40, 255},
    {255, 110, 235, 255},
    {255, 105, 105, 255},
    {190, 255, 60, 255},
    {205, 150, 255, 255},
    {40, 220, 255, 255},
    {255, 200, 175, 255},
    {120, 255, 210, 255},
    {215, 185, 110, 255},
    {255, 225, 25, 255},
    {200, 225, 255, 255},
}};

Color color_of(std::string_view label) {
  return kColors[hash_of(label) % kColors.size()];
}

/// The width of a letter's strokes: a pixel for every 800 of the longer side, while a tag still fits.
int stroke_of(Size image) {
  const auto [shorter, longer] = std::minmax(image.width, image.height);
  return std::max(1, std::min((longer + 400) / 800, shorter / 64));
}

template <class Sample>
Raster<Sample> colored_copy(View<const Sample> image) {
  if (image.channels > 1) return Raster<Sample>::copy_of(image);
  Raster<Sample> copy(image.size, 3);
  for (int y = 0; y < copy.height(); ++y) {
    Sample* out = copy.row(y);
    for (const Sample gray : std::span(image.row(y), copy.width())) out = std::fill_n(out, 3, gray);
  }
  return copy;
}

Rect grown(const Rect& rect, int margin) {
  return {rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

/// Along the inside of `rect`.
template <class Sample>
void paint_frame(View<Sample> image, const Rect& rect, int width, const Color& color) {
  paint_rect(image, {rect.x, rect.y, rect.width, width}, color);
  paint_rect(image, {rect.x, rect.bottom() - width, rect.width, width}, color);
  paint_rect(image, {rect.x, rect.y, width, rect.height}, color);
  paint_rect(image, {rect.right() - width, rect.y, width, rect.height}, color);
}

std::string caption_of(const postprocess::Detection& detection) {
  constexpr size_t kLongestLabel = 40;
  return std::format("{}{}{:.2f}", detection.label.substr(0, kLongestLabel),
                     detection.label.size() > kLongestLabel ? "... " : " ",
                     std::clamp(detection.score, 0.0, 1.0));
}

std::vector<Outline> outlines_of(std::span<const postprocess::Detection> detections) {
  std::vector<Outline> outlines;
  for (const postprocess::Detection& found : detections)
    outlines.push_back({found.box, color_of(found.label), caption_of(found), found.landmarks});
  return outlines;
}

/// Above the frame, or else below it, or else in it.
template <class Sample>
void paint_tag(View<Sample> image, const Rect& frame, const Outline& outline, int stroke) {
  const std::string& caption = outline.tag;
  if (caption.empty()) return;
  while (stroke > 1 && text_size(caption, stroke).width > image.size.width) --stroke;
  const auto [width, height] = text_size(caption, stroke);
  const int x = std::max(0, std::min(frame.x, image.size.width - width));
  int y = frame.y - height;
  if (y < 0) y = frame.bottom() + height <= image.size.height ? frame.bottom() : frame.y;
  paint_rect(image, {x, y, width, height}, outline.color);
  paint_text(image, x, y, caption, stroke, kBlack);
}

template <class Sample>
Raster<Sample> with_outlines(View<const Sample> color, std::span<const Outline> outlines) {
  Raster<Sample> picture = colored_copy(color);
  const int stroke = stroke_of(color.size);
  const int line = stroke + 1;
  std::vector<std::pair<Rect, const Outline*>> frames;
  for (const Outline& outline : outlines) {
    const Rect box = clip_to_image(to_box(outline.box), color.size);
    // A frame straddles its box's edge, so that a tiny box shows too.
    if (!box.size().empty())
      frames.emplace_back(intersect(grown(box, line / 2), whole(color.size)), &outline);
  }
  std::ranges::reverse(frames);
  for (const auto& [frame, outline] : frames)
    paint_frame(picture.view(), frame, outline->tag.empty() ? stroke : line, outline->color);
  for (const auto& [frame, outline] : frames) {
    // A dot covers about a twentieth of a small box, so that it does not hide the object.
    const int radius = std::min(line, std::max(frame.width, frame.height) / 40);
    for (const PointF& dot : outline->dots)
      paint_rect(
          picture.view(),
          grown({static_cast<int>(std::floor(dot.x)), static_cast<int>(std::floor(dot.y)), 1, 1}, radius),
          outline->color);
  }
  for (const auto& [frame, outline] : frames) paint_tag(picture.view(), frame, *outline, stroke);
  return picture;
}

template <class Sample>
Raster<Sample> with_corners(View<const Sample> color, std::span<const operators::HarrisCorner> corners) {
  Raster<Sample> picture = colored_copy(color);
  const int stroke = stroke_of(color.size);
  const int arm = 3 * stroke;
  // The dark outline shows a cross on light ground too.
  for (const auto& [margin, ink] : {std::pair(stroke, kBlack), {stroke / 2, kColors[1]}}) {
    for (const operators::HarrisCorner& corner : corners) {
      paint_rect(picture.view(), grown({corner.x - arm, corner.y, 2 * arm + 1, 1}, margin), ink);
      paint_rect(picture.view(), grown({corner.x, corner.y - arm, 1, 2 * arm + 1}, margin), ink);
    }
  }
  return picture;
}

}  // namespace

Image draw_outlines(ImageView color, std::span<const Outline> outlines) {
  return with_outlines(color, outlines);
}

Image draw_detections(ImageView color, std::span<const postprocess::Detection> detections) {
  return with_outlines(color, outlines_of(detections));
}

Image16 draw_detections(ImageView16 color, std::span<const postprocess::Detection> detections) {
  return with_outlines(color, outlines_of(detections));
}

Image draw_corners(ImageView color, std::span<const operators::HarrisCorner> corners) {
  return with_corners(color, corners);
}

Image16 draw_corners(ImageView16 color, std::span<const operators::HarrisCorner> corners) {
  return with_corners(color, corners);
}

}  // namespace detect::render
