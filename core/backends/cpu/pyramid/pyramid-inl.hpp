// Part of simd.cpp: octaves and levels.

// Scalar loops, which the compiler vectorizes for this instruction set.
inline void downsample_rows(ImageView source, View<uint8_t> target, int top, int bottom) {
  const auto [width, height] = source.size;
  const int target_width = target.size.width;
  std::vector<uint16_t> padded(width + 4);
  uint16_t* HWY_RESTRICT sums = padded.data() + 2;
  for (int y = top; y < bottom; ++y) {
    std::array<const uint8_t*, 5> in{};
    for (int j = 0; j < 5; ++j)
      in[j] = source.row(std::clamp(2 * y + operators::half_phase(height) + j - 2, 0, height - 1));
    for (int x = 0; x < width; ++x) sums[x] = in[0][x] + 4 * (in[1][x] + in[3][x]) + 6 * in[2][x] + in[4][x];
    sums[-2] = sums[-1] = sums[0];
    sums[width] = sums[width + 1] = sums[width - 1];

    uint8_t* HWY_RESTRICT out = target.row(y);
    const uint16_t* s = sums + operators::half_phase(width);
    for (int x = 0; x < target_width; ++x, s += 2) {
      out[x] = static_cast<uint16_t>(s[-2] + 4 * (s[-1] + s[1]) + 6 * s[0] + s[2]) >> 8;
    }
  }
}

/// One vector's width of a level's columns. Gathers would be several times slower than what it does: each
/// block of 8 outputs shuffles its taps out of `LoadCount` loads of 16 bytes.
template <int LoadCount>
class alignas(kVectorBytes) Strip {
 public:
  static constexpr int kWidth = kLanes<int16_t>;
  static constexpr int kTapsPerLoad = 8 / LoadCount;

  static bool can_cover(std::span<const search::Tap> taps) {
    for (size_t i = 0; i < taps.size(); i += kTapsPerLoad) {
      if (taps[std::min(i + kTapsPerLoad, taps.size()) - 1].second() - taps[i].first() >= 16) return false;
    }
    return true;
  }

  Strip(std::span<const search::Tap> taps, int source_width) {
    for (auto& indices : shuffle_indices_) indices.fill(0x8080);  // These indices select zeros.
    for (size_t i = 0; i < taps.size(); ++i) {
      const size_t load = i % 8 / kTapsPerLoad;
      int& start = starts_[load][i / 8];
      if (i % kTapsPerLoad == 0) start = std::min(taps[i].first(), source_width - 16);
      shuffle_indices_[load][i] = (taps[i].first() - start) | (taps[i].second() - start) << 8;
      // A pair reads as `first + 256 * second`, so the second factor compensates for that term.
      pair_factors_[i] = 256 - taps[i].weight();
      second_factors_[i] = taps[i].weight() - 256 * pair_factors_[i];
    }
  }

  /// In 256ths, offset by -2^15.
  HWY_INLINE Shorts interpolate(const uint8_t* row) const {
    constexpr auto d = kTag<uint16_t>;
    auto pairs = hn::Zero(d);
    HWY_UNROLL(8)
    for (int load = 0; load < LoadCount; ++load) {
      const auto loaded = load_blocks(d, [&](int block) { return row + starts_[load][block]; });
      pairs |= hn::TableLookupBytesOr0(loaded, hn::Load(d, shuffle_indices_[load].data()));
    }
    const auto sums = pairs * hn::Load(d, pair_factors_.data()) +
                      hn::ShiftRight<8>(pairs) * hn::Load(d, second_factors_.data());
    return hn::BitCast(kShorts, sums ^ hn::Set(d, 0x8000));
  }

  /// The lower source row of the previous output row, which is often the upper one of the next.
  std::array<int16_t, kWidth> cached_row{};

 private:
  std::array<std::array<uint16_t, kWidth>, LoadCount> shuffle_indices_;
  std::array<uint16_t, kWidth> pair_factors_{};
  std::array<uint16_t, kWidth> second_factors_{};
  std::array<std::array<int, kWidth / 8>, LoadCount> starts_{};
};

/// Interpolates between two results of `Strip::interpolate`. The initial sum cancels their offset, and
/// rounds.
HWY_INLINE void store_interpolated(Shorts above, Shorts below, Shorts weights, uint8_t* out) {
  constexpr hn::Rebind<uint8_t, hn::ScalableTag<int16_t>> kBytes;
  const auto interpolate = [&](Shorts pairs) HWY_ATTR {
    return hn::ShiftRight<16>(add_pair_products(hn::Set(kInts, 256 * 0x8000 + 0x8000), pairs, weights));
  };
  const Shorts pixels = narrow_interleaved(interpolate(hn::InterleaveLower(kShorts, above, below)),
                                           interpolate(hn::InterleaveUpper(kShorts, above, below)));
  hn::StoreU(hn::DemoteTo(kBytes, pixels), kBytes, out);
}

/// Uses the smallest `LoadCount` that covers the taps. Eight always do.
template <int LoadCount = 1>
void resample_in_strips(ImageView source, std::span<const search::Tap> columns, const search::Tap* rows,
                        View<uint8_t> target) {
  if constexpr (LoadCount < 8) {
    if (!Strip<LoadCount>::can_cover(columns))
      return resample_in_strips<2 * LoadCount>(source, columns, rows, target);
  }
  constexpr size_t kWidth = Strip<LoadCount>::kWidth;
  std::vector<Strip<LoadCount>> strips;
  strips.reserve(columns.size() / kWidth + 1);
  for (size_t x = 0; x < columns.size(); x += kWidth)
    strips.emplace_back(columns.subspan(x, std::min(kWidth, columns.size() - x)), source.size.width);

  for (int y = 0; y < target.size.height; ++y) {
    const uint8_t* upper = source.row(rows[y].first());
    const uint8_t* lower = source.row(rows[y].second());
    const bool is_cached = y > 0 && rows[y].first() == rows[y - 1].second();
    const Shorts weights = broadcast_pair(Int16Pair(256 - rows[y].weight(), rows[y].weight()));
    uint8_t* out = target.row(y);
    for (Strip<LoadCount>& strip : strips) {
      const Shorts above = is_cached ? hn::Load(kShorts, strip.cached_row.data()) : strip.interpolate(upper);
      const Shorts below = strip.interpolate(lower);
      hn::Store(below, kShorts, strip.cached_row.data());
      store_interpolated(above, below, weights, out);
      out += kWidth;
    }
  }
}

inline void resample_rows(ImageView source, const search::Level& level, int top, View<uint8_t> target) {
  if (source.size.width >= 16 && level.size.width >= 8)
    return resample_in_strips(source, level.columns, level.rows.data() + top, target);
  for (int y = 0; y < target.size.height; ++y) {
    for (int x = 0; x < level.size.width; ++x)
      target.row(y)[x] = search::sample(source, level.columns[x], level.rows[top + y]);
  }
}
