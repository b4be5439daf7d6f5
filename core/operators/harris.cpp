#include "core/operators/harris.hpp"

#include <array>
#include <cmath>
#include <tuple>

#include "core/base/error.hpp"

namespace detect::operators {
namespace {

using Line = std::vector<float>;

/// Adds `weight` times the values from `from` on.
void add(Line& sums, const float* from, float weight = 1) {
  for (size_t x = 0; x < sums.size(); ++x) sums[x] += weight * from[x];
}

/// Gx and Gy along row `y`, from `margin` pixels before its start to as many after its end.
/// They are whole numbers that floats hold exactly.
std::array<Line, 2> gradients(ImageView gray, int y, int margin, const HarrisOptions& options) {
  const Border border = options.border;
  const auto [width, height] = gray.size;
  const bool constant = border.mode == Border::constant;
  if (constant && (y < 0 || y >= height)) {
    const Line outside(width + 2 * margin, border.value);
    return {outside, outside};
  }
  const int size = options.gradient_size;
  const SobelTaps taps = sobel_taps(size);
  Line pixels(width + size - 1);
  Line smoothed(pixels.size());
  Line derived(pixels.size());
  for (int j = 0; j < size; ++j) {
    read_line(gray, -size / 2, std::clamp(y, 0, height - 1) + j - size / 2, border, pixels);
    add(smoothed, pixels.data(), taps.smoothing[j]);
    add(derived, pixels.data(), taps.derivative[j]);
  }
  std::array both = {Line(width), Line(width)};
  for (int i = 0; i < size; ++i) {
    add(both[0], &smoothed[i], taps.derivative[i]);
    add(both[1], &derived[i], taps.smoothing[i]);
  }
  for (Line& line : both) {
    line.insert(line.end(), margin, constant ? border.value : line.back());
    line.insert(line.begin(), margin, constant ? border.value : line.front());
  }
  return both;
}

/// Sums of Gx Gx, Gy Gy and Gx Gy. They round, so every device adds from left to right, and then downward.
struct Moments {
  explicit Moments(int width) : xx(width), yy(width), xy(width) {}

  Line xx, yy, xy;
};

Moments row_moments(ImageView gray, int y, const HarrisOptions& options) {
  const auto [gx, gy] = gradients(gray, y, options.block_size / 2, options);
  Moments sums(gray.size.width);
  const auto add_products = [&](Line& line, const Line& a, const Line& b) {
    for (int i = 0; i < options.block_size; ++i) {
      for (size_t x = 0; x < line.size(); ++x) line[x] += a[x + i] * b[x + i];
    }
  };
  add_products(sums.xx, gx, gx);
  add_products(sums.yy, gy, gy);
  add_products(sums.xy, gx, gy);
  return sums;
}

float threshold_of(View<const float> scores, const HarrisOptions& options) {
  if (options.threshold) return *options.threshold;
  const View<const float> valid = scores.crop(harris_valid(scores.size, options));
  float peak = 0;
  for (int y = 0; y < valid.size.height; ++y)
    peak = std::max(peak, *std::max_element(valid.row(y), valid.row(y) + valid.size.width));
  return options.quality * peak;
}

Rect inside_reach(Size image, const HarrisOptions& options, int further) {
  const int reach = options.gradient_size / 2 + options.block_size / 2 + further;
  return options.border.mode == Border::undefined ? inset(whole(image), reach, reach, reach, reach)
                                                  : whole(image);
}

}  // namespace

void HarrisOptions::validate() const {
  const auto is_size = [](int size) { return size == 3 || size == 5 || size == 7; };
  check_argument(is_size(gradient_size), "the gradient size cannot be {}; it must be 3, 5 or 7",
                 gradient_size);
  check_argument(is_size(block_size), "the block size cannot be {}; it must be 3, 5 or 7", block_size);
  check_argument(sensitivity >= 0 && sensitivity <= 1,
                 "the sensitivity cannot be {:g}; it must be from 0 to 1", sensitivity);
  check_argument(std::isfinite(threshold.value_or(0)),
                 "the threshold cannot be {:g}; it must be a finite number", threshold.value_or(0));
  check_argument(quality >= 0 && quality <= 1, "the quality cannot be {:g}; it must be from 0 to 1", quality);
  check_argument(min_distance >= 0 && std::isfinite(min_distance),
                 "the minimum distance cannot be {:g}; it must be 0 or more", min_distance);
}

SobelTaps sobel_taps(int size) {
  if (size == 3) return {{-1, 0, 1}, {1, 2, 1}};
  if (size == 5) return {{-1, -2, 0, 2, 1}, {1, 4, 6, 4, 1}};
  return {{-1, -4, -5, 0, 5, 4, 1}, {1, 6, 15, 20, 15, 6, 1}};
}

float harris_norm(const HarrisOptions& options) {
  const double scale = 255.0 * (1 << (options.gradient_size - 1)) * options.block_size;
  return static_cast<float>(1 / (scale * scale * scale * scale));
}

Rect harris_valid(Size image, const HarrisOptions& options) {
  return inside_reach(image, options, 0);
}

Rect corners_valid(Size image, const HarrisOptions& options) {
  return inside_reach(image, options, 1);
}

void harris_scores(ImageView gray, View<float> scores, const HarrisOptions& options) {
  const int radius = options.block_size / 2;
  const float norm = harris_norm(options);
  const float sensitivity = options.sensitivity;
  std::vector<Moments> block;
  for (int y = -radius; y < radius; ++y) block.push_back(row_moments(gray, y, options));
  for (int y = 0; y < gray.size.height; ++y) {
    block.push_back(row_moments(gray, y + radius, options));
    Moments sums = std::move(block.front());
    block.erase(block.begin());
    for (const Moments& row : block) {
      add(sums.xx, row.xx.data());
      add(sums.yy, row.yy.data());
      add(sums.xy, row.xy.data());
    }
    float* out = scores.row(y);
    for (int x = 0; x < gray.size.width; ++x) {
      const float trace = sums.xx[x] + sums.yy[x];
      out[x] = (sums.xx[x] * sums.yy[x] - sums.xy[x] * sums.xy[x] - sensitivity * (trace * trace)) * norm;
    }
  }
}

std::vector<HarrisCorner> harris_maxima(View<const float> scores, const HarrisOptions& options) {
  const float threshold = threshold_of(scores, options);
  const auto value = [&](int x, int y) {
    const bool inside = x >= 0 && y >= 0 && x < scores.size.width && y < scores.size.height;
    return inside && scores.row(y)[x] > threshold ? scores.row(y)[x] : 0;
  };
  const Rect valid = corners_valid(scores.size, options);
  std::vector<HarrisCorner> maxima;
  for (int y = valid.y; y < valid.bottom(); ++y) {
    for (int x = valid.x; x < valid.right(); ++x) {
      const float own = value(x, y);
      // Of equal neighbours, the last in raster order wins.
      if (own != 0 &&
          own >= std::max({value(x - 1, y - 1), value(x, y - 1), value(x + 1, y - 1), value(x - 1, y)}) &&
          own > std::max({value(x + 1, y), value(x - 1, y + 1), value(x, y + 1), value(x + 1, y + 1)})) {
        maxima.push_back({x, y, own});
      }
    }
  }
  return maxima;
}

std::vector<HarrisCorner> space_out(std::vector<HarrisCorner> corners, Size image, double min_distance) {
  std::ranges::sort(corners, {}, [](const HarrisCorner& c) { return std::tuple(-c.strength, c.y, c.x); });

  // Kept corners are chained by grid cell. Only nine cells can hold one that is too near, and each holds few.
  constexpr int kNone = -1;
  const int side = static_cast<int>(std::clamp(std::ceil(min_distance), 8.0, 1e9));
  const int across = image.width / side + 3;
  std::vector<int> last_in_cell(size_t{1} * across * (image.height / side + 3), kNone);
  std::vector<int> previous;
  std::vector<HarrisCorner> kept;
  const auto crowds = [&](int cell, const HarrisCorner& corner) {
    for (int i = last_in_cell[cell]; i != kNone; i = previous[i]) {
      const double dx = kept[i].x - corner.x;
      const double dy = kept[i].y - corner.y;
      if (dx * dx + dy * dy < min_distance * min_distance) return true;
    }
    return false;
  };
  for (const HarrisCorner& corner : corners) {
    const int cell = (corner.y / side + 1) * across + corner.x / side + 1;
    bool crowded = false;
    for (int i = 0; i < 9 && !crowded; ++i) crowded = crowds(cell + (i / 3 - 1) * across + i % 3 - 1, corner);
    if (crowded) continue;
    previous.push_back(last_in_cell[cell]);
    last_in_cell[cell] = static_cast<int>(kept.size());
    kept.push_back(corner);
  }
  return kept;
}

}  // namespace detect::operators
