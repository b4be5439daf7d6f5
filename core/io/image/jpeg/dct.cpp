#include "core/io/image/jpeg/dct.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace detect::io::codec {
namespace {

using BlockValues = std::array<float, kJpegBlockArea>;
using BlockLine = std::array<float, kJpegBlockSize>;

constexpr float kLevelShift = 128;

// cos(k * pi / 16) / 2, the entries of the orthonormal DCT matrix.
constexpr float kC1 = 0.490392640F;
constexpr float kC2 = 0.461939766F;
constexpr float kC3 = 0.415734806F;
constexpr float kC4 = 0.353553391F;
constexpr float kC5 = 0.277785117F;
constexpr float kC6 = 0.191341716F;
constexpr float kC7 = 0.097545161F;

/// Between the odd frequencies and the differences of mirrored samples. The matrix is symmetric.
[[gnu::always_inline]] inline std::array<float, 4> transform_odd_part(float a, float b, float c, float d) {
  return {kC1 * a + kC3 * b + kC5 * c + kC7 * d, kC3 * a - kC7 * b - kC1 * c - kC5 * d,
          kC5 * a - kC1 * b + kC7 * c + kC3 * d, kC7 * a - kC5 * b + kC3 * c - kC1 * d};
}

[[gnu::always_inline]] inline BlockLine compute_dct(const BlockLine& x) {
  const auto odd = transform_odd_part(x[0] - x[7], x[1] - x[6], x[2] - x[5], x[3] - x[4]);
  const std::array sums = {x[0] + x[7], x[1] + x[6], x[2] + x[5], x[3] + x[4]};
  const float outer_sum = sums[0] + sums[3];
  const float inner_sum = sums[1] + sums[2];
  const float outer_difference = sums[0] - sums[3];
  const float inner_difference = sums[1] - sums[2];
  return {kC4 * (outer_sum + inner_sum), odd[0], kC2 * outer_difference + kC6 * inner_difference, odd[1],
          kC4 * (outer_sum - inner_sum), odd[2], kC6 * outer_difference - kC2 * inner_difference, odd[3]};
}

[[gnu::always_inline]] inline BlockLine compute_inverse_dct(const BlockLine& x) {
  const auto odd = transform_odd_part(x[1], x[3], x[5], x[7]);
  const float outer_sum = kC4 * (x[0] + x[4]);
  const float inner_sum = kC4 * (x[0] - x[4]);
  const float outer_difference = kC2 * x[2] + kC6 * x[6];
  const float inner_difference = kC6 * x[2] - kC2 * x[6];
  const std::array even = {outer_sum + outer_difference, inner_sum + inner_difference,
                           inner_sum - inner_difference, outer_sum - outer_difference};
  return {even[0] + odd[0], even[1] + odd[1], even[2] + odd[2], even[3] + odd[3],
          even[3] - odd[3], even[2] - odd[2], even[1] - odd[1], even[0] - odd[0]};
}

/// Turns each column into a transformed row, so two calls transform both axes. The loop vectorizes.
template <BlockLine (*transform)(const BlockLine&)>
BlockValues transform_columns(const BlockValues& input) {
  BlockValues output;
  for (size_t x = 0; x < kJpegBlockSize; ++x) {
    BlockLine column;
    for (size_t y = 0; y < kJpegBlockSize; ++y) column[y] = input[y * kJpegBlockSize + x];
    const BlockLine row = transform(column);
    for (size_t y = 0; y < kJpegBlockSize; ++y) output[x * kJpegBlockSize + y] = row[y];
  }
  return output;
}

uint8_t to_sample(float value) {
  const float shifted = value + kLevelShift + 0.5F;
  return std::clamp(static_cast<int>(shifted), 0, 255);
}

constexpr Size kWholeBlock = {kJpegBlockSize, kJpegBlockSize};

/// One of the views is a whole block. The last column and row of a smaller `source` are repeated.
void copy_block(ImageView source, View<uint8_t> target) {
  if (source.size == target.size) {
    for (int y = 0; y < kJpegBlockSize; ++y) std::memcpy(target.row(y), source.row(y), kJpegBlockSize);
    return;
  }
  for (int y = 0; y < target.size.height; ++y) {
    const uint8_t* row = source.row(std::min(y, source.size.height - 1));
    for (int x = 0; x < target.size.width; ++x) target.row(y)[x] = row[std::min(x, source.size.width - 1)];
  }
}

}  // namespace

void decode_block(const JpegBlock& block, const JpegLayout::Component& component, View<uint8_t> samples) {
  BlockValues values;
  for (int i = 0; i < kJpegBlockArea; ++i)
    values[i] = static_cast<float>(block[i] * component.quantization[i]);
  values = transform_columns<compute_inverse_dct>(transform_columns<compute_inverse_dct>(values));
  std::array<uint8_t, kJpegBlockArea> bytes;
  for (int i = 0; i < kJpegBlockArea; ++i) bytes[i] = to_sample(values[i]);
  copy_block({bytes.data(), kWholeBlock, kJpegBlockSize}, samples);
}

void decode_block_mean(const JpegBlock& block, const JpegLayout::Component& component,
                       View<uint8_t> samples) {
  std::array<uint8_t, kJpegBlockArea> bytes;
  bytes.fill(to_sample(static_cast<float>(block[0] * component.quantization[0]) / kJpegBlockSize));
  copy_block({bytes.data(), kWholeBlock, kJpegBlockSize}, samples);
}

JpegBlock encode_block(ImageView samples, const JpegLayout::Component& component) {
  std::array<uint8_t, kJpegBlockArea> bytes;
  copy_block(samples, {bytes.data(), kWholeBlock, kJpegBlockSize});
  BlockValues values;
  for (int i = 0; i < kJpegBlockArea; ++i) values[i] = static_cast<float>(bytes[i]) - kLevelShift;
  values = transform_columns<compute_dct>(transform_columns<compute_dct>(values));
  JpegBlock block;
  for (int i = 0; i < kJpegBlockArea; ++i) {
    const float quotient = values[i] / static_cast<float>(component.quantization[i]);
    block[i] = static_cast<int16_t>(quotient + std::copysign(0.5F, quotient));
  }
  return block;
}

}  // namespace detect::io::codec
