#include "core/search/patch.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "core/operators/half.hpp"

namespace detect::search {
namespace {

/// The distance between a patch's pixels, in 256ths of a pixel of octave 0.
int64_t compute_patch_step(int box_length, const model::PatchSpec& spec) {
  return int64_t{box_length} * spec.context / spec.size;
}

void compute_axis_taps(int center, int64_t step, int plane_length, int octave, std::span<Tap> taps) {
  const auto [origin, length] = locate_octave(plane_length, octave);
  // In 512ths, from the center of the octave's first pixel.
  int64_t position = 32L * center - 256 - 512L * origin - (std::ssize(taps) - 1) * step;
  for (Tap& tap : taps) {
    tap.position = std::clamp<int64_t>(position >> (octave + 1), 0, 256L * (length - 1));
    position += 2 * step;
  }
}

}  // namespace

int select_patch_octave(const FixedBox& box, const model::PatchSpec& spec, int octave_count) {
  const uint64_t step = (compute_patch_step(box.width, spec) + compute_patch_step(box.height, spec)) / 2;
  return std::clamp(std::bit_width(step) - 9, 0, octave_count - 1);
}

void compute_patch_taps(const FixedBox& box, const model::PatchSpec& spec, Size plane_size, int octave,
                        Level& level) {
  level.size = {spec.size, spec.size};
  level.octave = octave;
  level.columns.resize(spec.size);
  level.rows.resize(spec.size);
  compute_axis_taps(box.x, compute_patch_step(box.width, spec), plane_size.width, octave, level.columns);
  compute_axis_taps(box.y, compute_patch_step(box.height, spec), plane_size.height, octave, level.rows);
}

void compute_patch_taps(const FixedBox& box, const model::PatchSpec& spec, std::span<const Size> octaves,
                        Level& level) {
  compute_patch_taps(box, spec, octaves[0], select_patch_octave(box, spec, static_cast<int>(octaves.size())),
                     level);
}

// The loops are long and simple, so that compilers vectorize them.
void normalize_patch_luma(ImageView patch, std::span<uint8_t> values) {
  const int size = patch.size.width;
  const int half = size / 2;
  const int count = half * half;
  constexpr int kMaxHalf = 32;
  std::array<uint8_t, kMaxHalf * kMaxHalf> center;
  for (int y = 0; y < half; ++y) std::copy_n(patch.row(size / 4 + y) + size / 4, half, &center[y * half]);
  const auto sum_distances = [&](uint8_t base) {
    int sum = 0;
    for (int i = 0; i < count; ++i) sum += std::abs(center[i] - base);
    return sum;
  };
  const int mean = (sum_distances(0) + count / 2) / count;
  // The mean deviation, plus 4 so that noise is not amplified, becomes 16.
  const auto gain = static_cast<int16_t>(16 * 1024 * count / (sum_distances(mean) + 4 * count));
  for (uint8_t& value : values) {
    const auto scaled = static_cast<int16_t>(static_cast<int16_t>((value - mean) * 64) * gain >> 16);
    value = std::clamp<int16_t>(static_cast<int16_t>(scaled + nn::kInputZeroPoint), 0, nn::kMaxActivation);
  }
}

void normalize_patch(ImageView patch, uint8_t* input) {
  uint8_t* end = input;
  for (int y = 0; y < patch.size.height; y += 2) {
    const uint8_t* above = patch.row(y);
    const uint8_t* below = patch.row(y + 1);
    for (int x = 0; x < patch.size.width; x += 4, end += 8) {
      std::array<uint16_t, 4> pairs{};
      std::memcpy(pairs.data(), above + x, 4);
      std::memcpy(&pairs[2], below + x, 4);
      std::swap(pairs[1], pairs[2]);
      std::memcpy(end, pairs.data(), 8);
    }
  }
  normalize_patch_luma(patch, {input, end});
}

}  // namespace detect::search
