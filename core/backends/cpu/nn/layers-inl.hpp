// Part of network_kernels.cpp: the operations of a graph.

/// A block of output channels at this many positions fills eight accumulators.
inline constexpr int kGroupSize = 8 / kVectorsPerBlock;

/// Shifts and clamps `VectorCount` vectors of `sums` for each position i, and stores them at `get_output(i)`.
template <int PositionCount, int VectorCount>
HWY_INLINE void store_activations(const Sums* sums, int shift, const auto& get_output) {
  const auto get_values = [&](int k) HWY_ATTR { return hn::ShiftRightSame(sums[k], shift); };
#if HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
  // Narrowing two positions at once takes half the instructions.
  static_assert(VectorCount == 2 && PositionCount % 2 == 0);
  const auto narrow = [&](int i) HWY_ATTR {
    return _mm256_packs_epi32(get_values(2 * i).raw, get_values(2 * i + 1).raw);
  };
  UNROLLED_FOR(pair, PositionCount / 2) {
    const __m256i bytes =
        _mm256_max_epi8(_mm256_packs_epi16(narrow(2 * pair), narrow(2 * pair + 1)), _mm256_setzero_si256());
    _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(get_output(2 * pair + 1)),
                         reinterpret_cast<__m128i*>(get_output(2 * pair)),
                         _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
  }
#else
  constexpr hn::Rebind<int8_t, hn::ScalableTag<int32_t> > kBytes;
  UNROLLED_FOR(k, PositionCount * VectorCount) {
    hn::StoreU(hn::Max(hn::DemoteTo(kBytes, get_values(k)), hn::Zero(kBytes)), kBytes,
               reinterpret_cast<int8_t*>(get_output(k / VectorCount)) + k % VectorCount * kSumLaneCount);
  }
#endif
}

/// `BlockCount` blocks of output channels, more than one only with VNNI. Their weights stay in the L1 cache
/// for all positions.
template <bool IsOutput, int BlockCount>
HWY_NOINLINE void convolve_blocks(const CompiledConv& conv, int first_block, const int* quad_offsets,
                                  std::span<const ConvPosition> positions) {
  constexpr int kVectorCount = BlockCount * kVectorsPerBlock;
  constexpr int kSumCount = kGroupSize * kVectorCount;
  const ptrdiff_t rows_per_block = conv.rows_per_block();
  const nn::PackedRow* const biases = &conv.rows[first_block * rows_per_block];
  const std::span<const int> run_ends = conv.runs[first_block].ends;
  const nn::PackedRow* const first_initial_sums = conv.runs[first_block].initial_sums.data();
  const int shift = conv.source->shift;
  const auto load_row = [&](const nn::PackedRow* row, int vector) HWY_ATTR {
    return hn::Load(
        kSums,
        &row[vector / kVectorsPerBlock * rows_per_block].words[vector % kVectorsPerBlock * kSumLaneCount]);
  };
  for (size_t first = 0; first < positions.size(); first += kGroupSize) {
    const ConvPosition* const group = &positions[first];
    const uint8_t* inputs[kGroupSize];
    UNROLLED_FOR(i, kGroupSize) {
      const uint8_t* input = group[i].input;
      asm(""
          : "+r"(input));  // Or g++ keeps the array in a vector, and reloads its elements in the inner loop.
      inputs[i] = input;
    }
    Sums sums[kSumCount];
    UNROLLED_FOR(k, kSumCount) sums[k] = load_row(biases, k % kVectorCount);
    const nn::PackedRow* row = biases + 1;
    const int* offset = quad_offsets;
    const auto accumulate = [&](Sums* partial_sums, ptrdiff_t end_quad) HWY_ATTR {
      do {
        Sums weights[kVectorCount];
        UNROLLED_FOR(j, kVectorCount) weights[j] = load_row(row, j);
        UNROLLED_FOR(i, kGroupSize) {
          const Sums values = broadcast_word(inputs[i] + *offset);
          Sums* const position_sums = &partial_sums[i * kVectorCount];
          UNROLLED_FOR(j, kVectorCount) position_sums[j] = add_products(position_sums[j], values, weights[j]);
        }
        ++row;
        asm("" : "+r"(row));  // Or g++ recomputes it after each run.
      } while (++offset != quad_offsets + end_quad);
    };
    if constexpr (kHasVnni) {
      accumulate(sums, rows_per_block - 1);
    } else {
      const nn::PackedRow* initial_sums = first_initial_sums;
      for (const int run_end : run_ends) {
        Sums run[kSumCount];
        UNROLLED_FOR(k, kSumCount) run[k] = load_row(initial_sums, k % kVectorCount);
        ++initial_sums;
        accumulate(run, run_end);
        UNROLLED_FOR(k, kSumCount) sums[k] += widen_run(run[k]);
      }
    }
    const int first_channel = first_block * nn::kChannelBlock;
    if constexpr (IsOutput) {
      UNROLLED_FOR(k, kSumCount) {
        int32_t* const output = reinterpret_cast<int32_t*>(group[k / kVectorCount].output) + first_channel;
        hn::StoreU(hn::ShiftRightSame(sums[k], shift), kSums, output + k % kVectorCount * kSumLaneCount);
      }
    } else {
      store_activations<kGroupSize, kVectorCount>(sums, shift,
                                                  [&](int i) { return group[i].output + first_channel; });
    }
  }
}

inline void convolve(const CompiledConv& conv, const int* quad_offsets,
                     std::span<const ConvPosition> positions) {
  const auto block_count = static_cast<int>(conv.runs.size());
  int block = 0;
  if constexpr (kHasVnni) {
    // With one block, the loads of the input would limit the rate.
    for (; !conv.is_output && block + 2 <= block_count; block += 2)
      convolve_blocks<false, 2>(conv, block, quad_offsets, positions);
  }
  for (; block < block_count; ++block)
    (conv.is_output ? convolve_blocks<true, 1> : convolve_blocks<false, 1>)(conv, block, quad_offsets,
                                                                            positions);
}

inline void upsample_add(const uint8_t* fine, const uint8_t* coarse, int first_column, int width,
                         int channel_count, uint8_t* output) {
  constexpr hn::FixedTag<uint8_t, nn::kChannelBlock> kBlock;
  for (int x = first_column; x < first_column + width; ++x) {
    for (int i = 0; i < channel_count; i += nn::kChannelBlock)
      hn::StoreU(hn::AverageRound(hn::LoadU(kBlock, fine + i), hn::LoadU(kBlock, coarse + i)), kBlock,
                 output + i);
    fine += channel_count;
    output += channel_count;
    coarse += x % 2 * channel_count;
  }
}
