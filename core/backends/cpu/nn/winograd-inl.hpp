// Part of network_kernels.cpp: a 3x3 convolution by Winograd's F(4x4, 3x3), with an exact result.
//
// A tile of 4x4 outputs takes 36 multiplications for each pair of channels in place of 144. Their operands
// have 16 bits and not 8, so that halves the work. The weights' transform is scaled to integers, which
// multiplies the result by 576 = 9 * 64. All sums wrap around, so multiplying by the inverse of 9 modulo 2^32
// leaves 64 times the result, which `supports_winograd` ensures to fit.

inline constexpr int kPointCount = 36;
/// The tiles that share a pass over the weights.
inline constexpr int kChunkTileCount = 8;
using ChannelTag = hn::CappedTag<int16_t, nn::kChannelBlock>;

// Each transform is along one axis. It reads `in(i)` and calls `out(i, value)`.

/// Its results are below 2^15 in magnitude after both axes, as are those of `transform_inputs`.
HWY_INLINE void transform_weights(const auto& in, const auto& out) {
  const Halves g0 = in(0), g1 = in(1), g2 = in(2);
  const Halves six = hn::Set(kHalves, 6);
  out(0, g0 * six);
  out(1, hn::ShiftLeft<2>(hn::Neg(g0 + g1 + g2)));
  out(2, hn::ShiftLeft<2>(g1 - g0 - g2));
  out(3, g0 + hn::ShiftLeft<1>(g1) + hn::ShiftLeft<2>(g2));
  out(4, g0 - hn::ShiftLeft<1>(g1) + hn::ShiftLeft<2>(g2));
  out(5, g2 * six);  // `transform_outputs` applies the remaining factor of 4.
}

HWY_INLINE void transform_inputs(const auto& in, const auto& out) {
  const auto d0 = in(0), d1 = in(1), d2 = in(2), d3 = in(3), d4 = in(4), d5 = in(5);
  const auto even = d4 - d2;
  const auto odd = hn::ShiftLeft<1>(d3 - d1);
  const auto weighted_even = d4 - hn::ShiftLeft<2>(d2);
  const auto weighted_odd = d3 - hn::ShiftLeft<2>(d1);
  out(0, hn::ShiftLeft<2>(d0 - d2) + even);
  out(1, weighted_even + weighted_odd);
  out(2, weighted_even - weighted_odd);
  out(3, even + odd);
  out(4, even - odd);
  out(5, d5 - d3 - hn::ShiftLeft<1>(odd));
}

HWY_INLINE void transform_outputs(const auto& in, const auto& out) {
  const Sums inner_sum = in(1) + in(2);
  const Sums inner_difference = in(1) - in(2);
  const Sums outer_sum = in(3) + in(4);
  const Sums outer_difference = hn::ShiftLeft<1>(in(3) - in(4));
  out(0, in(0) + inner_sum + outer_sum);
  out(1, inner_difference + outer_difference);
  out(2, inner_sum + hn::ShiftLeft<2>(outer_sum));
  out(3, inner_difference + hn::ShiftLeft<2>(outer_difference + in(5)));
}

/// Applies `transform` to the columns and then to the rows. It reads `in(y, x)` and calls `out(y, x, value)`.
template <int InputSize, int OutputSize>
HWY_INLINE void transform_tile(const auto& transform, const auto& in, const auto& out) {
  using Value = decltype(in(0, 0));
  Value columns[OutputSize][InputSize];
  UNROLLED_FOR(x, InputSize) {
    transform([&](int y) HWY_ATTR { return in(y, x); },
              [&](int y, Value value) HWY_ATTR { columns[y][x] = value; });
  }
  UNROLLED_FOR(y, OutputSize) {
    transform([&](int x) HWY_ATTR { return columns[y][x]; },
              [&](int x, Value value) HWY_ATTR { out(y, x, value); });
  }
}

inline std::vector<nn::PackedRow> compute_winograd_weights(const CompiledConv& conv) {
  const ptrdiff_t pair_count = conv.source->input_channel_count / 2;
  std::vector<nn::PackedRow> rows(conv.runs.size() * kPointCount * pair_count);
  for (size_t block = 0; block < conv.runs.size(); ++block) {
    for (ptrdiff_t pair = 0; pair < pair_count; ++pair) {
      const nn::PackedRow* const source = &conv.rows[block * conv.rows_per_block() + 1 + pair / 2];
      nn::PackedRow* const target = &rows[block * kPointCount * pair_count + pair];
      for (int lane = 0; lane < nn::kChannelBlock; lane += kSumLaneCount) {
        const auto load_pair = [&](int y, int x) HWY_ATTR {
          const Sums quad = hn::Load(kSums, &source[(3 * y + x) * pair_count / 2].words[lane]);
          const Sums bytes = pair % 2 == 0 ? quad : hn::ShiftRight<16>(quad);
          // Each byte moves to the top of a 16-bit lane, from where it is sign-extended.
          const Sums first = hn::ShiftLeft<8>(bytes & hn::Set(kSums, 0xFF));
          return hn::ShiftRight<8>(hn::BitCast(kHalves, first | hn::ShiftLeft<16>(bytes)));
        };
        transform_tile<3, 6>([](const auto&... access) HWY_ATTR { transform_weights(access...); }, load_pair,
                             [&](int y, int x, Halves value) HWY_ATTR {
                               hn::Store(hn::BitCast(kSums, value), kSums,
                                         &target[(6 * y + x) * pair_count].words[lane]);
                             });
      }
    }
  }
  return rows;
}

/// Writes one tile's channels for each point, `point_pitch` apart.
HWY_NOINLINE void transform_input_tile(const uint8_t* input, ptrdiff_t row_pitch, ptrdiff_t channel_count,
                                       int16_t* points, ptrdiff_t point_pitch) {
  constexpr ChannelTag kChannels;
  constexpr auto kStep = static_cast<ptrdiff_t>(hn::MaxLanes(kChannels));
  for (ptrdiff_t next = 0; next < channel_count; next += kStep) {
    // The last vector may overlap the one before.
    const ptrdiff_t channel = std::min(next, channel_count - kStep);
    int16_t* point = points + channel;
    transform_tile<6, 6>([](const auto&... access) HWY_ATTR { transform_inputs(access...); },
                         [&](int y, int x) HWY_ATTR {
                           return hn::PromoteTo(
                               kChannels, hn::LoadU(hn::Rebind<uint8_t, ChannelTag>(),
                                                    input + y * row_pitch + x * channel_count + channel));
                         },
                         [&](int, int, hn::Vec<ChannelTag> value) HWY_ATTR {
                           hn::StoreU(value, kChannels, point);
                           point += point_pitch;
                         });
  }
}

/// Multiplies one pair of channels of a group's tiles, `channel_count` apart, by their `weights`.
template <bool IsFirst>
HWY_INLINE void multiply_pair(const int16_t* values, ptrdiff_t channel_count, const nn::PackedRow& weights,
                              Sums* sums) {
  Sums factors[kVectorsPerBlock];
  UNROLLED_FOR(j, kVectorsPerBlock) factors[j] = hn::Load(kSums, &weights.words[j * kSumLaneCount]);
  UNROLLED_FOR(i, kGroupSize) {
    const Sums pair = broadcast_word(values + i * channel_count);
    UNROLLED_FOR(j, kVectorsPerBlock) {
      Sums& sum = sums[i * kVectorsPerBlock + j];
      sum = IsFirst ? multiply_halves(pair, factors[j]) : add_half_products(sum, pair, factors[j]);
    }
  }
}

/// The products of one block of output channels, by tile and point.
HWY_NOINLINE void multiply_points(const int16_t* points, ptrdiff_t point_pitch, ptrdiff_t channel_count,
                                  const nn::PackedRow* weights, int tile_count, nn::PackedRow* products) {
  for (int point = 0; point < kPointCount; ++point, points += point_pitch, weights += channel_count / 2) {
    for (int first = 0; first < tile_count; first += kGroupSize) {
      Sums sums[kGroupSize * kVectorsPerBlock];
      const int16_t* values = points + first * channel_count;
      const nn::PackedRow* row = weights;
      multiply_pair<true>(values, channel_count, row[0], sums);
      multiply_pair<false>(values + 2, channel_count, row[1], sums);
      row += 2;
      do {
        values += 4;
        multiply_pair<false>(values, channel_count, row[0], sums);
        multiply_pair<false>(values + 2, channel_count, row[1], sums);
      } while ((row += 2) != weights + channel_count / 2);
      UNROLLED_FOR(k, kGroupSize * kVectorsPerBlock) {
        nn::PackedRow& product = products[(first + k / kVectorsPerBlock) * kPointCount + point];
        hn::Store(sums[k], kSums, &product.words[k % kVectorsPerBlock * kSumLaneCount]);
      }
    }
  }
}

/// Writes one block of output channels of one tile.
HWY_NOINLINE void transform_output_tile(const nn::PackedRow* products, const int32_t* biases, int shift,
                                        uint8_t* output, ptrdiff_t row_pitch, ptrdiff_t channel_count) {
  constexpr int32_t kInverseOfNine = 0x38E38E39;
  constexpr int kSize = kWinogradTileSize;
  Sums sums[kSize * kSize * kVectorsPerBlock];
  for (int j = 0; j < kVectorsPerBlock; ++j) {
    // Point (1, 1) contributes to every output with a factor of 1.
    const Sums bias = hn::LoadU(kSums, biases + j * kSumLaneCount) * hn::Set(kSums, 576);
    transform_tile<6, kSize>(
        [](const auto&... access) HWY_ATTR { transform_outputs(access...); },
        [&](int y, int x) HWY_ATTR {
          const Sums value = hn::Load(kSums, &products[6 * y + x].words[j * kSumLaneCount]);
          return y == 1 && x == 1 ? value + bias : value;
        },
        [&](int y, int x, Sums value) HWY_ATTR {
          sums[(kSize * y + x) * kVectorsPerBlock + j] = value * hn::Set(kSums, kInverseOfNine);
        });
  }
  store_activations<kSize * kSize, kVectorsPerBlock>(
      sums, shift + 6, [&](int i) { return output + i / kSize * row_pitch + i % kSize * channel_count; });
}

inline void convolve_winograd(const CompiledConv& conv, std::span<const nn::PackedRow> weights,
                              std::span<const ConvPosition> tiles, ptrdiff_t input_pitch,
                              ptrdiff_t output_pitch, std::vector<nn::PackedRow>& scratch) {
  const nn::Conv& source = *conv.source;
  const ptrdiff_t channel_count = source.input_channel_count;
  // One more cache line keeps a tile's points out of the same cache sets.
  constexpr ptrdiff_t kValuesPerRow = sizeof(nn::PackedRow) / sizeof(int16_t);
  const ptrdiff_t point_pitch = kChunkTileCount * channel_count + kValuesPerRow;
  scratch.resize(
      std::max<size_t>(scratch.size(), kPointCount * (kChunkTileCount + point_pitch / kValuesPerRow)));
  nn::PackedRow* const products = scratch.data();
  auto* const points = reinterpret_cast<int16_t*>(products + kPointCount * kChunkTileCount);
  for (size_t first = 0; first < tiles.size(); first += kChunkTileCount) {
    const int count = std::min<size_t>(kChunkTileCount, tiles.size() - first);
    for (int i = 0; i < count; ++i)
      transform_input_tile(tiles[first + i].input, input_pitch, channel_count, points + i * channel_count,
                           point_pitch);
    for (size_t block = 0; block < conv.runs.size(); ++block) {
      // The last group may include stale points, whose products are not used.
      multiply_points(points, point_pitch, channel_count, &weights[block * kPointCount * channel_count / 2],
                      count, products);
      const size_t first_channel = block * nn::kChannelBlock;
      for (int i = 0; i < count; ++i) {
        transform_output_tile(products + i * kPointCount, &source.biases[first_channel], source.shift,
                              tiles[first + i].output + first_channel, output_pitch,
                              source.output_channel_count);
      }
    }
  }
}
