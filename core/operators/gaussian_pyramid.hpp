// Gaussian pyramids: each level is the 5x5 blur of the one before, at fewer places.
#pragma once

#include <optional>
#include <vector>

#include "core/operators/border.hpp"

namespace detect::operators {

enum class PyramidKind {
  half,  ///< One level per octave.
  orb,   ///< Four levels per octave.
};

/// The sizes of the levels, from the image's own on. With no `count`, as many as keep 16 pixels each way.
std::vector<Size> pyramid_sizes(Size image, PyramidKind kind, std::optional<int> count = {});

/// Along one axis, the pixel of the level before on which each pixel of a level is centred.
std::vector<int> pyramid_centers(int from, int to, PyramidKind kind);

/// The part of each level that `border` promises.
std::vector<Rect> pyramid_valid(std::span<const Size> sizes, PyramidKind kind, Border border);

/// Makes one level from the one before.
void next_level(ImageView source, View<uint8_t> target, PyramidKind kind, Border border);

}  // namespace detect::operators
