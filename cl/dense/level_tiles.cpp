#include "cl/dense/level_tiles.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/overloaded.hpp"
#include "core/search/dense_arithmetic.h"

namespace detect::opencl {

int compute_tile_halo(const nn::Graph& graph) {
  // In pixels: position i of a tensor covers `stride` of them from `i * stride`, and depends on `radius` more
  // on each side.
  struct ReceptiveField {
    int stride;
    int radius;
  };
  // The normalization smooths and interpolates twice, and each of those steps reads one more cell.
  std::vector<ReceptiveField> fields = {{search::kDenseBlockSize, 4 * search::kDenseCellSize}};
  for (const nn::Node& node : graph.nodes) {
    const ReceptiveField first = fields[node.inputs.front()], last = fields[node.inputs.back()];
    const auto extend_conv = [&](const nn::Conv& conv) {
      const int overhang = std::max(conv.padding, conv.kernel_size - conv.padding - conv.stride);
      return ReceptiveField{first.stride * conv.stride, first.radius + overhang * first.stride};
    };
    const auto extend_upsample_add = [&](const nn::UpsampleAdd&) {
      return ReceptiveField{first.stride, std::max(first.radius, last.radius + first.stride)};
    };
    fields.push_back(std::visit(Overloaded{extend_conv, extend_upsample_add}, node.op));
  }
  return round_up<int>(std::ranges::max(fields, {}, &ReceptiveField::radius).radius, search::kDenseAlignment);
}

std::vector<LevelTile> split_level(Size size, int halo, int64_t max_area) {
  // Cores of equal length along an axis, whose regions are at most `max_length`.
  const auto compute_core_length = [&](int length, int64_t max_length) {
    if (length <= max_length) return length;
    const int max_core = std::max(halo, static_cast<int>(max_length & -search::kDenseAlignment) - 2 * halo);
    return round_up<int>(divide_up(length, divide_up(length, max_core)), search::kDenseAlignment);
  };
  const int core_width = compute_core_length(
      size.width, std::max(static_cast<int64_t>(std::sqrt(max_area)), max_area / size.height));
  const int core_height =
      compute_core_length(size.height, max_area / std::min(size.width, core_width + 2 * halo));

  std::vector<LevelTile> tiles;
  for (int y = 0; y < size.height; y += core_height) {
    for (int x = 0; x < size.width; x += core_width) {
      const auto expand_core = [&](int margin) {
        const int left = std::max(0, x - margin), top = std::max(0, y - margin);
        return Rect{left, top, std::min(size.width, x + core_width + margin) - left,
                    std::min(size.height, y + core_height + margin) - top};
      };
      tiles.push_back({expand_core(halo), expand_core(0)});
    }
  }
  return tiles;
}

}  // namespace detect::opencl
