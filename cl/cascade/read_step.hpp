#pragma once

#include <algorithm>
#include <array>
#include <vector>

namespace detect::opencl {

/// The order of the reads is tuned for local memory with this many banks, and is correct with any.
constexpr int kBankCount = 32;

/// The table entries that neighboring work-items read at the same time.
class ReadStep {
 public:
  void add(int offset) {
    const auto found = std::ranges::find(get_bank(offset), offset, &Entry::offset);
    if (found == get_bank(offset).end()) return get_bank(offset).push_back({offset, 1});
    ++found->reader_count;
  }

  void remove(int offset) {
    const auto found = std::ranges::find(get_bank(offset), offset, &Entry::offset);
    if (--found->reader_count == 0) get_bank(offset).erase(found);
  }

  /// The bank conflicts of one more read. A bank serves all readers of one entry at once.
  int count_conflicts(int offset) const {
    const std::vector<Entry>& bank = banks_[offset % kBankCount];
    return std::ranges::count(bank, offset, &Entry::offset) > 0 ? 0 : static_cast<int>(bank.size());
  }

  /// An entry that costs nothing more to read.
  int find_free_offset() const {
    const auto* used = std::ranges::find_if(banks_, [](const auto& bank) { return !bank.empty(); });
    return used == banks_.end() ? 0 : used->front().offset;
  }

 private:
  struct Entry {
    int offset;
    int reader_count;
  };

  std::vector<Entry>& get_bank(int offset) { return banks_[offset % kBankCount]; }

  std::array<std::vector<Entry>, kBankCount> banks_;
};

}  // namespace detect::opencl
