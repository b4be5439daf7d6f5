#include "core/train/dense/cpu/input.hpp"

#include "core/search/dense_arithmetic.h"
#include "core/train/dense/shared/patch.h"
#include "core/train/dense/shared/update.h"

namespace detect::train::dense {
namespace {

/// A square of samples, by rows.
struct Plane {
  Plane(int plane_size, const auto& get_sample) : size(plane_size), samples(size_t{1} * size * size) {
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x) samples[y * size + x] = get_sample(x, y);
    }
  }
  int at(int x, int y) const { return samples[y * size + x]; }
  int clamp_index(int index) const { return std::clamp(index, 0, size - 1); }

  int size;
  std::vector<int> samples;
};

/// `interpolate(reduce(smooth(S)))` of docs/dense.md, where `get_sample` gives S.
Plane compute_local_average(int size, const auto& get_sample, const auto& reduce) {
  constexpr int kCellSize = search::kDenseCellSize;
  const Plane sums(size / kCellSize, [&](int column, int row) {
    int sum = 0;
    for (int y = 0; y < kCellSize; ++y) {
      for (int x = 0; x < kCellSize; ++x) sum += get_sample(column * kCellSize + x, row * kCellSize + y);
    }
    return sum;
  });
  const Plane cells(sums.size, [&](int column, int row) {
    int sum = 0;
    for (int i = 0; i < 9; ++i)
      sum += sums.at(sums.clamp_index(column + i % 3 - 1), sums.clamp_index(row + i / 3 - 1));
    return reduce(sum);
  });
  Plane average(size, [](int, int) { return 0; });
  std::vector<int> row(cells.size + 2);
  for (int y = 0; y < size; ++y) {
    const int top = cells.clamp_index(search::get_first_cell(y));
    const int bottom = cells.clamp_index(search::get_first_cell(y) + 1);
    for (int i = 0; i < std::ssize(row); ++i) {
      const int column = cells.clamp_index(i - 1);
      row[i] = search::interpolate_cells(cells.at(column, top), cells.at(column, bottom), y);
    }
    for (int x = 0; x < size; ++x) {
      const int* pair = &row[search::get_first_cell(x) + 1];
      average.samples[y * size + x] = search::interpolate_cells(pair[0], pair[1], x);
    }
  }
  return average;
}

/// `get_luma` is normalized, and `get_chroma` is not.
void fill_input(const Tensor& input, const auto& get_luma, const auto& get_chroma) {
  for (int row = 0; row < input.shape.height; ++row) {
    for (int column = 0; column < input.shape.width; ++column) {
      float* value = input.values.data() + input.get_offset(column, row);
      for (int i = 0; i < 16; ++i) *value++ = dequantize_input(get_luma(4 * column + i % 4, 4 * row + i / 4));
      for (int i = 0; i < 8; ++i) {
        const int sample = get_chroma(1 + i / 4, 2 * column + i % 2, 2 * row + i / 2 % 2);
        *value++ = dequantize_input(search::normalize_chroma(sample));
      }
    }
  }
}

}  // namespace

[[gnu::flatten]] void render_crop_input(const uint8_t* pixels, const Crop& shared_crop, const Tensor& input) {
  const Crop crop = shared_crop;  // No store can alias the copy, so its members stay in registers.
  const int size = input.shape.width * search::kDenseBlockSize;
  const Plane luma(size, [&](int x, int y) { return render_sample(pixels, &crop, 0, 0, x, y); });
  const Plane mean =
      compute_local_average(size, [&](int x, int y) { return luma.at(x, y); }, search::compute_local_mean);
  const Plane centered(size, [&](int x, int y) { return 16 * luma.at(x, y) - mean.at(x, y); });
  const Plane deviation = compute_local_average(
      size, [&](int x, int y) { return std::abs(centered.at(x, y)) >> 2; }, search::compute_local_deviation);
  fill_input(
      input, [&](int x, int y) { return search::normalize_luma(centered.at(x, y), deviation.at(x, y)); },
      [&](int channel, int x, int y) { return render_sample(pixels, &crop, channel, 0, x, y); });
}

void render_patch_input(const uint8_t* pixels, const Crop& crop, CenterBox box, const Tensor& input) {
  const auto render = [&](int channel, int x, int y) {
    return render_patch_sample(pixels, &crop, box, channel, x, y);
  };
  const Plane luma(kPatchSize, [&](int x, int y) { return render(0, x, y); });
  const auto sum_distances = [&](int reference) {
    int sum = 0;
    for (int y = kPatchSize / 4; y < 3 * kPatchSize / 4; ++y) {
      for (int x = kPatchSize / 4; x < 3 * kPatchSize / 4; ++x) sum += std::abs(luma.at(x, y) - reference);
    }
    return sum;
  };
  const int mean = compute_patch_mean(sum_distances(0));
  const int gain = compute_patch_gain(sum_distances(mean));
  fill_input(input, [&](int x, int y) { return normalize_patch_luma(luma.at(x, y), mean, gain); }, render);
}

}  // namespace detect::train::dense
