#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/geometry/boxes.hpp"

namespace detect::inline geometry {

/// A spatial hash of boxes, which finds those that may overlap one in constant time for each. It has a grid
/// for each size class, which is the bit width of a box's longer side.
class BoxIndex {
 public:
  /// The box's index is the number of those that were added before it.
  void add(const FixedBox& box, int category) {
    const int bits = get_size_class(std::max(box.width, box.height));
    buckets_[{category, bits, box.x >> bits, box.y >> bits}].push_back(count_++);
  }

  /// Calls `predicate` until it returns true, with the index of each box of `category` whose IoU with `box`
  /// is above `iou_percent`, and of some others. Within a bucket, the indices ascend.
  template <class Predicate>
  bool any_of(const FixedBox& box, int category, int iou_percent, const Predicate& predicate) const {
    // Such a box's sides are within the factor `iou_percent` of this one's.
    const int64_t side = std::max(box.width, box.height);
    const int own_bits = get_size_class(side);
    const int min_bits = get_size_class(side * iou_percent / 100);
    const int max_bits = std::min(get_size_class(side * 100 / iou_percent), 31);
    // The box's own size class is the most likely to satisfy the predicate.
    if (any_in_grid(box, category, own_bits, predicate)) return true;
    for (int bits = min_bits; bits <= max_bits; ++bits) {
      if (bits != own_bits && any_in_grid(box, category, bits, predicate)) return true;
    }
    return false;
  }

 private:
  struct Cell {
    int category, bits, column, row;
    bool operator==(const Cell&) const = default;
  };

  struct CellHash {
    size_t operator()(const Cell& cell) const {
      return ((size_t{1} * cell.category * 37 + cell.bits) * 1'000'003 + cell.row) * 1'000'003 + cell.column;
    }
  };

  static int get_size_class(int64_t side) { return std::bit_width(static_cast<uint64_t>(side)); }

  template <class Predicate>
  bool any_in_grid(const FixedBox& box, int category, int bits, const Predicate& predicate) const {
    const int64_t radius_x = (box.width + (int64_t{1} << bits)) / 2;
    const int64_t radius_y = (box.height + (int64_t{1} << bits)) / 2;
    for (auto row = static_cast<int>((box.y - radius_y) >> bits); row <= (box.y + radius_y) >> bits; ++row) {
      for (auto column = static_cast<int>((box.x - radius_x) >> bits); column <= (box.x + radius_x) >> bits;
           ++column) {
        const auto bucket = buckets_.find({category, bits, column, row});
        if (bucket != buckets_.end() && std::ranges::any_of(bucket->second, predicate)) return true;
      }
    }
    return false;
  }

  std::unordered_map<Cell, std::vector<int>, CellHash> buckets_;
  int count_ = 0;
};

}  // namespace detect::inline geometry
