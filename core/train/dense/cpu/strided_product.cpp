#include "core/train/dense/cpu/strided_product.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/train/dense/cpu/strided_product.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace detect::train::dense::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// With two vectors a row, the sums and their operands fill AVX2's 16 registers.
constexpr int kTileRowCount = 6;

template <class Tag>
HWY_INLINE void add_tile(Tag d, const StridedProduct& product, int first_row, int column) {
  const int lane_count = static_cast<int>(hn::Lanes(d));
  const int row_count = std::min<int>(kTileRowCount, std::ssize(product.a_offsets) - first_row);
  const float* rows[kTileRowCount];
  hn::Vec<Tag> sums[kTileRowCount][2];
#pragma GCC unroll 6
  for (int m = 0; m < kTileRowCount; ++m) {
    rows[m] = product.a + product.a_offsets[first_row + std::min(m, row_count - 1)];
    sums[m][0] = sums[m][1] = hn::Zero(d);
  }
  const ptrdiff_t a_stride = product.a_stride, b_stride = product.b_stride;
  for (ptrdiff_t run = 0; run < product.run_count; ++run) {
    const float* b = product.b + run * product.b_run_stride + column;
    const ptrdiff_t start = run * product.a_run_stride, end = start + product.run_length * a_stride;
    for (ptrdiff_t k = start; k != end; k += a_stride, b += b_stride) {
      const auto left = hn::LoadU(d, b), right = hn::LoadU(d, b + lane_count);
#pragma GCC unroll 6
      for (int m = 0; m < kTileRowCount; ++m) {
        const auto factor = hn::Set(d, rows[m][k]);
        sums[m][0] = hn::MulAdd(factor, left, sums[m][0]);
        sums[m][1] = hn::MulAdd(factor, right, sums[m][1]);
      }
    }
  }
#pragma GCC unroll 6
  for (int m = 0; m < kTileRowCount; ++m) {
    if (m >= row_count) break;
    float* c = product.c + product.c_offsets[first_row + m] + column;
    hn::StoreU(hn::Add(hn::LoadU(d, c), sums[m][0]), d, c);
    hn::StoreU(hn::Add(hn::LoadU(d, c + lane_count), sums[m][1]), d, c + lane_count);
  }
}

/// Takes as many columns from `column` on as fill whole tiles. Returns the next.
template <class Tag>
HWY_NOINLINE int add_columns(Tag d, const StridedProduct& product, int column) {
  const int tile_width = 2 * static_cast<int>(hn::Lanes(d));
  for (; column + tile_width <= product.column_count; column += tile_width) {
    for (int row = 0; row < std::ssize(product.a_offsets); row += kTileRowCount)
      add_tile(d, product, row, column);
  }
  return column;
}

void add_all_columns(const StridedProduct& product) {
  add_columns(hn::CappedTag<float, 8>(), product, add_columns(hn::ScalableTag<float>(), product, 0));
}

}  // namespace detect::train::dense::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace detect::train::dense {

HWY_EXPORT(add_all_columns);

void add_product(const StridedProduct& product) {
  HWY_DYNAMIC_DISPATCH(add_all_columns)(product);
}

}  // namespace detect::train::dense
#endif
