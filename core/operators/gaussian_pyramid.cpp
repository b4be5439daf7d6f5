#include "core/operators/gaussian_pyramid.hpp"

#include <array>
#include <cmath>

#include "core/operators/half.hpp"
#include "core/operators/resize.hpp"

namespace detect::operators {
namespace {

constexpr int kShortestSide = 16;

/// ORB's lengths come from the first of their octave, so that roundings do not compound.
int length_at(int length, PyramidKind kind, int level) {
  // Powers of 2^(-1/4), written out because `pow` differs between C libraries.
  constexpr std::array kRatios = {1.0, 0.8408964152537146, 0.7071067811865476, 0.5946035575013605};
  const int per_octave = kind == PyramidKind::orb ? 4 : 1;
  for (int octave = 0; octave < level / per_octave; ++octave) length = half_length(length);
  return static_cast<int>(std::ceil(length * kRatios[level % per_octave]));
}

/// The first and the count of the centres whose blur stays within `begin` to `end`.
std::pair<int, int> valid_run(const std::vector<int>& centers, int begin, int end) {
  const auto first = std::ranges::lower_bound(centers, begin + 2);
  return {first - centers.begin(), std::ranges::lower_bound(centers, end - 2) - first};
}

}  // namespace

std::vector<Size> pyramid_sizes(Size image, PyramidKind kind, std::optional<int> count) {
  std::vector<Size> sizes = {image};
  for (int level = 1;; ++level) {
    const Size size = {length_at(image.width, kind, level), length_at(image.height, kind, level)};
    if (count ? level >= *count : std::min(size.width, size.height) < kShortestSide) return sizes;
    sizes.push_back(size);
  }
}

std::vector<int> pyramid_centers(int from, int to, PyramidKind kind) {
  std::vector<int> centers(to);
  for (int i = 0; i < to; ++i)
    centers[i] = kind == PyramidKind::half ? 2 * i + half_phase(from) : nearest_index(i, from, to, {});
  return centers;
}

std::vector<Rect> pyramid_valid(std::span<const Size> sizes, PyramidKind kind, Border border) {
  std::vector<Rect> valid(sizes.size());
  std::ranges::transform(sizes, valid.begin(), whole);
  if (border.mode != Border::undefined) return valid;
  for (size_t level = 1; level < sizes.size(); ++level) {
    const Size from = sizes[level - 1];
    const Size to = sizes[level];
    const Rect& before = valid[level - 1];
    const auto [x, width] = valid_run(pyramid_centers(from.width, to.width, kind), before.x, before.right());
    const auto [y, height] =
        valid_run(pyramid_centers(from.height, to.height, kind), before.y, before.bottom());
    valid[level] = width > 0 && height > 0 ? Rect{x, y, width, height} : Rect{};
  }
  return valid;
}

void next_level(ImageView source, View<uint8_t> target, PyramidKind kind, Border border) {
  if (kind == PyramidKind::half) return half(source, target, border);
  const std::vector<int> columns = pyramid_centers(source.size.width, target.size.width, kind);
  const std::vector<int> rows = pyramid_centers(source.size.height, target.size.height, kind);
  for (int y = 0; y < target.size.height; ++y) {
    std::ranges::transform(columns, target.row(y),
                           [&](int column) { return gaussian_at(source, column, rows[y], border); });
  }
}

}  // namespace detect::operators
