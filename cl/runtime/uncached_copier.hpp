#pragma once

#include <cstdint>
#include <span>

namespace detect::opencl {

/// Copies with non-temporal stores, on x86. A device reads memory twice as fast as it reads the cores'
/// caches, and the caller's own data stays cached. Other threads and devices see the bytes once this is
/// destroyed.
class UncachedCopier {
 public:
  UncachedCopier() = default;
  ~UncachedCopier();
  UncachedCopier(const UncachedCopier&) = delete;
  UncachedCopier& operator=(const UncachedCopier&) = delete;

  void copy(std::span<const uint8_t> source, uint8_t* target) const;
};

}  // namespace detect::opencl
