#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace detect::io::codec {

using PaletteEntry = std::array<uint8_t, 3>;

struct WeightedColor {
  PaletteEntry color{};
  double weight = 0;
  int palette_index = 0;  ///< Set by `select_palette`.
};

/// Selects up to `max_count` of the distinct `colors`, and assigns each color its nearest entry. Each new
/// entry is the color with the largest weighted squared error, so that all are exact if they fit.
std::vector<PaletteEntry> select_palette(std::vector<WeightedColor>& colors, int max_count);

}  // namespace detect::io::codec
