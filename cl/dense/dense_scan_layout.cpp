#include "cl/dense/dense_scan_layout.hpp"

#include <algorithm>
#include <utility>

#include "cl/dense/level_tiles.hpp"
#include "core/search/dense_arithmetic.h"

namespace detect::opencl {
namespace {

Size to_input_size(Size pixels) {
  return {pixels.width / search::kDenseBlockSize, pixels.height / search::kDenseBlockSize};
}

class TileSetBuilder {
 public:
  TileSetBuilder(DenseScanLayout& result, const DeviceDenseModel& model, size_t work_bytes,
                 UploadTables& tables)
      : result_(result), model_(model), tables_(tables) {
    constexpr Size kSample = {8 * search::kDenseAlignment, 8 * search::kDenseAlignment};
    size_t sample_bytes = 0;
    allocate_tile(kSample, sample_bytes);
    max_set_area_ = static_cast<int64_t>(work_bytes * kSample.area() / sample_bytes);
  }

  void add_scan(const search::DenseScan& scan, int search_index, int scan_index,
                const std::array<OctavePlanes, 3>& octaves) {
    layout::InputJob input{};
    for (size_t i = 0; i < octaves.size() && !octaves[i].empty(); ++i) {
      const search::Level& level = i == 0 ? scan.luma : scan.chroma;
      input.planes[i] = {octaves[i][level.octave], scan.is_octave ? -1 : tables_.store(level.columns),
                         scan.is_octave ? -1 : tables_.store(level.rows)};
    }
    const layout::DecodeJob decoding = {.origin_x = scan.origin_x,
                                        .origin_y = scan.origin_y,
                                        .step_x = scan.step_x,
                                        .step_y = scan.step_y,
                                        .min_area = scan.min_area,
                                        .max_area = scan.max_area,
                                        .search_index = search_index,
                                        .scan_index = scan_index,
                                        .level_width = scan.size.width,
                                        .level_height = scan.size.height};
    const std::vector<nn::TensorShape> shapes =
        nn::infer_shapes(model_.graph.graph, to_input_size(scan.luma.size));
    for (const LevelTile& tile : split_level(scan.luma.size, model_.tile_halo, max_set_area_)) {
      const Size size = tile.region.size();
      if (set_area_ + size.area() > max_set_area_) finish_set();
      set_area_ += size.area();
      const auto [tensors, cell_sums] = allocate_tile(size, tensor_bytes_);
      input.x = tile.region.x;
      input.y = tile.region.y;
      input.cell_sums = cell_sums;
      input.input = tensors[0];
      inputs_.add(input, static_cast<int>(size.area() / search::kDenseAlignment / search::kDenseAlignment));
      tile_tensors_.push_back(tensors);
      add_decoding(decoding, tile, shapes, tensors);
    }
  }

  void finish_set() {
    if (std::exchange(set_area_, 0) == 0) return;
    result_.tensor_bytes = std::max(result_.tensor_bytes, std::exchange(tensor_bytes_, 0));
    result_.sets.push_back({tables_.store(inputs_),
                            model_.graph.store_jobs(std::exchange(tile_tensors_, {}), tables_),
                            tables_.store(decodings_)});
  }

 private:
  /// Returns the tile's tensors, and the offset of its sums of cells.
  std::pair<std::vector<layout::TensorView>, int> allocate_tile(Size size, size_t& buffer_size) const {
    const size_t cell_count = size.area() / search::kDenseCellSize / search::kDenseCellSize;
    return {model_.graph.allocator.allocate_tensors(to_input_size(size), buffer_size),
            allocate_range(buffer_size, 2 * cell_count * sizeof(cl_int))};
  }

  /// `job` has the members that describe the scan, and `level_shapes` are of the whole level's tensors.
  void add_decoding(layout::DecodeJob job, const LevelTile& tile,
                    std::span<const nn::TensorShape> level_shapes,
                    std::span<const layout::TensorView> tensors) {
    for (const search::OutputLayout& output : model_.outputs) {
      const nn::TensorShape& shape = level_shapes[output.tensor];
      const int stride = output.stride;
      job.stride = stride;
      job.channel_count = get_stored_channel_count(shape.channel_count);
      job.box_channel = output.box_channel;
      job.class_channel = output.class_channel;
      job.class_count = output.class_count;
      job.keypoint_channel = output.keypoint_channel;
      job.tensor_column = tile.region.x / stride;
      job.tensor_row = tile.region.y / stride;
      job.column = tile.core.x / stride;
      job.row = tile.core.y / stride;
      job.column_count = tile.core.width / stride;
      job.row_count = tile.core.height / stride;
      job.output = tensors[output.tensor];

      decodings_.add(
          job, divide_up(job.column_count * job.row_count, static_cast<int>(model_.program.group_size)));
      job.first_row += shape.height;
    }
  }

  DenseScanLayout& result_;
  const DeviceDenseModel& model_;
  UploadTables& tables_;
  int64_t max_set_area_ = 0;
  // The set that is being filled.
  int64_t set_area_ = 0;
  size_t tensor_bytes_ = 0;
  JobList<layout::InputJob> inputs_;
  std::vector<std::vector<layout::TensorView>> tile_tensors_;
  JobList<layout::DecodeJob> decodings_;
};

}  // namespace

DenseScanLayout::DenseScanLayout(std::span<const search::Search> searches, const DeviceDenseModel& model,
                                 int model_index, size_t work_bytes, PyramidLayout& pyramid) {
  TileSetBuilder builder(*this, model, work_bytes, pyramid.tables);
  std::vector<layout::DenseSearchInfo> infos(searches.size());
  for (int search_index = 0; search_index < std::ssize(searches); ++search_index) {
    const search::Plan& plan = *searches[search_index].plan;
    const std::array<OctavePlanes, 3>& octaves = pyramid.search_octaves[search_index];
    for (int scan_index = 0; scan_index < std::ssize(plan.dense_scans); ++scan_index) {
      const search::DenseScan& scan = plan.dense_scans[scan_index];
      if (scan.model_index == model_index) builder.add_scan(scan, search_index, scan_index, octaves);
    }
    layout::DenseSearchInfo& info = infos[search_index];
    info = {plan.keeps_raw_proposals, static_cast<int>(plan.octaves.size())};
    std::ranges::transform(octaves, info.octaves, [&](const OctavePlanes& planes) {
      return planes.empty() ? -1 : pyramid.store_octaves(planes);
    });
  }
  builder.finish_set();
  searches_offset = pyramid.tables.store(infos);
}

}  // namespace detect::opencl
