#include "cl/cascade/tree_order.hpp"

#include <numeric>

#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

/// The most corners that an earlier tree has read and a later one still needs, if trees run in `order`.
int count_max_live_corners(const cascade::Stage& stage, std::span<const int> order) {
  std::map<cascade::Corner, std::pair<int, int>> live_ranges;
  for (int step = 0; step < std::ssize(order); ++step) {
    for (const auto& [rect, weight] : stage.trees[order[step]][0].feature.rects) {
      for (const cascade::Corner corner : cascade::get_corners(rect, false)) {
        if (weight != 0) live_ranges.try_emplace(corner, step, step).first->second.second = step;
      }
    }
  }
  std::vector<int> live_counts(order.size());
  for (const auto& [corner, range] : live_ranges) {
    for (int step = range.first; step < range.second; ++step) ++live_counts[step];
  }
  return std::ranges::max(live_counts);
}

TEST_CASE("the order of a stage's trees is a permutation that keeps fewer corners live") {
  const cascade::Cascade cascade = bundled("face");
  for (const cascade::Stage& stage : std::span(cascade.stages).subspan(2, 6)) {
    std::vector<int> file_order(stage.trees.size());
    std::iota(file_order.begin(), file_order.end(), 0);
    const std::vector<int> order = opencl::order_trees_by_shared_corners(stage, cascade.kind);
    REQUIRE(std::ranges::is_permutation(order, file_order));
    CHECK(count_max_live_corners(stage, order) < count_max_live_corners(stage, file_order));
  }
}

}  // namespace
}  // namespace detect::test
