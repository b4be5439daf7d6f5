#pragma once

#include <set>

#include "cl/cascade/read_step.hpp"
#include "cl/cascade/tile.hpp"

namespace detect::test {

inline opencl::Tile choose_tile(const cascade::Cascade& cascade) {
  return opencl::Tile::choose(cascade, {.local_bytes = 48 << 10, .group_size = 256}, {});
}

/// The local memory transactions of a batch's reads, if a bank serves one entry at a time.
template <class Reads, class GetOffset>
size_t count_transactions(const std::vector<Reads>& batch, int step_count, const GetOffset& get_offset) {
  size_t transaction_count = 0;
  for (int step = 0; step < step_count; ++step) {
    std::array<std::set<int>, opencl::kBankCount> banks;
    for (const Reads& reads : batch)
      banks[get_offset(reads, step) % opencl::kBankCount].insert(get_offset(reads, step));
    transaction_count += std::ranges::max(banks, {}, &std::set<int>::size).size();
  }
  return transaction_count;
}

}  // namespace detect::test
