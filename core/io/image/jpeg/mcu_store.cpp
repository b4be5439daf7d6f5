#include "core/io/image/jpeg/mcu_store.hpp"

#include <algorithm>
#include <bit>
#include <new>

namespace detect::io::codec {

void McuStore::get(int mcu_index, JpegMcu& mcu) const {
  std::ranges::fill(mcu, JpegBlock{});
  for (const Coefficient* entry = &coefficients_[offsets_[mcu_index]]; entry->block_index != kEndOfMcu;
       ++entry)
    mcu[entry->block_index][entry->position] = entry->value;
}

void McuStore::set(int mcu_index, const JpegMcu& mcu) {
  if (coefficients_.size() > UINT32_MAX) throw std::bad_alloc();
  offsets_[mcu_index] = coefficients_.size();
  for (uint8_t block_index = 0; const JpegBlock& block : mcu) {
    // Zeros are skipped four at a time, and without a branch within such a group.
    constexpr int kGroupSize = 4;
    const auto groups = std::bit_cast<std::array<uint64_t, kJpegBlockArea / kGroupSize>>(block);
    std::array<Coefficient, kJpegBlockArea> nonzero;
    size_t count = 0;
    for (int first = 0; first < kJpegBlockArea; first += kGroupSize) {
      if (groups[first / kGroupSize] == 0) continue;
      for (int position = first; position < first + kGroupSize; ++position) {
        nonzero[count] = {block[position], block_index, static_cast<uint8_t>(position)};
        count += block[position] == 0 ? 0 : 1;
      }
    }
    coefficients_.insert(coefficients_.end(), nonzero.begin(), nonzero.begin() + count);
    ++block_index;
  }
  coefficients_.push_back({0, kEndOfMcu, 0});
}

std::vector<int> McuStore::list_indices() const {
  std::vector<int> indices;
  for (int mcu_index = 0; mcu_index < std::ssize(offsets_); ++mcu_index) {
    if (contains(mcu_index)) indices.push_back(mcu_index);
  }
  return indices;
}

}  // namespace detect::io::codec
