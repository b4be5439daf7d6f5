// Training images that are made by pasting examples of the object onto a background.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/io/image/decode.hpp"
#include "core/train/dataset/synthesis.hpp"

namespace detect::train::dense {

inline constexpr Size kCompositeSize = {384, 384};

using SharedTemplate = std::shared_ptr<const ObjectTemplate>;

struct Placement {
  SharedTemplate source;
  BoxF box;
  /// A decoy has the outline of `source` and the pixels of the background. Without decoys, a network would
  /// learn to find the seam.
  bool is_decoy = false;
};

struct Composite {
  std::vector<Placement> placements;  ///< They do not overlap.
  uint64_t seed = 0;
};

/// Draws at least one object and some decoys from `templates`.
Composite plan_composite(std::span<const SharedTemplate> templates, Random& random);

/// Replaces the planes of the background `image` with those of the composite.
void render_composite(const Composite& composite, io::DecodedImage& image);

}  // namespace detect::train::dense
