#include "cl/runtime/uncached_copier.hpp"

#include <algorithm>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace detect::opencl {

#ifdef __SSE2__

UncachedCopier::~UncachedCopier() {
  _mm_sfence();
}

void UncachedCopier::copy(std::span<const uint8_t> source, uint8_t* target) const {
  // Non-temporal stores are fast only for whole cache lines.
  constexpr size_t kCacheLineBytes = 64;
  const size_t head = std::min(source.size(), -reinterpret_cast<uintptr_t>(target) % kCacheLineBytes);
  const size_t tail = source.size() - (source.size() - head) % kCacheLineBytes;
  std::ranges::copy(source.first(head), target);
  for (size_t i = head; i < tail; i += sizeof(__m128i)) {
    _mm_stream_si128(reinterpret_cast<__m128i*>(target + i),
                     _mm_loadu_si128(reinterpret_cast<const __m128i*>(&source[i])));
  }
  std::ranges::copy(source.subspan(tail), target + tail);
}

#else

UncachedCopier::~UncachedCopier() = default;

void UncachedCopier::copy(std::span<const uint8_t> source, uint8_t* target) const {
  std::ranges::copy(source, target);
}

#endif

}  // namespace detect::opencl
