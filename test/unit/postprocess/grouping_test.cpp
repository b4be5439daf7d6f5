#include "core/postprocess/grouping/grouping.hpp"

#include <numeric>

#include "core/postprocess/grouping/clusters.hpp"
#include "core/postprocess/grouping/partition.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

TEST_CASE("grouping takes the mean of linked candidates, and drops lone ones") {
  const std::vector<Rect> candidates = {
      {100, 100, 50, 50}, {104, 98, 50, 50}, {101, 103, 55, 55}, {300, 40, 30, 30}};
  const postprocess::Grouping grouping = postprocess::group_rectangles(candidates, 2);
  REQUIRE(grouping.groups.size() == 1);
  CHECK(grouping.groups[0].box == Rect{102, 100, 52, 52});
  CHECK(grouping.groups[0].count == 3);
  CHECK(grouping.group_indices == std::vector{0, 0, 0, -1});
  CHECK(postprocess::group_rectangles(candidates, 3).groups.empty());
  CHECK(postprocess::group_rectangles(candidates, 0).groups.size() == 4);
}

/// Heaps of boxes around a few objects, as a cascade leaves them.
std::vector<Rect> heaps(std::mt19937& random) {
  const int field = 10 << random_int(random, 2, 9);
  std::vector<Rect> boxes;
  for (int objects = random_int(random, 1, 25); objects > 0; --objects) {
    const int side = random_int(random, 5, 90);
    const int x = random_int(random, -20, field);
    const int y = random_int(random, -20, field);
    const auto stray = [&] { return random_int(random, 0, side / 2); };
    for (int count = 1 << random_int(random, 0, 7); count > 0; --count)
      boxes.push_back({x + stray(), y + stray(), side + stray(), side + stray()});
  }
  std::ranges::shuffle(boxes, random);
  return boxes;
}

/// For each box, the first box of its cluster.
std::vector<int> firsts_by_all_pairs(const std::vector<Rect>& boxes) {
  std::vector<int> firsts(boxes.size());
  std::iota(firsts.begin(), firsts.end(), 0);
  for (size_t a = 0; a < boxes.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      const auto [kept, gone] = std::minmax({firsts[a], firsts[b]});
      if (kept != gone && postprocess::are_linked(boxes[a], boxes[b]))
        std::ranges::replace(firsts, gone, kept);
    }
  }
  return firsts;
}

TEST_CASE("clusters are those that comparing all pairs gives") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const std::vector<Rect> boxes = heaps(random);
    const postprocess::Clusters clusters = postprocess::find_clusters(boxes);
    const std::vector<int>& numbers = clusters.cluster_indices;
    std::vector<int> firsts(boxes.size());
    std::ranges::transform(numbers, firsts.begin(), [&](int number) {
      return static_cast<int>(std::ranges::find(numbers, number) - numbers.begin());
    });
    CHECK(firsts == firsts_by_all_pairs(boxes));
    CHECK(clusters.count == std::ranges::max(numbers) + 1);
  }
}

TEST_CASE("a chain whose links are all at their limit stays whole, and one step more breaks it") {
  for (const int step : {10, 11}) {
    for (const bool downwards : {false, true}) {
      std::vector<Rect> chain(300, {0, 0, 50, 50});
      for (int i = 0; i < 300; ++i) (downwards ? chain[i].y : chain[i].x) = i * step;
      CHECK(postprocess::find_clusters(chain).count == (step == 10 ? 1 : 300));
    }
  }
}

TEST_CASE("objects far apart get an island each") {
  std::vector<postprocess::IndexedBox> boxes(600);
  for (int i = 0; i < 600; ++i) boxes[i] = {{i % 3 * 500 + i % 7, i % 2 * 500 + i % 5, 50, 50}, i};
  const std::vector<std::span<postprocess::IndexedBox>> partitions = postprocess::partition_boxes(boxes);
  CHECK(partitions.size() == 6);
  for (const std::span<postprocess::IndexedBox> partition : partitions) CHECK(partition.size() == 100);
}

}  // namespace
}  // namespace detect::test
