// Part of simd.cpp: integral images. Their entries wrap around, which cancels in every rectangle's sum.

/// The upright integral image of `size` pixels, or of their squares, in a tile's layout. Row 0 stays zero. It
/// may read up to one vector of windows past the right edge.
template <class Entry, int Step, bool Squared>
HWY_NOINLINE void integrate_tile(const uint8_t* pixels, ptrdiff_t stride, Size size,
                                 const IntegralLayout& layout, Entry* integral) {
  constexpr auto d = kTag<Entry>;
  const int plane = layout.plane;
  const int pitch = layout.pitch();
  const int length = size.width / Step + 1;
  for (int y = 0; y < size.height; ++y, pixels += stride, integral += pitch) {
    auto carry = hn::Zero(d);
    for (int i = 0; i < length; i += kLanes<Entry>) {
      const auto packed = load_bytes<Entry, Step>(pixels + i * Step);
      const auto term = [&](auto bytes) HWY_ATTR {
        const auto pixel = bytes & hn::Set(d, 255);
        return Squared ? pixel * pixel : pixel;
      };
      const auto add_to_above = [&](Entry* above, auto sums)
                                    HWY_ATTR { hn::Store(hn::Load(d, above) + sums, d, above + pitch); };
      const auto first = term(packed);
      const auto terms = Step == 1 ? first : first + term(hn::ShiftRight<8>(packed));
      const auto inclusive = compute_prefix_sums<Entry>(terms);
      const auto exclusive = carry + inclusive - terms;
      carry += broadcast_last<Entry>(inclusive);
      add_to_above(integral + i, exclusive);
      if constexpr (Step == 2) add_to_above(integral + plane + i, exclusive + first);
    }
  }
}

/// Adds the next `Count` pixels of a row to a batch's integral image, and advances `above` and `row`.
template <int Count, class Entry>
HWY_INLINE void integrate_batch_pixels(const uint8_t* const* windows, ptrdiff_t offset, int pitch,
                                       Entry*& above, Vector<Entry>& row) {
  constexpr auto d = kTag<Entry>;
  constexpr auto kUnsigned = kTag<std::make_unsigned_t<Entry>>;
  constexpr int kPerLane = sizeof(Entry);
  const auto packed = load_transposed<Entry>(windows, offset);
  HWY_UNROLL(16)
  for (int x = 0; x < Count; ++x, above += kLanes<Entry>) {
    auto pixels = hn::BitCast(kUnsigned, packed[x / kPerLane]);
    if (x % kPerLane > 0) pixels = hn::ShiftRightSame(pixels, x % kPerLane * 8);
    if (x % kPerLane < kPerLane - 1) pixels &= hn::Set(kUnsigned, 255);
    row += hn::BitCast(d, pixels);
    hn::Store(hn::Load(d, above) + row, d, above + pitch);
  }
}

/// The upright integral image of interleaved windows, one in each lane. It may read 15 pixels past their
/// right edges. Row 0 and column 0 stay zero.
template <class Entry>
HWY_NOINLINE void integrate_batch(const uint8_t* const* windows, ptrdiff_t stride, Size window, int pitch,
                                  Entry* integral) {
  const int width = round_up(window.width, 4);
  for (int y = 0; y < window.height; ++y, integral += pitch) {
    Entry* above = integral + kLanes<Entry>;
    auto row = hn::Zero(kTag<Entry>);
    int x = 0;
    for (; x + 16 <= width; x += 16) integrate_batch_pixels<16>(windows, y * stride + x, pitch, above, row);
    for (; x + 8 <= width; x += 8) integrate_batch_pixels<8>(windows, y * stride + x, pitch, above, row);
    if (x < width) integrate_batch_pixels<4>(windows, y * stride + x, pitch, above, row);
  }
}

/// Computes the tilted integral image from the upright one that precedes it. Each entry follows from the
/// three above it and the two pixels of the smallest tilted square. A rectangle's sum is a sum of those
/// equations, so the entries of the first two rows and of the outer columns may be arbitrary.
template <class Entry>
void integrate_tilted(const IntegralLayout& layout, int row_count, int length, Entry* integral) {
  constexpr auto d = kTag<Entry>;
  const int pitch = layout.pitch();
  for (int y = 2; y < row_count; ++y) {
    for (int parity = 0; parity < layout.step; ++parity) {
      const int center = layout.get_offset({2 + parity, 0});
      const int left = layout.get_offset({1 + parity, 0}) - center;
      const int right = layout.get_offset({3 + parity, 0}) - center;
      const Entry* upright = integral + layout.get_offset({parity, y});
      Entry* tilted = integral + layout.get_offset({parity, y}, true);
      for (int i = 0; i < length; i += kLanes<Entry>) {
        const auto at = [&](const Entry* entry) HWY_ATTR { return hn::LoadU(d, entry + i); };
        const auto pixels =
            at(upright) - at(upright + left) - at(upright - 2 * pitch) + at(upright - 2 * pitch + left);
        hn::Store(pixels + at(tilted - pitch + left) + at(tilted - pitch + right) - at(tilted - 2 * pitch), d,
                  tilted + i);
      }
    }
  }
}
