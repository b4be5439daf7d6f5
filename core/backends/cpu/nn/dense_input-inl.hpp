// Part of network_kernels.cpp: the input tensor of a dense level. These are the formulas of
// core/search/dense_arithmetic.h, on vectors of 16-bit lanes.

inline constexpr int kCellSize = search::kDenseCellSize;
inline constexpr int kBlockSize = search::kDenseBlockSize;
inline constexpr hn::ScalableTag<uint16_t> kWords;
inline constexpr hn::Rebind<uint8_t, hn::ScalableTag<int16_t>> kWordBytes;

HWY_INLINE Halves load_pixels(const uint8_t* pixels) {
  return hn::PromoteTo(kHalves, hn::LoadU(kWordBytes, pixels));
}

/// `search::interpolate_cells`, where `weight` is that of `second`. The sum has 16 unsigned bits.
HWY_INLINE Halves interpolate_cells(Halves first, Halves second, Halves weight) {
  const Halves sum = hn::ShiftLeft<4>(first) + hn::Set(kHalves, 8) + weight * (second - first);
  return hn::BitCast(kHalves, hn::ShiftRight<4>(hn::BitCast(kWords, sum)));
}

/// A value for each cell of a level, smoothed over 3x3 cells. Each row has a repeated cell at each end.
class CellGrid {
 public:
  /// The number of values of `memory` that the constructor takes.
  static size_t get_storage_size(Size cell_count) {
    return size_t{2} * (cell_count.height + kCellSize) * (cell_count.width + kRowPadding);
  }

  CellGrid(Size cell_count, uint16_t* memory)
      : size_(cell_count),
        pitch_(cell_count.width + kRowPadding),
        sums_(memory + 1),
        values_(sums_ + pitch_ * size_.height),
        pixel_rows_(values_ + pitch_ * size_.height) {
    for (int lane = 0; lane < kHalfLaneCount; ++lane) {
      const int byte_index = 2 * (search::get_first_cell(lane) + 1);
      shuffle_[lane] = static_cast<int16_t>(byte_index | (byte_index + 1) << 8);
      weights_[lane] = static_cast<int16_t>((2 * lane - 7) & 15);
    }
  }

  /// Sets the sums of the cells in `row` from `get_values(x, i)`, a vector from pixel row i of those cells.
  HWY_INLINE void sum_cells(int row, const auto& get_values) {
    uint16_t* const sums = sums_ + row * pitch_;
    for (int x = 0; x < size_.width * kCellSize; x += kHalfLaneCount) {
      Halves sum = get_values(x, 0);
      for (int i = 1; i < kCellSize; ++i) sum += get_values(x, i);
      // A cell is one 128-bit block.
      sum += hn::ShiftRightLanes<4>(kHalves, sum);
      sum += hn::ShiftRightLanes<2>(kHalves, sum);
      sum += hn::ShiftRightLanes<1>(kHalves, sum);
      HWY_ALIGN uint16_t lanes[kHalfLaneCount];
      hn::Store(hn::BitCast(kWords, sum), kWords, lanes);
      for (int i = 0; i < kHalfLaneCount / kCellSize; ++i) sums[x / kCellSize + i] = lanes[i * kCellSize];
    }
    repeat_ends(sums);
  }

  /// Computes the values of rows `top` to `bottom` from the sums around them.
  template <int (*ScaleSum)(int)>
  HWY_INLINE void smooth_rows(int top, int bottom) {
    for (int row = top; row < bottom; ++row) {
      const std::array<const uint16_t*, 3> sums = {sums_ + get_offset(row - 1), sums_ + get_offset(row),
                                                   sums_ + get_offset(row + 1)};
      uint16_t* HWY_RESTRICT values = values_ + row * pitch_;
      for (int x = 0, width = size_.width; x < width; ++x) {
        int sum = 0;
        for (const uint16_t* neighbors : sums) sum += neighbors[x - 1] + neighbors[x] + neighbors[x + 1];
        values[x] = static_cast<uint16_t>(ScaleSum(sum));
      }
      repeat_ends(values);
    }
  }

  /// Interpolates vertically for the pixel rows of the cells in `row`.
  HWY_INLINE void select_row(int row) {
    for (int i = 0; i < kCellSize; ++i) {
      const int first_row = row + search::get_first_cell(i);
      const uint16_t* const first = values_ + get_offset(first_row);
      const uint16_t* const second = values_ + get_offset(first_row + 1);
      const Halves weight = hn::Set(kHalves, static_cast<int16_t>((2 * i - 7) & 15));
      for (int x = -1; x <= size_.width; x += kHalfLaneCount) {
        const Halves values = interpolate_cells(hn::BitCast(kHalves, hn::LoadU(kWords, first + x)),
                                                hn::BitCast(kHalves, hn::LoadU(kWords, second + x)), weight);
        hn::StoreU(hn::BitCast(kWords, values), kWords, pixel_rows_ + i * pitch_ + x);
      }
    }
  }

  /// The values from pixel `x` on, in pixel row `i` of the selected cells.
  HWY_INLINE Halves interpolate(unsigned x, int i) const {
    const uint16_t* const cells = pixel_rows_ + i * pitch_ + x / kCellSize;
    const auto expand = [&](const uint16_t* first) HWY_ATTR {
      return hn::TableLookupBytes(hn::LoadDup128(kWords, first), hn::LoadU(kHalves, shuffle_.data()));
    };
    return interpolate_cells(expand(cells - 1), expand(cells), hn::LoadU(kHalves, weights_.data()));
  }

 private:
  /// For the repeated cells, and for vectors that extend past them.
  static constexpr int kRowPadding = 2 + kHalfLaneCount;

  ptrdiff_t get_offset(int row) const { return std::clamp(row, 0, size_.height - 1) * pitch_; }

  void repeat_ends(uint16_t* row) const {
    row[-1] = row[0];
    row[size_.width] = row[size_.width - 1];
  }

  Size size_;
  ptrdiff_t pitch_;
  uint16_t* sums_;
  uint16_t* values_;
  uint16_t* pixel_rows_;
  std::array<int16_t, kHalfLaneCount> shuffle_{};  ///< The bytes of each lane's first cell.
  std::array<int16_t, kHalfLaneCount> weights_{};
};

/// `search::normalize_luma`. The operands are exact as floats, and a quotient below 128 that is no integer
/// differs from one by much more than the rounding error, so truncation gives the integer quotient.
HWY_INLINE void store_normalized_luma(Halves centered, Halves deviation, uint8_t* output) {
  constexpr hn::ScalableTag<float> kFloats;
  const Halves divisor = deviation + hn::Set(kHalves, 96);
  const Halves half = hn::ShiftRight<1>(divisor);
  const auto divide = [&](Halves pairs, Halves halves) HWY_ATTR {
    const Sums words = hn::BitCast(kSums, pairs);
    const Sums divisors = words & hn::Set(kSums, 0xFFFF);
    const Sums dividends =
        hn::ShiftLeft<4>(hn::ShiftRight<16>(words)) + hn::ShiftLeft<6>(divisors) + hn::BitCast(kSums, halves);
    return hn::ConvertTo(kSums, hn::ConvertTo(kFloats, dividends) / hn::ConvertTo(kFloats, divisors));
  };
  const Halves zero = hn::Zero(kHalves);
  const Halves quotients = hn::ReorderDemote2To(
      kHalves,
      divide(hn::InterleaveLower(kHalves, divisor, centered), hn::InterleaveLower(kHalves, half, zero)),
      divide(hn::InterleaveUpper(kHalves, divisor, centered), hn::InterleaveUpper(kHalves, half, zero)));
  hn::StoreU(hn::DemoteTo(kWordBytes, hn::Min(quotients, hn::Set(kHalves, nn::kMaxActivation))), kWordBytes,
             output);
}

/// Interleaves the positions of one row. `luma` has its 4 normalized pixel rows and then 2 each of Cb and Cr.
HWY_INLINE void pack_positions(const uint8_t* HWY_RESTRICT rows, ptrdiff_t pitch, int left, int right,
                               uint8_t* HWY_RESTRICT output) {
  for (ptrdiff_t x = left; x < right; ++x) {
    for (int i = 0; i < 4; ++i, output += 4) std::memcpy(output, rows + i * pitch + 4 * x, 4);
    for (int i = 4; i < 8; ++i, output += 2) std::memcpy(output, rows + i * pitch + 2 * x, 2);
  }
}

inline void compute_dense_input(const InputImage& level, const Rect& region, View<uint8_t> output,
                                DenseInputScratch& scratch) {
  constexpr int kBlocksPerCell = kCellSize / kBlockSize;
  const ImageView luma = level.luma;
  const int width = luma.size.width;
  const Size cell_count = {width / kCellSize, luma.size.height / kCellSize};
  const size_t grid_size = CellGrid::get_storage_size(cell_count);
  scratch.values.resize(std::max(scratch.values.size(), 2 * grid_size));
  scratch.luma.assign(size_t{8} * width, nn::kInputZeroPoint);
  CellGrid mean(cell_count, scratch.values.data());
  CellGrid deviation(cell_count, scratch.values.data() + grid_size);

  // Each step reads one more row of cells on each side than the next.
  const auto get_top = [&](int margin) { return std::max(region.y / kBlocksPerCell - margin, 0); };
  const auto get_bottom = [&](int margin) {
    return std::min(divide_up(region.bottom(), kBlocksPerCell) + margin, cell_count.height);
  };
  int row = 0;
  const auto get_luma = [&](int x, int i) HWY_ATTR { return load_pixels(luma.row(row * kCellSize + i) + x); };
  const auto get_centered = [&](int x, int i) HWY_ATTR {
    return hn::ShiftLeft<4>(get_luma(x, i)) - mean.interpolate(x, i);
  };
  for (row = get_top(4); row < get_bottom(4); ++row) mean.sum_cells(row, get_luma);
  mean.smooth_rows<search::compute_local_mean>(get_top(3), get_bottom(3));
  for (row = get_top(2); row < get_bottom(2); ++row) {
    mean.select_row(row);
    deviation.sum_cells(
        row, [&](int x, int i) HWY_ATTR { return hn::ShiftRight<2>(hn::Abs(get_centered(x, i))); });
  }
  deviation.smooth_rows<search::compute_local_deviation>(get_top(1), get_bottom(1));

  uint8_t* const rows = scratch.luma.data();
  for (int y = region.y; y < region.bottom(); ++y) {
    if (y == region.y || y % kBlocksPerCell == 0) {
      row = y / kBlocksPerCell;
      mean.select_row(row);
      deviation.select_row(row);
    }
    for (int j = 0; j < kBlockSize; ++j) {
      const int i = y % kBlocksPerCell * kBlockSize + j;
      for (int x = 0; x < width; x += kHalfLaneCount)
        store_normalized_luma(get_centered(x, i), deviation.interpolate(x, i), rows + j * width + x);
    }
    for (int j = 0; j < 4 && level.has_chroma(); ++j) {
      const uint8_t* HWY_RESTRICT samples = (j < 2 ? level.cb : level.cr).row(2 * y + j % 2);
      uint8_t* HWY_RESTRICT values = rows + (kBlockSize + j) * width;
      for (int x = 0; x < width / 2; ++x)
        values[x] = static_cast<uint8_t>(search::normalize_chroma(samples[x]));
    }
    pack_positions(rows, width, region.x, region.right(), output.row(y - region.y));
  }
}
