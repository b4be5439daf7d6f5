// Rectangles and text in one colour. What lies outside the image is left out.
#pragma once

#include <array>
#include <string_view>

#include "core/image/image.hpp"

namespace detect::render {

/// Red, green, blue and alpha. A gray image takes the red.
using Color = std::array<uint8_t, 4>;

constexpr Color kBlack = {0, 0, 0, 255};

template <class Sample>
void paint_rect(View<Sample> image, const Rect& rect, const Color& color);

/// The room that `paint_text` takes, with a margin.
Size text_size(std::string_view text, int scale);

/// One line, with strokes `scale` pixels wide. The font has only ASCII; any other character becomes '?'.
template <class Sample>
void paint_text(View<Sample> image, int x, int y, std::string_view text, int scale, const Color& color);

}  // namespace detect::render
