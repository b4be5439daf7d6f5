// Part of network_kernels.cpp: dot products of bytes, which Highway 1.0.3 lacks.
//
// In each 32-bit lane, `add_products` multiplies four unsigned bytes of `values` by four signed bytes of
// `weights`. It adds them to one 32-bit sum with VNNI, and else to the two 16-bit sums of a run.

inline constexpr hn::ScalableTag<int32_t> kSums;
inline constexpr hn::ScalableTag<int16_t> kHalves;
using Sums = hn::Vec<hn::ScalableTag<int32_t>>;
using Halves = hn::Vec<hn::ScalableTag<int16_t>>;
inline constexpr int kSumLaneCount = HWY_LANES(int32_t);
inline constexpr int kHalfLaneCount = HWY_LANES(int16_t);
inline constexpr int kVectorsPerBlock = nn::kChannelBlock / kSumLaneCount;

HWY_INLINE Sums broadcast_word(const void* bytes) {
  int32_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return hn::Set(kSums, word);
}

inline constexpr bool kHasVnni = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL;

HWY_INLINE Sums add_products(Sums sums, Sums values, Sums weights) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
  // Highway checks that the processor has this instruction, but does not enable it in the compiler.
  asm("vpdpbusd %2, %1, %0" : "+v"(sums.raw) : "v"(values.raw), "v"(weights.raw));
  return sums;
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  // With intrinsics, g++ copies each sum to another register and back.
  Sums products;
  asm("vpmaddubsw %3, %2, %1; vpaddw %1, %0, %0"
      : "+v"(sums.raw), "=&v"(products.raw)
      : "v"(values.raw), "v"(weights.raw));
  return sums;
#elif HWY_ARCH_X86 && HWY_TARGET == HWY_SSE4
  return Sums{_mm_add_epi16(sums.raw, _mm_maddubs_epi16(values.raw, weights.raw))};
#else
  // The portable path. SSSE3 takes it, so that it is tested on x86.
  const Halves v = hn::BitCast(kHalves, values);
  const Halves w = hn::BitCast(kHalves, weights);
  const Halves low = (v & hn::Set(kHalves, 255)) * hn::ShiftRight<8>(hn::ShiftLeft<8>(w));
  return hn::BitCast(kSums, hn::BitCast(kHalves, sums) + low + hn::ShiftRight<8>(v) * hn::ShiftRight<8>(w));
#endif
}

/// In each 32-bit lane, the sum of the two products of the signed 16-bit halves of `a` and `b`.
HWY_INLINE Sums multiply_halves(Sums a, Sums b) {
  Sums second = hn::Zero(kSums);
  const Sums first = hn::ReorderWidenMulAccumulate(kSums, hn::BitCast(kHalves, a), hn::BitCast(kHalves, b),
                                                   hn::Zero(kSums), second);
  return hn::RearrangeToOddPlusEven(first, second);
}

HWY_INLINE Sums add_half_products(Sums sums, Sums a, Sums b) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  Sums products;
  asm("vpmaddwd %3, %2, %1; vpaddd %1, %0, %0"
      : "+v"(sums.raw), "=&v"(products.raw)
      : "v"(a.raw), "v"(b.raw));
  return sums;
#else
  return sums + multiply_halves(a, b);
#endif
}

/// Adds the two 16-bit sums in each 32-bit lane.
HWY_INLINE Sums widen_run(Sums run) {
  return multiply_halves(run, hn::BitCast(kSums, hn::Set(kHalves, 1)));
}

/// A run ends before the range of a lane's sum, which follows from its weights' magnitudes, exceeds 16 bits.
inline RunList divide_into_runs(std::span<nn::PackedRow> block) {
  if constexpr (kHasVnni) return {};
  constexpr int kMaxMagnitude = std::numeric_limits<uint16_t>::max() / nn::kMaxActivation;
  const Halves zero = hn::Zero(kHalves);
  const int quad_count = static_cast<int>(block.size()) - 1;
  RunList runs;
  for (int quad = 0; quad < quad_count;) {
    Halves magnitudes[kVectorsPerBlock];
    Halves negative_sums[kVectorsPerBlock];
    for (int i = 0; i < kVectorsPerBlock; ++i) magnitudes[i] = negative_sums[i] = zero;
    for (; quad < quad_count; ++quad) {
      Halves negative_terms[kVectorsPerBlock];
      Halves max_magnitude = zero;
      for (int i = 0; i < kVectorsPerBlock; ++i) {
        const Halves pairs = hn::BitCast(kHalves, hn::Load(kSums, &block[1 + quad].words[i * kSumLaneCount]));
        const Halves low = hn::ShiftRight<8>(hn::ShiftLeft<8>(pairs));
        const Halves high = hn::ShiftRight<8>(pairs);
        negative_terms[i] = hn::Min(low, zero) + hn::Min(high, zero);
        max_magnitude = hn::Max(max_magnitude, magnitudes[i] += hn::Abs(low) + hn::Abs(high));
      }
      if (!hn::AllFalse(kHalves, max_magnitude > hn::Set(kHalves, kMaxMagnitude))) break;
      for (int i = 0; i < kVectorsPerBlock; ++i) negative_sums[i] += negative_terms[i];
    }
    runs.ends.push_back(quad);
    nn::PackedRow& initial_sums = runs.initial_sums.emplace_back();
    for (int i = 0; i < kVectorsPerBlock; ++i) {
      const Sums initial = hn::BitCast(kSums, hn::Set(kHalves, std::numeric_limits<int16_t>::min()) -
                                                  negative_sums[i] * hn::Set(kHalves, nn::kMaxActivation));
      hn::Store(initial, kSums, &initial_sums.words[i * kSumLaneCount]);
      int32_t* const biases = &block[0].words[i * kSumLaneCount];
      hn::Store(hn::Load(kSums, biases) - widen_run(initial), kSums, biases);
    }
  }
  return runs;
}
