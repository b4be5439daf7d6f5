// A flood fill. Boxes wait in buckets by size class and position, and leave them once they are reached. So a
// box looks into a few buckets around it, and finds most of them empty already.
#include "core/postprocess/grouping/flood_fill.hpp"

#include <bit>
#include <utility>

namespace detect::postprocess {
namespace {

/// The cells of a half perimeter's class have a side of 2 to this power, which is over a quarter of any half
/// perimeter in the class, and so over twice the distance at which such boxes link.
int get_size_class(int half_perimeter) {
  return std::bit_width(static_cast<unsigned>(half_perimeter) / 4);
}

class FloodFill {
 public:
  explicit FloodFill(std::span<const IndexedBox> boxes)
      : buckets_(std::bit_ceil(2 * boxes.size() + 1)), unassigned_(boxes.size()) {
    const auto get_own_bucket = [&](const Rect& box) -> Bucket& {
      return get_bucket(get_size_class(compute_half_perimeter(box)), box.x, box.y);
    };
    for (const IndexedBox& one : boxes) ++get_own_bucket(one.box).count;
    int start = 0;
    for (Bucket& bucket : buckets_) start += std::exchange(bucket, {start, 0}).count;
    for (const IndexedBox& one : boxes) {
      Bucket& bucket = get_own_bucket(one.box);
      unassigned_[bucket.start + bucket.count++] = one;
    }
    visited_.reserve(boxes.size());
  }

  void add_to(Clusters& clusters) && {
    size_t next = 0;
    for (Bucket& bucket : buckets_) {
      for (; bucket.count > 0; ++clusters.count) {
        visited_.push_back(unassigned_[bucket.start + --bucket.count]);
        for (; next < visited_.size(); ++next) {
          clusters.cluster_indices[visited_[next].index] = clusters.count;
          visit_neighbors(visited_[next].box);
        }
      }
    }
  }

 private:
  /// A range of `unassigned_`. Cells that hash alike share one, which costs only a few comparisons.
  struct Bucket {
    int start = 0;
    int count = 0;
  };

  Bucket& get_bucket(int size, int x, int y) {
    const uint64_t hash =
        (x >> size) * 0x9E3779B97F4A7C15U + (y >> size) * 0xC2B2AE3D27D4EB4FU + size * 0x165667B19E3779F9U;
    return buckets_[hash >> 32 & (buckets_.size() - 1)];
  }

  void visit_neighbors(const Rect box) {
    // The half perimeters of linked boxes differ by at most 0.4 of the lesser, which spans at most two
    // classes.
    const int half_perimeter = compute_half_perimeter(box);
    for (int size = get_size_class(half_perimeter * 5 / 7), last = get_size_class(half_perimeter * 7 / 5);
         size <= last; ++size) {
      const int radius = std::min(half_perimeter, 4 << size) / 10;
      Bucket& top_left = get_bucket(size, box.x - radius, box.y - radius);
      Bucket& top_right = get_bucket(size, box.x + radius, box.y - radius);
      Bucket& bottom_left = get_bucket(size, box.x - radius, box.y + radius);
      Bucket& bottom_right = get_bucket(size, box.x + radius, box.y + radius);
      if (top_left.count + top_right.count + bottom_left.count + bottom_right.count == 0) continue;
      take_linked(box, top_left);
      if (&top_right != &top_left) take_linked(box, top_right);
      if (&bottom_left != &top_left) take_linked(box, bottom_left);
      if (&bottom_right != &bottom_left && &bottom_right != &top_right) take_linked(box, bottom_right);
    }
  }

  void take_linked(const Rect& box, Bucket& bucket) {
    IndexedBox* const unassigned = unassigned_.data() + bucket.start;
    for (int i = bucket.count - 1; i >= 0; --i) {
      if (!are_linked(box, unassigned[i].box)) continue;
      visited_.push_back(unassigned[i]);
      unassigned[i] = unassigned[--bucket.count];
    }
  }

  std::vector<Bucket> buckets_;
  std::vector<IndexedBox> unassigned_;
  std::vector<IndexedBox> visited_;
};

}  // namespace

void flood_fill(std::span<const IndexedBox> boxes, Clusters& clusters) {
  FloodFill(boxes).add_to(clusters);
}

}  // namespace detect::postprocess
