#include "core/render/paint.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace detect::render {
namespace {

// In units of the stroke's width.
constexpr int kMargin = 2;
constexpr int kLineHeight = 12;

/// The font indexes its tables with whatever it is given.
std::string printable(std::string_view text) {
  std::string letters;
  for (const unsigned char byte : text) {
    const bool continues_utf8 = (byte & 0xC0) == 0x80;
    if (!continues_utf8) letters += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '?';
  }
  return letters;
}

}  // namespace

template <class Sample>
void paint_rect(View<Sample> image, const Rect& rect, const Color& color) {
  const Rect part = intersect(rect, whole(image.size));
  if (part.size().empty()) return;
  const View<Sample> target = image.crop(part);
  for (int i = 0; i < part.width * image.channels; ++i)
    target.data[i] = color[i % image.channels] * (full_scale<Sample> / 255);
  for (int y = 1; y < part.height; ++y) std::copy_n(target.data, part.width * image.channels, target.row(y));
}

Size text_size(std::string_view text, int scale) {
  // The font's width includes the gap after the last letter.
  return {(stb_easy_font_width(printable(text).data()) - 1 + 2 * kMargin) * scale, kLineHeight * scale};
}

template <class Sample>
void paint_text(View<Sample> image, int x, int y, std::string_view text, int scale, const Color& color) {
  struct Vertex {
    float x, y, z;
    Color color;
  };
  using Stroke = std::array<Vertex, 4>;
  constexpr size_t kMostStrokesPerLetter = 16;
  std::vector<Stroke> strokes(kMostStrokesPerLetter * text.size());
  strokes.resize(stb_easy_font_print(kMargin, kMargin, printable(text).data(), nullptr, strokes.data(),
                                     static_cast<int>(strokes.size() * sizeof(Stroke))));
  const auto scaled = [scale](float units) { return static_cast<int>(units) * scale; };
  for (const Stroke& stroke : strokes) {
    const Vertex& from = stroke[0];
    const Vertex& to = stroke[2];
    paint_rect(image, {x + scaled(from.x), y + scaled(from.y), scaled(to.x - from.x), scaled(to.y - from.y)},
               color);
  }
}

template void paint_rect(View<uint8_t>, const Rect&, const Color&);
template void paint_rect(View<uint16_t>, const Rect&, const Color&);
template void paint_text(View<uint8_t>, int, int, std::string_view, int, const Color&);
template void paint_text(View<uint16_t>, int, int, std::string_view, int, const Color&);

}  // namespace detect::render
