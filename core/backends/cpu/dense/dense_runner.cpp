#include "core/backends/cpu/dense/dense_runner.hpp"

#include <algorithm>

#include "core/backends/cpu/dense/tile_scheduler.hpp"
#include "core/backends/cpu/nn/network_executor.hpp"
#include "core/backends/cpu/pyramid/level_sampler.hpp"
#include "core/base/stopwatch.hpp"
#include "core/search/dense_arithmetic.h"

namespace detect::cpu {
namespace {

constexpr int kPixelsPerPosition = search::kDenseBlockSize;
/// The rows of the input tensor that go through the network at a time.
constexpr int kBandRowCount = 16;

Rect divide_rect(const Rect& rect, int divisor) {
  return {rect.x / divisor, rect.y / divisor, rect.width / divisor, rect.height / divisor};
}

/// The aligned pixels of a level that the contrast normalization reads for the positions `region`.
Rect compute_normalization_window(const Rect& region, Size level_size) {
  constexpr int kRadius = 4 * search::kDenseCellSize;
  const auto get_start = [](int position, int alignment) {
    return position * kPixelsPerPosition / alignment * alignment - kRadius;
  };
  const auto get_end = [](int position, int alignment) {
    return round_up(position * kPixelsPerPosition, alignment) + kRadius;
  };
  const int x = get_start(region.x, search::kDenseAlignment);
  const int y = get_start(region.y, search::kDenseCellSize);
  return intersect({x, y, get_end(region.right(), search::kDenseAlignment) - x,
                    get_end(region.bottom(), search::kDenseCellSize) - y},
                   whole(level_size));
}

}  // namespace

/// One thread's memory.
class DenseRunner::Workspace {
 public:
  explicit Workspace(const SimdKernels& kernels) : kernels_(kernels) {}

  /// Returns the proposals of one tile, which other threads may shorten meanwhile.
  std::vector<search::DenseCandidate> run_tile(const CompiledProposer& proposer, const ActiveSearch& search,
                                               TileScheduler& scheduler, size_t tile_index,
                                               const TileScheduler::Tile& tile, RequestProgress& progress) {
    const search::DenseScan& scan = search.plan.dense_scans[tile.scan_index];
    std::vector<search::DenseCandidate> proposals;
    const NetworkExecutor::InputWriter write_input = [&](const Rect& region, TensorBuffer& buffer) {
      compute_input(proposer.network.kernels, scan, search.pyramids.get_octave(scan.luma.octave), region,
                    buffer);
    };
    const NetworkExecutor::TensorReader read_tensor = [&](nn::TensorId tensor, const Rect& region,
                                                          const TensorBuffer& buffer) {
      search::OutputCell cell = {tile.scan_index};
      for (const search::OutputLayout& layout : proposer.layouts) {
        if (layout.tensor == tensor)
          decode_region(proposer.source, scan, layout, cell, region, buffer, proposals);
        cell.first_row += scan.luma.size.height / layout.stride;
      }
    };

    executor_.start(proposer.network, divide_rect(whole(scan.luma.size), kPixelsPerPosition).size(),
                    divide_rect(tile.region, kPixelsPerPosition));
    Rect completed = {tile.region.x, tile.region.y, tile.region.width, 0};
    while (!executor_.is_finished() && !progress.is_canceled()) {
      const int band_bottom = (executor_.next_input_row() + kBandRowCount) * kPixelsPerPosition;
      const int tile_bottom = scheduler.claim_rows(tile_index, band_bottom);
      executor_.truncate_tile(tile_bottom / kPixelsPerPosition);
      const int64_t previous_count = std::ssize(proposals);
      executor_.advance(kBandRowCount, write_input, read_tensor);
      completed.y = completed.bottom();
      completed.height = std::max(
          0, (executor_.is_finished() ? tile_bottom : std::min(band_bottom, tile_bottom)) - completed.y);
      progress.add_band(intersect(completed, whole(scan.size)).size().area(),
                        std::ssize(proposals) - previous_count);
    }
    return proposals;
  }

 private:
  void compute_input(const NetworkKernels& network_kernels, const search::DenseScan& scan,
                     const InputImage& octave, const Rect& region, TensorBuffer& buffer) {
    const auto sample = [&](int plane_index, ImageView source, const search::Level& level, const Rect& part) {
      LevelSampler& sampler = samplers_[plane_index];
      return scan.is_octave ? sampler.copy(source, part) : sampler.resample(kernels_, source, level, part);
    };
    // The window is normalized as if it were the level. That differs only within its margin.
    const Rect window = compute_normalization_window(region, scan.luma.size);
    InputImage pixels = sample(0, octave.luma, scan.luma, window);
    if (octave.has_chroma()) {
      pixels.cb = sample(1, octave.cb, scan.chroma, divide_rect(window, 2));
      pixels.cr = sample(2, octave.cr, scan.chroma, divide_rect(window, 2));
    }
    const Rect origin = divide_rect(window, kPixelsPerPosition);
    network_kernels.compute_dense_input(
        pixels, {region.x - origin.x, region.y - origin.y, region.width, region.height},
        {buffer.at(region.x, region.y), region.size(), buffer.row_pitch()}, scratch_);
  }

  static void decode_region(const model::DenseProposer& proposer, const search::DenseScan& scan,
                            const search::OutputLayout& layout, search::OutputCell cell, const Rect& region,
                            const TensorBuffer& buffer, std::vector<search::DenseCandidate>& proposals) {
    for (cell.row = region.y; cell.row < region.bottom(); ++cell.row) {
      for (cell.column = region.x; cell.column < region.right(); ++cell.column) {
        const auto* channels = reinterpret_cast<const int32_t*>(buffer.at(cell.column, cell.row));
        if (auto proposal = search::decode_cell(proposer, scan, layout, cell, channels))
          proposals.push_back(std::move(*proposal));
      }
    }
  }

  SimdKernels kernels_;
  NetworkExecutor executor_;
  std::array<LevelSampler, 3> samplers_;  ///< For luma, Cb and Cr.
  DenseInputScratch scratch_;
};

DenseRunner::DenseRunner(const SimdKernels& kernels, const NetworkKernels& network_kernels, ThreadPool& pool)
    : kernels_(kernels), network_kernels_(network_kernels), pool_(pool) {}

DenseRunner::~DenseRunner() = default;

void DenseRunner::add_model(int model_index, const model::DenseProposer& proposer) {
  proposers_.emplace(model_index,
                     CompiledProposer{proposer, CompiledNetwork(proposer.graph, network_kernels_),
                                      search::get_output_layouts(proposer.graph)});
}

void DenseRunner::run(std::span<ActiveSearch> searches, RequestProgress& progress) {
  TileScheduler scheduler(pool_.size());
  for (int search_index = 0; search_index < std::ssize(searches); ++search_index) {
    const std::vector<search::DenseScan>& scans = searches[search_index].plan.dense_scans;
    for (int scan_index = 0; scan_index < std::ssize(scans); ++scan_index)
      scheduler.add_level(search_index, scan_index, scans[scan_index].luma.size);
  }
  if (scheduler.get_max_concurrency() == 0) return;

  std::mutex result_mutex;
  pool_.share(scheduler.get_max_concurrency(), [&] {
    const Stopwatch watch;
    std::unique_ptr<Workspace> workspace = workspaces_.acquire(kernels_);
    while (!progress.is_canceled()) {
      const auto acquired = scheduler.acquire_tile();
      if (!acquired) break;
      const auto& [tile_index, tile] = *acquired;
      ActiveSearch& search = searches[tile.search_index];
      const CompiledProposer& proposer = proposers_.at(search.plan.dense_scans[tile.scan_index].model_index);
      std::vector proposals = workspace->run_tile(proposer, search, scheduler, tile_index, tile, progress);
      const std::lock_guard lock(result_mutex);
      std::ranges::move(proposals, std::back_inserter(search.result.dense_candidates));
    }
    workspaces_.release(std::move(workspace));
    progress.add_time({.cascade = watch.seconds()});
  });

  const Stopwatch watch;
  for (ActiveSearch& search : searches) {
    if (!search.plan.keeps_raw_proposals && !progress.is_canceled()) suppress_proposals(search);
  }
  progress.add_time({.cascade = watch.seconds()});
}

void DenseRunner::suppress_proposals(ActiveSearch& search) {
  std::map<int, std::vector<search::DenseCandidate>> by_model;
  for (search::DenseCandidate& proposal : std::exchange(search.result.dense_candidates, {}))
    by_model[search.plan.dense_scans[proposal.window.scan].model_index].push_back(std::move(proposal));
  for (auto& [model_index, proposals] : by_model) {
    std::ranges::move(search::suppress_proposals(std::move(proposals)),
                      std::back_inserter(search.result.dense_candidates));
  }
}

}  // namespace detect::cpu
