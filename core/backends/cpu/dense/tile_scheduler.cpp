#include "core/backends/cpu/dense/tile_scheduler.hpp"

#include <algorithm>

#include "core/search/dense_arithmetic.h"

namespace detect::cpu {
namespace {

constexpr int kTileAlignment = search::kDenseAlignment;
/// About the halo of a typical network: a tile of fewer rows is mostly duplicated work.
constexpr int kMinSplitRowCount = 96;

}  // namespace

void TileScheduler::add_level(int search_index, int scan_index, Size padded_size) {
  // The width bounds a thread's memory. With many threads, narrower tiles are closer to squares.
  const int max_width = thread_count_ > 2 ? 2048 : 4096;
  const int width =
      round_up(divide_up(padded_size.width, divide_up(padded_size.width, max_width)), kTileAlignment);
  for (int x = 0; x < padded_size.width; x += width)
    entries_.push_back(
        {{search_index, scan_index, {x, 0, std::min(width, padded_size.width - x), padded_size.height}}});
}

size_t TileScheduler::get_max_concurrency() const {
  size_t count = 0;
  for (const Entry& entry : entries_) count += std::max(1, entry.tile.region.height / kMinSplitRowCount);
  return count;
}

std::optional<std::pair<size_t, TileScheduler::Tile>> TileScheduler::acquire_tile() {
  const std::lock_guard lock(mutex_);
  if (started_count_ == entries_.size()) {
    const auto victim = std::ranges::max_element(entries_, {}, [](const Entry& entry) {
      const int row_count = entry.count_unclaimed_rows();
      return row_count < 2 * kMinSplitRowCount ? 0 : int64_t{row_count} * entry.tile.region.width;
    });
    if (victim == entries_.end() || victim->count_unclaimed_rows() < 2 * kMinSplitRowCount)
      return std::nullopt;
    Tile stolen = victim->tile;
    stolen.region.height = victim->count_unclaimed_rows() / 2 / kTileAlignment * kTileAlignment;
    victim->tile.region.height -= stolen.region.height;
    stolen.region.y = victim->tile.region.bottom();
    entries_.push_back({stolen, stolen.region.y});
  }
  const size_t index = started_count_++;
  return std::pair(index, entries_[index].tile);
}

int TileScheduler::claim_rows(size_t tile_index, int row) {
  const std::lock_guard lock(mutex_);
  Entry& entry = entries_[tile_index];
  entry.claimed_bottom = std::max(entry.claimed_bottom, row);
  return entry.tile.region.bottom();
}

}  // namespace detect::cpu
