#include "core/postprocess/grouping/partition.hpp"

#include <bit>
#include <utility>

namespace detect::postprocess {
namespace {

/// Splitting fewer boxes costs more than it saves.
constexpr size_t kMinSplitSize = 64;

class AxisSplitter {
 public:
  /// Sorts the boxes into slices across the axis, and adds the ranges between slices that no box reaches
  /// across to `partitions`.
  void split(std::span<IndexedBox> boxes, bool by_rows, std::vector<std::span<IndexedBox>>& partitions) {
    // Centers are doubled, to keep them whole. Those of linked boxes are then within a fifth of either half
    // perimeter.
    const auto get_center = [by_rows](const IndexedBox& one) {
      return by_rows ? 2 * one.box.y + one.box.height : 2 * one.box.x + one.box.width;
    };
    int low = get_center(boxes[0]);
    int high = low;
    for (const IndexedBox& one : boxes) {
      low = std::min(low, get_center(one));
      high = std::max(high, get_center(one));
    }
    const int shift = std::bit_width((high - low) / (boxes.size() / 4));
    slices_.assign(((high - low) >> shift) + 1, {});
    for (const IndexedBox& one : boxes) {
      Slice& slice = slices_[(get_center(one) - low) >> shift];
      ++slice.end;
      slice.last_linked =
          std::max(slice.last_linked, (get_center(one) - low + compute_half_perimeter(one.box) / 5) >> shift);
    }
    int start = 0;
    for (Slice& slice : slices_) start += std::exchange(slice.end, start);
    unsorted_.assign(boxes.begin(), boxes.end());
    for (const IndexedBox& one : unsorted_) boxes[slices_[(get_center(one) - low) >> shift].end++] = one;

    start = 0;
    for (int i = 0, last_linked = 0; i < std::ssize(slices_); ++i) {
      last_linked = std::max(last_linked, slices_[i].last_linked);
      if (last_linked > i || slices_[i].end == start) continue;
      partitions.push_back(boxes.subspan(start, slices_[i].end - start));
      start = slices_[i].end;
    }
    if (start < std::ssize(boxes)) partitions.push_back(boxes.subspan(start));
  }

 private:
  struct Slice {
    int end = 0;          ///< Of its boxes, once they are sorted.
    int last_linked = 0;  ///< The last slice that may have a box linked to one of them.
  };

  std::vector<Slice> slices_;
  std::vector<IndexedBox> unsorted_;
};

}  // namespace

std::vector<std::span<IndexedBox>> partition_boxes(std::span<IndexedBox> boxes) {
  AxisSplitter splitter;
  std::vector<std::span<IndexedBox>> partitions = {boxes};
  for (const bool by_rows : {false, true}) {
    for (const std::span<IndexedBox> partition : std::exchange(partitions, {})) {
      if (partition.size() <= kMinSplitSize) {
        partitions.push_back(partition);
      } else {
        splitter.split(partition, by_rows, partitions);
      }
    }
  }
  return partitions;
}

}  // namespace detect::postprocess
