#include "core/postprocess/grouping/clusters.hpp"

#include <array>

#include "core/postprocess/grouping/flood_fill.hpp"
#include "core/postprocess/grouping/partition.hpp"

namespace detect::postprocess {
namespace {

/// Up to this many boxes, comparing each with all is faster than `flood_fill`.
constexpr int kMaxSmallPartitionSize = 160;

/// The boxes of a small partition that are in no cluster yet. With an array for each field, the compiler
/// compares several at once.
class UnassignedBoxes {
 public:
  explicit UnassignedBoxes(std::span<const IndexedBox> boxes) {
    for (const IndexedBox& one : boxes) set_box(count_++, one);
  }

  bool empty() const { return count_ == 0; }

  /// Partitions are roughly sorted, so this one is likely to have many links.
  IndexedBox take_middle() {
    const IndexedBox middle = get_box(count_ / 2);
    set_box(count_ / 2, get_box(count_ - 1));
    --count_;
    return middle;
  }

  /// Moves those that are linked to `box` to `out`, and returns how many they are.
  int take_linked(const Rect box, IndexedBox* out) {
    const int count = count_;
    std::array<int, kMaxSmallPartitionSize> linked;
    int total = 0;
    for (int i = 0; i < count; ++i) total += linked[i] = are_linked(box, get_box(i).box);
    if (total == 0) return 0;
    // Each box is written to both arrays, since a branch here could not be predicted.
    for (int i = 0, taken = 0; i < count; taken += linked[i++]) set_box(i - taken, out[taken] = get_box(i));
    count_ -= total;
    return total;
  }

 private:
  IndexedBox get_box(int i) const { return {{x_[i], y_[i], width_[i], height_[i]}, indices_[i]}; }
  void set_box(int i, const IndexedBox one) {
    x_[i] = one.box.x;
    y_[i] = one.box.y;
    width_[i] = one.box.width;
    height_[i] = one.box.height;
    indices_[i] = one.index;
  }

  int count_ = 0;
  std::array<int, kMaxSmallPartitionSize> x_, y_, width_, height_, indices_;
};

/// Around one object, the first few boxes reach all the others.
void cluster_pairwise(std::span<IndexedBox> partition, Clusters& clusters) {
  for (UnassignedBoxes unassigned(partition); !unassigned.empty(); ++clusters.count) {
    partition[0] = unassigned.take_middle();
    for (int next = 0, visited_count = 1; next < visited_count; ++next) {
      clusters.cluster_indices[partition[next].index] = clusters.count;
      if (!unassigned.empty())
        visited_count += unassigned.take_linked(partition[next].box, &partition[visited_count]);
    }
  }
}

}  // namespace

Clusters find_clusters(std::span<const Rect> boxes) {
  std::vector<IndexedBox> indexed(boxes.size());
  for (int i = 0; i < std::ssize(boxes); ++i) indexed[i] = {boxes[i], i};
  Clusters clusters = {0, std::vector<int>(boxes.size())};
  for (const std::span<IndexedBox> partition : partition_boxes(indexed))
    partition.size() <= kMaxSmallPartitionSize ? cluster_pairwise(partition, clusters)
                                               : flood_fill(partition, clusters);
  return clusters;
}

}  // namespace detect::postprocess
