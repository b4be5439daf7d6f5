#include "core/io/image/animation/palette.hpp"

#include <algorithm>

namespace detect::io::codec {

std::vector<PaletteEntry> select_palette(std::vector<WeightedColor>& colors, int max_count) {
  std::vector<PaletteEntry> palette;
  std::vector<int> squared_errors(colors.size(), 1 << 20);
  auto next = std::ranges::max_element(colors, {}, &WeightedColor::weight);
  while (next != colors.end() && std::ssize(palette) < max_count) {
    const PaletteEntry entry = palette.emplace_back(next->color);
    next = colors.end();
    double max_weighted_error = 0;
    auto error = squared_errors.begin();
    for (auto item = colors.begin(); item != colors.end(); ++item, ++error) {
      int distance = 0;
      for (int i = 0; i < 3; ++i) distance += (item->color[i] - entry[i]) * (item->color[i] - entry[i]);
      if (distance < *error) {
        *error = distance;
        item->palette_index = static_cast<int>(palette.size()) - 1;
      }
      if (item->weight * *error > max_weighted_error) {
        max_weighted_error = item->weight * *error;
        next = item;
      }
    }
  }
  return palette;
}

}  // namespace detect::io::codec
