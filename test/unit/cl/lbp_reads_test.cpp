#include "cl/cascade/lbp_reads.hpp"

#include <functional>
#include <set>

#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/unit/cl/banks.hpp"

namespace detect::test {
namespace {

std::set<int> collect_entries(const opencl::LbpReads& reads) {
  std::set<int> entries;
  for (int step = 0; step < opencl::LbpReads::kStepCount; ++step) entries.insert(reads.get_offset(step));
  return entries;
}

// The back ends' tests check that the nodes decide as before.
TEST_CASE("spreading LBP nodes over banks keeps their entries, and saves a quarter of the transactions") {
  const cascade::Cascade cascade = bundled("face_wild");
  const opencl::Tile tile = choose_tile(cascade);
  std::vector<opencl::LbpReads> batch;
  for (const cascade::Tree& tree : std::span(cascade.stages[8].trees).first(opencl::kBankCount))
    batch.emplace_back(tree[0], tile);
  const std::vector<opencl::LbpReads> before = batch;
  minimize_bank_conflicts(batch);
  CHECK(std::ranges::equal(batch, before, {}, collect_entries, collect_entries));
  const auto get_offset = std::mem_fn(&opencl::LbpReads::get_offset);
  CHECK(4 * count_transactions(batch, opencl::LbpReads::kStepCount, get_offset) <=
        3 * count_transactions(before, opencl::LbpReads::kStepCount, get_offset));
}

}  // namespace
}  // namespace detect::test
