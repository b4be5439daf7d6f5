// Part of simd.cpp: aliases for vector types, and the few operations that Highway lacks.

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
inline constexpr hn::ScalableTag<T> kTag;
template <class T>
using Vector = hn::Vec<hn::ScalableTag<T>>;
template <class T>
using Mask = hn::Mask<hn::ScalableTag<T>>;
// With -Wall, GCC 13 rejects hn::MaxLanes here as "used before its definition".
template <class T>
inline constexpr int kLanes = HWY_LANES(T);

inline constexpr int kVectorBytes = kLanes<uint8_t>;
inline constexpr auto kInts = kTag<int32_t>;
inline constexpr auto kShorts = kTag<int16_t>;
inline constexpr auto kFloats = kTag<float>;
using Ints = Vector<int32_t>;
using Shorts = Vector<int16_t>;
using Floats = Vector<float>;

/// One bit for each lane.
using LaneBits = uint32_t;

template <class T>
HWY_INLINE LaneBits to_lane_bits(Mask<T> mask) {
  std::array<uint8_t, 8> bytes{};
  hn::StoreMaskBits(kTag<T>, mask, bytes.data());
  // Reading more than was stored would go through memory, and stall.
  hwy::UnsignedFromSize<divide_up(kLanes<T>, 8)> bits = 0;
  std::memcpy(&bits, bytes.data(), sizeof bits);
  return bits;
}

HWY_INLINE LaneBits make_lane_bits(int count) {
  return count >= 32 ? ~0U : (1U << count) - 1;
}

template <class Visit>
HWY_INLINE void for_each_lane(LaneBits lanes, const Visit& visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(std::countr_zero(lanes));
}

/// Zeroed, aligned memory, with one vector of padding at each end for loads that extend past it.
template <class T>
class AlignedBuffer {
 public:
  explicit AlignedBuffer(size_t count) : memory_(hwy::AllocateAligned<T>(count + 2 * kLanes<T>)) {
    if (!memory_) throw std::bad_alloc();
    std::fill_n(memory_.get(), count + 2 * kLanes<T>, 0);
  }
  T* data() const { return memory_.get() + kLanes<T>; }

 private:
  hwy::AlignedFreeUniquePtr<T[]> memory_;
};

/// In each block of 16 bytes, the block's last lane in all its lanes.
template <class T>
HWY_INLINE Ints broadcast_block_ends(Vector<T> v) {
  return hn::TableLookupBytes(v, hn::Set(kInts, sizeof(T) == 2 ? 0x0F0E0F0E : 0x0F0E0D0C));
}

/// The inclusive prefix sums of the lanes.
template <class T>
HWY_INLINE Vector<T> compute_prefix_sums(Vector<T> v) {
  constexpr auto d = kTag<T>;
  v += hn::ShiftLeftLanes<1>(d, v);
  v += hn::ShiftLeftLanes<2>(d, v);
  if constexpr (sizeof(T) == 2) v += hn::ShiftLeftLanes<4>(d, v);
  // Those were the sums within each 128-bit block.
  const Ints word = hn::Iota(kInts, 0);
  for (int distance = 4; distance < kLanes<int32_t>; distance *= 2) {
    const Ints source = word - hn::Set(kInts, distance);
    const auto indices = hn::IndicesFromVec(kInts, hn::Max(source, hn::Zero(kInts)));
    const Ints ends = hn::TableLookupLanes(broadcast_block_ends<T>(v), indices);
    v += hn::BitCast(d, hn::IfThenZeroElse(source < hn::Zero(kInts), ends));
  }
  return v;
}

template <class T>
HWY_INLINE Vector<T> broadcast_last(Vector<T> v) {
  const auto last = hn::IndicesFromVec(kInts, hn::Set(kInts, kLanes<int32_t> - 1));
  return hn::BitCast(kTag<T>, hn::TableLookupLanes(broadcast_block_ends<T>(v), last));
}

/// Loads `Count` bytes into each lane, the first one lowest.
template <class T, int Count>
HWY_INLINE Vector<T> load_bytes(const uint8_t* bytes) {
  const auto loaded = hn::LoadU(hn::FixedTag<uint8_t, Count * kLanes<T>>(), bytes);
  if constexpr (Count == sizeof(T)) {
    return hn::BitCast(kTag<T>, loaded);
  } else {
    return hn::PromoteTo(kTag<T>,
                         hn::BitCast(hn::Rebind<hwy::UnsignedFromSize<Count>, hn::ScalableTag<T>>(), loaded));
  }
}

/// Loads each block of 16 bytes from `get_address(block)`.
template <int First = 0, class Tag, class GetAddress>
HWY_INLINE hn::Vec<Tag> load_blocks(Tag d, const GetAddress& get_address) {
  constexpr int kBlocks = hn::MaxLanes(Tag()) * sizeof(hn::TFromD<Tag>) / 16;
  if constexpr (kBlocks == 1) {
    return hn::BitCast(d, hn::LoadU(hn::Full128<uint8_t>(), get_address(First)));
  } else {
    constexpr hn::Half<Tag> kHalf;
    return hn::Combine(d, load_blocks<First + kBlocks / 2>(kHalf, get_address),
                       load_blocks<First>(kHalf, get_address));
  }
}

/// Lane i of the vectors gets the 16 bytes at `addresses[i] + offset`. Gathers would be slower.
template <class T, int Count = 16 / sizeof(T)>
HWY_INLINE std::array<Vector<T>, Count> load_transposed(const uint8_t* const* addresses, ptrdiff_t offset) {
  constexpr auto d = kTag<T>;
  if constexpr (Count == 1) {
    return {load_blocks(d, [&](int block) { return addresses[block * 16 / sizeof(T)] + offset; })};
  } else {
    // Each half of the addresses is transposed already, so their lanes are interleaved in runs of that
    // length.
    constexpr auto kRuns = kTag<hwy::UnsignedFromSize<Count / 2 * sizeof(T)>>;
    const auto first = load_transposed<T, Count / 2>(addresses, offset);
    const auto second = load_transposed<T, Count / 2>(addresses + Count / 2, offset);
    const auto part = [&](size_t i) HWY_ATTR {
      const auto a = hn::BitCast(kRuns, first[i / 2]);
      const auto b = hn::BitCast(kRuns, second[i / 2]);
      return hn::BitCast(d, i % 2 == 0 ? hn::InterleaveLower(kRuns, a, b) : hn::InterleaveUpper(kRuns, a, b));
    };
    if constexpr (Count == 2) return {part(0), part(1)};
    if constexpr (Count == 4) return {part(0), part(1), part(2), part(3)};
    if constexpr (Count == 8) return {part(0), part(1), part(2), part(3), part(4), part(5), part(6), part(7)};
  }
}

/// `sums`, plus in each lane the two products of its halves in `a` and in `b`.
HWY_INLINE Ints add_pair_products(Ints sums, Shorts a, Shorts b) {
  Ints second = hn::Zero(kInts);
  const Ints first = hn::ReorderWidenMulAccumulate(kInts, a, b, hn::Zero(kInts), second);
  return sums + hn::RearrangeToOddPlusEven(first, second);
}

/// Saturates to 16 bits the results of `InterleaveLower` and `InterleaveUpper`. Like those it works within
/// blocks, and so restores the order.
HWY_INLINE Shorts narrow_interleaved(Ints lower, Ints upper) {
  return hn::ReorderDemote2To(kShorts, lower, upper);
}

/// An optimization barrier: the compiler cannot reassociate the sums that `v` is part of.
template <class V>
HWY_INLINE V prevent_reassociation(V v) {
#if HWY_ARCH_X86
  asm("" : "+v"(v.raw));
#endif
  return v;
}

HWY_INLINE Shorts broadcast_pair(Int16Pair pair) {
  return hn::BitCast(kShorts, hn::Set(kTag<uint32_t>, pair.bits));
}

/// `a - b - c + d` of the vectors at four offsets: the sums of a rectangle.
template <class Tag>
HWY_INLINE hn::Vec<Tag> sum_corners(Tag d, const hn::TFromD<Tag>* integral, const int32_t* offsets) {
  const auto at = [&](int i) HWY_ATTR { return hn::LoadU(d, integral + offsets[i]); };
  return at(0) - at(1) - at(2) + at(3);
}
