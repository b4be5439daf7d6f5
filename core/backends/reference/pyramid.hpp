// Octaves and levels in scalar loops.
#pragma once

#include <vector>

#include "core/search/plan.hpp"

namespace detect::reference {

/// The octaves of each plane of a search. The chroma has none if the image is gray or no scan reads it.
struct Pyramids {
  Pyramids(const InputImage& image, const search::Plan& plan);

  std::vector<Image> luma, cb, cr;
};

Image resample(const std::vector<Image>& octaves, const search::Level& level);

}  // namespace detect::reference
