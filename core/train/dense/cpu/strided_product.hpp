// The one vector kernel behind a convolution and both of its gradients. It reads tensors in place, with no
// im2col copy.
#pragma once

#include <span>

namespace detect::train::dense {

/// A matrix product whose inner dimension has `run_count` runs of `run_length` terms:
///
///     c[c_offsets[m] + n] += a[a_offsets[m] + r * a_run_stride + k * a_stride] *
///                            b[r * b_run_stride + k * b_stride + n]
///
/// for each m, each n below `column_count`, each r below `run_count` and each k below `run_length`. Rows of
/// `c` may overlap.
struct StridedProduct {
  const float* a;
  std::span<const int> a_offsets;
  int a_run_stride, a_stride;
  const float* b;
  int b_run_stride, b_stride;
  float* c;
  std::span<const int> c_offsets;
  int column_count;  ///< A multiple of 16.
  int run_count, run_length;
};

void add_product(const StridedProduct& product);

}  // namespace detect::train::dense
