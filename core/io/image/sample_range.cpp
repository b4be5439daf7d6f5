#include "core/io/image/sample_range.hpp"

#include <bit>
#include <cstdlib>

namespace detect::io::codec {
namespace {

constexpr int kMaxSensorBitCount = 14;
constexpr int kMaxBlackBitCount = 12;
/// An offset is subtracted if the samples span at most 1/16 of their magnitude.
constexpr int kMinOffsetBitCount = 4;
/// In a smaller image, a spot or a row may be detail.
constexpr int kMinFilteredSize = 32;

}  // namespace

void SampleRange::add_row(int y, std::span<const uint16_t> row) {
  constexpr int kTelemetryRowCount = 4;
  if (size_.height >= kMinFilteredSize && std::min(y, size_.height - 1 - y) < kTelemetryRowCount) return;
  const auto get_magnitude = [&](size_t index) {
    return row[index] == UINT16_MAX ? 0 : std::abs(row[index] - zero_);
  };
  // A sample counts only as far as both of its neighbors agree.
  const size_t step = channel_count_;
  const size_t radius = size_.width >= kMinFilteredSize ? step : 0;
  const int color_count = channel_count_ < 3 ? 1 : 3;
  for (size_t pixel = radius; pixel + radius < row.size(); pixel += step) {
    for (size_t i = pixel; i < pixel + color_count; ++i) {
      const int magnitude =
          std::min({get_magnitude(i - radius), get_magnitude(i), get_magnitude(i + radius)});
      max_magnitude_ = std::max(max_magnitude_, magnitude);
      min_sample_ = std::min<int>(min_sample_, std::max({row[i - radius], row[i], row[i + radius]}));
    }
  }
}

int SampleRange::get_magnitude_bit_count() const {
  return std::max<int>(8, std::bit_width(static_cast<unsigned>(max_magnitude_)));
}

int SampleRange::get_span_bit_count() const {
  return std::bit_width(static_cast<unsigned>(std::max(0, zero_ + max_magnitude_ - min_sample_)));
}

bool SampleRange::uses_full_range() const {
  return get_magnitude_bit_count() > kMaxSensorBitCount && get_span_bit_count() > 16 - kMinOffsetBitCount;
}

std::optional<SampleScale> SampleRange::find_scale() const {
  constexpr int kMinSpanBitCount = 5;  // A flat image keeps its gray.
  const int bit_count = get_magnitude_bit_count();
  const int span_bit_count = get_span_bit_count();
  const bool has_offset = bit_count > kMaxBlackBitCount && span_bit_count >= kMinSpanBitCount &&
                          span_bit_count <= bit_count - kMinOffsetBitCount;
  if (has_offset && size_.width >= kMinFilteredSize)
    return SampleScale{.black_level = min_sample_, .shift = std::max(0, span_bit_count - 8)};
  if (bit_count > kMaxSensorBitCount) return std::nullopt;
  return SampleScale{zero_, bit_count - 8, bit_count <= kMaxBlackBitCount};
}

}  // namespace detect::io::codec
