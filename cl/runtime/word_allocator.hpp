#pragma once

#include <cstdint>
#include <limits>

#include "core/base/error.hpp"

namespace detect::opencl {

/// Lays out arrays in one buffer, which kernels address in 32-bit words.
class WordAllocator {
 public:
  /// Returns the index of the array's first word.
  template <class Item>
  int allocate(size_t count = 1) {
    const size_t first = word_count_;
    word_count_ += count * sizeof(Item) / sizeof(uint32_t);
    if (word_count_ > std::numeric_limits<int>::max())
      throw DoesNotFit("the candidates need more than 8 GiB of device memory in one piece; use --device cpu");
    return static_cast<int>(first);
  }

  size_t get_byte_count() const { return word_count_ * sizeof(uint32_t); }

 private:
  size_t word_count_ = 0;
};

}  // namespace detect::opencl
