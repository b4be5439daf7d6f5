#include "cl/cascade/tile.hpp"

#include "core/cascade/exact.hpp"

namespace detect::opencl {

int Tile::get_offset(cascade::Corner corner, bool tilted) const {
  const int row = (corner.y % 2 + (tilted ? 2 : 0)) * shape.half_row_count + corner.y / 2;
  return row * shape.pitch + corner.x;
}

size_t Tile::get_table_bytes() const {
  const bool has_extras = !shape.is_lbp || has_global_tables;
  return sizeof(uint32_t) * shape.pitch *
         ((1 + shape.has_tilted) * 2 * shape.half_row_count + (has_extras ? shape.tile_row_count : 0));
}

size_t Tile::get_queue_bytes() const {
  return 2 * sizeof(uint16_t) * shape.tile_width * shape.tile_row_count;
}

Tile Tile::choose(const cascade::Cascade& cascade, const DeviceLimits& limits, const Tuning& tuning) {
  layout::TileShape shape{.min_contrast = cascade::compute_min_contrast(cascade),
                          .is_lbp = cascade.kind == cascade::FeatureKind::lbp,
                          .has_tilted = cascade.has_tilted(),
                          .window_width = cascade.window.width,
                          .window_height = cascade.window.height,
                          .stage_count = static_cast<int>(cascade.stages.size())};
  for (const cascade::Stage& stage : cascade.stages) {
    for (const cascade::Tree& tree : stage.trees) shape.node_count += static_cast<int>(tree.size());
  }
  const Size footprint = cascade.footprint();
  const auto make_tile = [&](int width, int row_count, bool in_global_memory) {
    shape.tile_width = width;
    shape.tile_row_count = row_count;
    shape.pitch = (width - 1 + footprint.width) | 1;
    shape.half_row_count = row_count - 1 + divide_up(footprint.height, 2);
    return Tile{shape, in_global_memory};
  };

  // The scan kernel's own variables, and a little for the driver.
  constexpr size_t kOverhead = sizeof(int) * 10 * layout::kMaxTileRows + 160;
  for (const Size size :
       {Size{64, 32}, {56, 32}, {48, 32}, {32, 32}, {48, 16}, {32, 16}, {24, 16}, {16, 8}}) {
    if (size.width > tuning.tile_width || size.height > tuning.tile_row_count) continue;
    const Tile tile = make_tile(size.width, size.height, false);
    if (tile.get_table_bytes() + tile.get_queue_bytes() + kOverhead <= limits.local_bytes) return tile;
  }
  return make_tile(layout::kMaxTileWidth, layout::kMaxTileRows, true);
}

}  // namespace detect::opencl
