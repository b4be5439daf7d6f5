// Part of simd.cpp: an LBP node, for a vector of windows.

// The position of a code in a set: its lowest three bits select a bit in a byte, and the next four select
// that byte. Each bit of the code is passed as a mask of the lanes where it is clear.

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

// Masks have dedicated registers, and masked operations have no extra cost.

template <class Entry>
HWY_INLINE Vector<Entry> select_bit_in_byte(Mask<Entry> four, Mask<Entry> two, Mask<Entry> one) {
  auto bit = hn::IfThenElse(four, hn::Set(kTag<Entry>, 8), hn::Set(kTag<Entry>, 128));
  bit = hn::IfThenElse(two, hn::ShiftRight<2>(bit), bit);
  return hn::IfThenElse(one, hn::ShiftRight<1>(bit), bit);
}

/// Call it for `Bit` 1, 2, 4 and 8 in that order, starting with an `index` of zero.
template <class Entry, int Bit>
HWY_INLINE Vector<Entry> insert_bit(Vector<Entry> index, Mask<Entry> mask) {
  return hn::IfThenElse(mask, index + hn::Set(kTag<Entry>, Bit), index);
}

#else

// Masks are vectors, in which all bytes of a lane are equal.

template <class Entry>
HWY_INLINE Vector<uint8_t> to_byte_mask(Mask<Entry> mask) {
  return hn::BitCast(kTag<uint8_t>, hn::VecFromMask(kTag<Entry>, mask));
}

/// Each mask excludes half of the bits.
template <class Entry>
HWY_INLINE Vector<Entry> select_bit_in_byte(Mask<Entry> four, Mask<Entry> two, Mask<Entry> one) {
  const auto select_half = [](Mask<Entry> mask, uint8_t if_set) HWY_ATTR {
    return to_byte_mask<Entry>(mask) ^ hn::Set(kTag<uint8_t>, if_set);
  };
  return hn::BitCast(kTag<Entry>, select_half(four, 0xF0) & select_half(two, 0xCC) & select_half(one, 0xAA));
}

/// An average shifts a bit in at the top, and the last call shifts all four to the bottom.
template <class Entry, int Bit>
HWY_INLINE Vector<Entry> insert_bit(Vector<Entry> index, Mask<Entry> mask) {
  const auto bits = hn::AverageRound(hn::BitCast(kTag<uint8_t>, index), to_byte_mask<Entry>(mask));
  constexpr int kShift = Bit == 8 ? 4 : 0;
  return hn::BitCast(kTag<Entry>, hn::ShiftRight<kShift>(hn::BitCast(kTag<uint16_t>, bits)));
}

#endif

/// The lanes whose code is not in the grid's set. A code's bits are in the order of `kLbpNeighbors`.
template <class Entry>
HWY_INLINE Mask<Entry> is_lbp_code_absent(const LbpGrid& grid, const Entry* integral) {
  constexpr auto d = kTag<Entry>;
  const auto load_differences = [&](int y) HWY_ATTR {
    const Entry* row = integral + grid.rows[y];
    asm("" : "+r"(row));  // Prevents a separate addition of row and column for each of the 16 loads.
    const auto at = [&](int x) HWY_ATTR { return hn::LoadU(d, row + grid.columns[x]); };
    const auto second = at(1);
    const auto third = at(2);
    return std::array{prevent_reassociation(second - at(0)), prevent_reassociation(third - second),
                      prevent_reassociation(at(3) - third)};
  };
  // This order of the rows minimizes register pressure.
  const auto upper = load_differences(1);
  const auto lower = load_differences(2);
  const auto center = lower[1] - upper[1];
  const auto bottom = load_differences(3);
  const auto bit = prevent_reassociation(select_bit_in_byte<Entry>(
      bottom[1] - lower[1] < center, bottom[0] - lower[0] < center, lower[0] - upper[0] < center));
  auto index = insert_bit<Entry, 1>(hn::Zero(d), bottom[2] - lower[2] < center);
  index = prevent_reassociation(insert_bit<Entry, 2>(index, lower[2] - upper[2] < center));
  const auto top = load_differences(0);
  index = insert_bit<Entry, 4>(index, upper[2] - top[2] < center);
  index = insert_bit<Entry, 8>(index, upper[1] - top[1] < center);

  const auto look_up_byte = [&](int first) HWY_ATTR {
    return hn::TableLookupBytes(hn::LoadDup128(kTag<uint8_t>, &grid.set[first]), index);
  };
  // The highest bit selects a half of the set.
  const auto byte = hn::IfThenElse(upper[0] - top[0] < center, look_up_byte(16), look_up_byte(0));
  return (byte & bit) == hn::Zero(d);
}
