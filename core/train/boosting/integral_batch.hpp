#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "core/base/thread_pool.hpp"
#include "core/cascade/cascade.hpp"
#include "core/train/dataset/patch_set.hpp"

namespace detect::train {

/// One bit for each patch of a batch.
using LaneMask = uint64_t;

template <class Visit>
void for_each_lane(LaneMask lanes, const Visit& visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(std::countr_zero(lanes));
}

/// The interleaved integral images of up to 64 patches, so that SIMD code evaluates a feature on all at once.
/// The results equal those of the back ends.
class IntegralBatch {
 public:
  static constexpr int kLaneCount = 64;
  /// One element of the integral image, for each lane.
  struct alignas(64) Entry {
    std::array<int32_t, kLaneCount> lanes;
  };

  IntegralBatch() = default;
  /// Loads the patches from index `first` on.
  IntegralBatch(cascade::FeatureKind kind, const PatchSet& patches, size_t first);

  cascade::FeatureKind kind() const { return kind_; }
  /// The lanes that hold a patch, excluding those with too little contrast for a Haar cascade.
  LaneMask valid_lanes() const { return valid_lanes_; }
  const int32_t* at(cascade::Corner corner) const {
    return table_[corner.y * stride_ + corner.x].lanes.data();
  }
  /// The contrast normalization factor of each patch.
  const float* scales() const { return scales_.data(); }

  /// Calls `visit(node, is_right, lanes)` for each leaf, with the valid lanes that reach it.
  template <class Visit>
  void route(const cascade::Tree& tree, const Visit& visit) const {
    route(tree, 0, valid_lanes_, visit);
  }
  std::array<double, kLaneCount> compute_scores(const cascade::Stage& stage) const;
  LaneMask evaluate_stages(std::span<const cascade::Stage> stages) const;

 private:
  LaneMask evaluate_node(const cascade::Node& node) const;

  template <class Visit>
  void route(const cascade::Tree& tree, int index, LaneMask lanes, const Visit& visit) const {
    const cascade::Node& node = tree[index];
    const LaneMask left = evaluate_node(node);
    for (const bool is_right : {false, true}) {
      const cascade::Branch& branch = is_right ? node.right : node.left;
      const LaneMask taken = lanes & (is_right ? ~left : left);
      if (taken == 0) continue;
      branch.is_leaf() ? visit(index, is_right, taken) : route(tree, branch.node, taken, visit);
    }
  }

  cascade::FeatureKind kind_ = cascade::FeatureKind::haar;
  int stride_ = 0;
  std::vector<Entry> table_;
  std::array<float, kLaneCount> scales_{};
  LaneMask valid_lanes_ = 0;
};

std::vector<IntegralBatch> make_integral_batches(cascade::FeatureKind kind, const PatchSet& patches,
                                                 ThreadPool& pool);

/// The patches that pass all of `stages`, in their order.
PatchSet filter_patches(cascade::FeatureKind kind, const PatchSet& patches,
                        std::span<const cascade::Stage> stages, ThreadPool& pool);

}  // namespace detect::train
