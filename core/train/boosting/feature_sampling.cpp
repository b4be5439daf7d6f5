#include "core/train/boosting/feature_sampling.hpp"

#include <algorithm>

namespace detect::train {
namespace {

Size get_cell_counts(FeatureShape shape) {
  switch (shape) {
    case FeatureShape::edge_x:
      return {2, 1};
    case FeatureShape::edge_y:
      return {1, 2};
    case FeatureShape::line_x:
      return {3, 1};
    case FeatureShape::line_y:
      return {1, 3};
    case FeatureShape::checkerboard:
      return {2, 2};
    case FeatureShape::pair:
      return {1, 1};
    case FeatureShape::lbp:
      break;
  }
  return {3, 3};
}

Rect get_bounds(const FeaturePattern& pattern) {
  const Size cells = get_cell_counts(pattern.shape);
  const Rect& cell = pattern.cell;
  return {cell.x, cell.y, cells.width * cell.width, cells.height * cell.height};
}

/// Short lengths are more probable, since they have more positions.
int sample_length(int max_length, Random& random) {
  const int first = random.uniform_int(1, max_length);
  return std::min(first, random.uniform_int(1, max_length));
}

}  // namespace

cascade::Feature FeaturePattern::feature() const {
  const cascade::WeightedRect total = {get_bounds(*this), -1};
  const auto make_cell = [&](int column, int row, float weight) {
    return cascade::WeightedRect{
        {cell.x + column * cell.width, cell.y + row * cell.height, cell.width, cell.height}, weight};
  };
  switch (shape) {
    case FeatureShape::edge_x:
      return {{total, make_cell(1, 0, 2)}};
    case FeatureShape::edge_y:
      return {{total, make_cell(0, 1, 2)}};
    case FeatureShape::line_x:
      return {{total, make_cell(1, 0, 3)}};
    case FeatureShape::line_y:
      return {{total, make_cell(0, 1, 3)}};
    case FeatureShape::checkerboard:
      return {{total, make_cell(0, 0, 2), make_cell(1, 1, 2)}};
    case FeatureShape::pair:
      return {{total, {{other.x, other.y, cell.width, cell.height}, 1}}};
    case FeatureShape::lbp:
      break;
  }
  return {{make_cell(0, 0, 1)}};
}

bool FeaturePattern::fits(Size window) const {
  const auto inside = [&](const Rect& rect) { return intersect(rect, whole(window)) == rect; };
  return !cell.size().empty() && inside(get_bounds(*this)) &&
         (shape != FeatureShape::pair || inside({other.x, other.y, cell.width, cell.height}));
}

FeaturePattern sample_pattern(cascade::FeatureKind kind, Size window, Random& random) {
  FeaturePattern pattern;
  if (kind == cascade::FeatureKind::haar)
    pattern.shape =
        random.bernoulli(0.35) ? FeatureShape::pair : static_cast<FeatureShape>(random.uniform_int(0, 4));
  const Size cells = pattern.shape == FeatureShape::pair ? Size{2, 2} : get_cell_counts(pattern.shape);
  pattern.cell.width = sample_length(window.width / cells.width, random);
  pattern.cell.height = sample_length(window.height / cells.height, random);

  const Rect bounds = get_bounds(pattern);
  const auto sample_corner = [&] {
    return cascade::Corner{random.uniform_int(0, window.width - bounds.width),
                           random.uniform_int(0, window.height - bounds.height)};
  };
  const cascade::Corner first = sample_corner();
  pattern.cell.x = first.x;
  pattern.cell.y = first.y;
  pattern.other = sample_corner();
  return pattern;
}

FeaturePattern mutate_pattern(const FeaturePattern& pattern, Size window, Random& random) {
  for (int attempt = 0; attempt < 8; ++attempt) {
    FeaturePattern mutated = pattern;
    Rect& cell = mutated.cell;
    for (int* coordinate : {&cell.x, &cell.y, &cell.width, &cell.height, &mutated.other.x, &mutated.other.y})
      *coordinate += random.uniform_int(-1, 1);
    if (mutated.fits(window)) return mutated;
  }
  return pattern;
}

}  // namespace detect::train
