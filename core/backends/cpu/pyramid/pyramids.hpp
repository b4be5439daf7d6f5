#pragma once

#include "core/backends/cpu/common/simd.hpp"
#include "core/base/thread_pool.hpp"

namespace detect::cpu {

/// The octaves of each plane of one search. Octave 0 is the caller's image, unless the plan rotates it.
class Pyramids {
 public:
  Pyramids(const search::Search& search, const SimdKernels& kernels, ThreadPool& pool);

  /// It has no chroma if the image is gray or the plan has no dense scan.
  const InputImage& get_octave(int index) const { return octaves_[index]; }

 private:
  std::vector<Image> storage_;
  std::vector<InputImage> octaves_;
};

/// A search on its way through the proposers and the verifiers.
struct ActiveSearch {
  const search::Plan& plan;
  Pyramids pyramids;
  search::SearchResult result;
};

}  // namespace detect::cpu
