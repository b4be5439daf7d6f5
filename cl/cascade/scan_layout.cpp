#include "cl/cascade/scan_layout.hpp"

#include <algorithm>
#include <utility>

namespace detect::opencl {
namespace {

class ScanLayoutBuilder {
 public:
  ScanLayoutBuilder(ScanLayout& result, std::span<const Tile> tiles, size_t work_bytes, UploadTables& tables)
      : result_(result), tiles_(tiles), work_bytes_(work_bytes), tables_(tables), scans_(tiles.size()) {}

  // The smallest levels come first: they have the most surviving windows, and would otherwise be the tail of
  // a launch.
  void add_levels(const search::Plan& plan, const OctavePlanes& octaves, int first_scan_index) {
    for (int end = static_cast<int>(plan.scans.size()), begin = end; end > 0; end = begin) {
      while (begin > 0 && plan.scans[begin - 1].level == plan.scans[end - 1].level) --begin;
      const search::Level& level = plan.levels[plan.scans[begin].level];
      add_level(level, octaves[level.octave], std::span(plan.scans).subspan(begin, end - begin),
                first_scan_index + begin);
    }
  }

  void finish_set() {
    if (level_bytes_ == 0) return;
    result_.level_bytes = std::max(result_.level_bytes, std::exchange(level_bytes_, 0));
    LevelSet& set = result_.sets.emplace_back(LevelSet{.resampling = tables_.store(resamplings_)});
    for (size_t model_index = 0; model_index < tiles_.size(); ++model_index) {
      const size_t tile_count = set.scans.emplace_back(tables_.store(scans_[model_index])).group_count;
      result_.mask_bytes =
          std::max(result_.mask_bytes,
                   tile_count * tiles_[model_index].shape.tile_row_count * sizeof(layout::RowMasks));
    }
  }

 private:
  /// Splits a level into bands that fit a set. Each has its own copy of the rows that its last windows cover.
  void add_level(const search::Level& level, const layout::Plane& source, std::span<const search::Scan> scans,
                 int first_scan_index) {
    int margin = 0;
    for (const search::Scan& scan : scans)
      margin = std::max(margin, tiles_[scan.model_index].shape.window_height - 1);
    const int stride = round_up(level.size.width, 4);
    constexpr int kTileHeight = 2 * layout::kMaxTileRows;
    const int band_height =
        std::max(1, (static_cast<int>(work_bytes_ / stride) - margin) / kTileHeight) * kTileHeight;

    const int columns = tables_.store(level.columns);
    const int rows = tables_.store(level.rows);
    for (int top = 0; top < level.size.height; top += band_height) {
      layout::Plane band = {0, stride, level.size.width,
                            std::min(band_height + margin, level.size.height - top), 0};
      const size_t byte_count = size_t{1} * stride * band.height;
      if (level_bytes_ + byte_count > work_bytes_) finish_set();
      band.offset = allocate_range(level_bytes_, byte_count);
      resamplings_.add({.columns = columns,
                        .rows = rows + top * static_cast<int>(sizeof(search::Tap)),
                        .source = source,
                        .target = band},
                       count_plane_blocks(band, layout::kBlockWidth));
      for (int i = 0; i < std::ssize(scans); ++i)
        add_scan(scans[i], first_scan_index + i, band, top, top + band_height);
    }
  }

  void add_scan(const search::Scan& scan, int scan_index, layout::Plane pixels, int top, int bottom) {
    result_.has_unverified_scans |= !scan.anchors;
    const layout::TileShape& shape = tiles_[scan.model_index].shape;
    const int tiles_per_row = divide_up(scan.grid.width * scan.step, shape.tile_width);
    const int end = std::min(bottom, scan.grid.height * scan.step);
    for (int y = top; y < std::min(top + 2, end); y += scan.step) {
      const int row_count = divide_up(end - y, 2);
      scans_[scan.model_index].add({.scan_index = scan_index,
                                    .step = scan.step,
                                    .first_row = y / scan.step,
                                    .column_count = scan.grid.width,
                                    .row_count = row_count,
                                    .tiles_per_row = tiles_per_row,
                                    .skipped_stage_count = scan.skipped_stage_count,
                                    .pixels = pixels},
                                   tiles_per_row * divide_up(row_count, shape.tile_row_count));
      pixels.offset += pixels.stride;
      --pixels.height;
    }
  }

  ScanLayout& result_;
  std::span<const Tile> tiles_;
  size_t work_bytes_;
  UploadTables& tables_;
  // The set that is being filled.
  size_t level_bytes_ = 0;
  JobList<layout::ResampleJob> resamplings_;
  std::vector<JobList<layout::ScanJob>> scans_;
};

}  // namespace

ScanLayout::ScanLayout(std::span<const search::Search> searches, std::span<const Tile> tiles,
                       size_t work_bytes, PyramidLayout& pyramid) {
  ScanLayoutBuilder builder(*this, tiles, work_bytes, pyramid.tables);
  int first_scan_index = 0;
  for (size_t i = 0; i < searches.size(); ++i) {
    builder.add_levels(*searches[i].plan, pyramid.search_octaves[i][0], first_scan_index);
    first_scan_index += static_cast<int>(searches[i].plan->scans.size());
  }
  builder.finish_set();
}

}  // namespace detect::opencl
