#include "core/train/boosting/integral_batch.hpp"

#include <algorithm>

#include "core/backends/reference/window.hpp"
#include "core/train/boosting/feature_evaluation.hpp"

namespace detect::train {
namespace {

std::optional<float> compute_contrast_scale(ImageView patch) {
  const Rect inner = cascade::Cascade{.window = patch.size}.inner();
  uint32_t sum = 0;
  uint32_t squares = 0;
  for (int y = inner.y; y < inner.bottom(); ++y) {
    for (const uint32_t pixel : std::span(patch.row(y) + inner.x, inner.width)) {
      sum += pixel;
      squares += pixel * pixel;
    }
  }
  return reference::compute_contrast_scale(inner.size().area(), sum, squares);
}

size_t count_batches(const PatchSet& patches) {
  return divide_up<size_t>(patches.size(), IntegralBatch::kLaneCount);
}

}  // namespace

IntegralBatch::IntegralBatch(cascade::FeatureKind kind, const PatchSet& patches, size_t first)
    : kind_(kind), stride_(patches.window.width + 1), table_(stride_ * (patches.window.height + 1)) {
  const auto count = static_cast<int>(std::min<size_t>(kLaneCount, patches.size() - first));
  const size_t area = patches.patch_bytes();
  const uint8_t* pixel = patches[first].data;
  for (int y = 1; y <= patches.window.height; ++y) {
    Entry row{};
    for (int x = 1; x <= patches.window.width; ++x, ++pixel) {
      for (int lane = 0; lane < count; ++lane) row.lanes[lane] += pixel[lane * area];
      std::ranges::transform(row.lanes, table_[(y - 1) * stride_ + x].lanes,
                             table_[y * stride_ + x].lanes.begin(), std::plus());
    }
  }
  for (int lane = 0; lane < count; ++lane) {
    const std::optional<float> scale =
        kind == cascade::FeatureKind::haar ? compute_contrast_scale(patches[first + lane]) : 1;
    scales_[lane] = scale.value_or(0);
    valid_lanes_ |= LaneMask{scale.has_value()} << lane;
  }
}

LaneMask IntegralBatch::evaluate_node(const cascade::Node& node) const {
  if (kind_ == cascade::FeatureKind::haar) return compare_haar_values(*this, node.feature, node.threshold);
  std::array<uint32_t, kLaneCount> codes{};
  append_lbp_codes(*this, node.feature, codes.data());
  LaneMask left = 0;
  for (int lane = 0; lane < kLaneCount; ++lane)
    left |= LaneMask{node.subset[codes[lane] / 32] >> codes[lane] % 32 & 1U} << lane;
  return left;
}

std::array<double, IntegralBatch::kLaneCount> IntegralBatch::compute_scores(
    const cascade::Stage& stage) const {
  std::array<double, kLaneCount> scores{};
  for (const cascade::Tree& tree : stage.trees) {
    route(tree, [&](int node, bool is_right, LaneMask lanes) {
      const double leaf = (is_right ? tree[node].right : tree[node].left).leaf;
      for_each_lane(lanes, [&](int lane) { scores[lane] += leaf; });
    });
  }
  return scores;
}

LaneMask IntegralBatch::evaluate_stages(std::span<const cascade::Stage> stages) const {
  LaneMask passed = valid_lanes_;
  for (const cascade::Stage& stage : stages) {
    const auto scores = compute_scores(stage);
    for (int lane = 0; lane < kLaneCount; ++lane)
      passed &= ~(LaneMask{scores[lane] < stage.get_effective_threshold()} << lane);
  }
  return passed;
}

std::vector<IntegralBatch> make_integral_batches(cascade::FeatureKind kind, const PatchSet& patches,
                                                 ThreadPool& pool) {
  std::vector<IntegralBatch> batches(count_batches(patches));
  pool.parallel_for(batches.size(), [&](size_t i) {
    batches[i] = IntegralBatch(kind, patches, i * IntegralBatch::kLaneCount);
  });
  return batches;
}

PatchSet filter_patches(cascade::FeatureKind kind, const PatchSet& patches,
                        std::span<const cascade::Stage> stages, ThreadPool& pool) {
  std::vector<LaneMask> passed(count_batches(patches));
  pool.parallel_for(passed.size(), [&](size_t i) {
    passed[i] = IntegralBatch(kind, patches, i * IntegralBatch::kLaneCount).evaluate_stages(stages);
  });
  PatchSet result{patches.window};
  for (size_t i = 0; i < passed.size(); ++i)
    for_each_lane(passed[i], [&](int lane) { result.add(patches[i * IntegralBatch::kLaneCount + lane]); });
  return result;
}

}  // namespace detect::train
