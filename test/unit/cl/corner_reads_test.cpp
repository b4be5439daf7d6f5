#include "cl/cascade/corner_reads.hpp"

#include <map>

#include "core/model/catalog.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/unit/cl/banks.hpp"

namespace detect::test {
namespace {

std::map<int, int> collect_weights(const opencl::CornerReads& reads) {
  std::map<int, int> weights;
  for (const opencl::CornerRead read : reads) {
    if (read.weight != 0) weights[read.offset] += read.weight;
  }
  return weights;
}

TEST_CASE("two halves are six weighted corners") {
  const opencl::Tile tile = choose_tile(bundled("face"));
  cascade::Feature halves = {.rects = {{{{2, 4, 8, 6}, -1}, {{6, 4, 4, 6}, 2}}}};
  const auto at = [&](int x, int y) { return tile.get_offset({x, y}); };
  const std::map<int, int> expected = {{at(2, 4), -1}, {at(6, 4), 2},   {at(10, 4), -1},
                                       {at(2, 10), 1}, {at(6, 10), -2}, {at(10, 10), 1}};
  CHECK(collect_weights(opencl::compute_corner_reads(halves, tile).value_or(opencl::CornerReads())) ==
        expected);
  halves.rects[1].weight = 2.5;
  CHECK_FALSE(opencl::compute_corner_reads(halves, tile));
}

TEST_CASE("the bundled Haar cascades fit the kernel's words") {
  for (const model::BundledModel& entry : model::get_bundled_models()) {
    CAPTURE(entry.name);
    if (entry.load().dense()) continue;
    const cascade::Cascade cascade = bundled(entry.name);
    if (cascade.kind == cascade::FeatureKind::haar)
      CHECK(count_max_corner_reads(cascade, choose_tile(cascade)) > 0);
  }
}

TEST_CASE("one feature with other weights keeps a whole cascade to rectangles") {
  cascade::Cascade cascade = bundled("face");
  CHECK(count_max_corner_reads(cascade, choose_tile(cascade)) == 9);
  cascade.stages.back().trees.back()[0].feature.rects[0].weight = -0.5;
  CHECK(count_max_corner_reads(cascade, choose_tile(cascade)) == 0);
}

TEST_CASE("spreading over banks keeps each feature, and at least halves the transactions") {
  const cascade::Cascade cascade = bundled("face");
  std::vector<opencl::CornerReads> batch;
  for (const cascade::Tree& tree : std::span(cascade.stages[8].trees).first(opencl::kBankCount))
    batch
        .emplace_back(opencl::compute_corner_reads(tree[0].feature, choose_tile(cascade))
                          .value_or(opencl::CornerReads()))
        .resize(9);
  const std::vector<opencl::CornerReads> before = batch;
  opencl::minimize_bank_conflicts(batch, 9);
  CHECK(std::ranges::equal(batch, before, {}, collect_weights, collect_weights));
  const auto get_offset = [](const opencl::CornerReads& reads, int step) { return reads[step].offset; };
  CHECK(2 * count_transactions(batch, 9, get_offset) <= count_transactions(before, 9, get_offset));
}

}  // namespace
}  // namespace detect::test
