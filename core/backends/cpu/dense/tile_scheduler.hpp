#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace detect::cpu {

/// Distributes dense levels among threads by work stealing. Each edge between tiles costs a halo that is
/// computed twice, so a level is split horizontally only when a thread is idle. Coordinates are pixels of the
/// level, and edges are multiples of `kDenseAlignment`.
class TileScheduler {
 public:
  struct Tile {
    int search_index = 0;
    int scan_index = 0;
    Rect region;
  };

  explicit TileScheduler(int thread_count) : thread_count_(thread_count) {}

  /// Call it before the threads start.
  void add_level(int search_index, int scan_index, Size padded_size);

  /// The number of threads that can be kept busy.
  size_t get_max_concurrency() const;

  /// The next tile that is not started, or else the lower part of the one with the most work left. Its first
  /// value identifies it to `claim_rows`. Nothing if no split would save time.
  std::optional<std::pair<size_t, Tile>> acquire_tile();

  /// Protects the tile's rows before `row` from being stolen, and returns its current bottom edge.
  int claim_rows(size_t tile_index, int row);

 private:
  struct Entry {
    Tile tile;
    int claimed_bottom = 0;

    int count_unclaimed_rows() const { return tile.region.bottom() - claimed_bottom; }
  };

  int thread_count_;
  std::mutex mutex_;
  std::vector<Entry> entries_;
  size_t started_count_ = 0;
};

}  // namespace detect::cpu
