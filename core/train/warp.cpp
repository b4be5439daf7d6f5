#include "core/train/warp.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/backends/cpu/common/simd.hpp"
#include "core/operators/half.hpp"

namespace detect::train {
namespace {

/// The displacement in the source for one target pixel in x and in y.
struct Axes {
  explicit Axes(const AffineTransform& transform) {
    // Rounded to float, since the last bit of the double differs between processors.
    const double cosine = static_cast<float>(std::cos(transform.degrees * std::numbers::pi / 180));
    const double sine = static_cast<float>(std::sin(transform.degrees * std::numbers::pi / 180));
    x_step = {transform.scale_x * cosine, transform.scale_y * sine};
    y_step = {transform.scale_x * (transform.shear * cosine - sine) * transform.pixel_aspect_ratio,
              transform.scale_y * (transform.shear * sine + cosine) * transform.pixel_aspect_ratio};
  }

  Point x_step;
  Point y_step;
};

/// Maps a row or column `index` into [0, `length`), or returns -1 for a zero border.
int resolve_border_index(int index, int length, BorderMode border_mode) {
  if (index >= 0 && index < length) return index;
  if (border_mode == BorderMode::zero) return -1;
  if (border_mode == BorderMode::replicate) return index < 0 ? 0 : length - 1;
  const int position = (index < 0 ? -1 - index : index) % (2 * length);
  return position < length ? position : 2 * length - 1 - position;
}

/// `x` and `y` have 16 fractional bits.
uint8_t sample_bilinear(ImageView source, int64_t x, int64_t y, BorderMode border_mode) {
  const auto blend = [&](int top_left, int top_right, int bottom_left, int bottom_right) {
    const int right = x >> 8 & 255;
    const int top = 256 * top_left + right * (top_right - top_left);
    const int bottom = 256 * bottom_left + right * (bottom_right - bottom_left);
    return static_cast<uint8_t>((256 * top + (y >> 8 & 255) * (bottom - top) + 32768) >> 16);
  };
  const auto u = static_cast<int>(x >> 16);
  const auto v = static_cast<int>(y >> 16);
  const auto [width, height] = source.size;
  if (u >= 0 && v >= 0 && u + 1 < width && v + 1 < height) [[likely]]
    return blend(source.row(v)[u], source.row(v)[u + 1], source.row(v + 1)[u], source.row(v + 1)[u + 1]);

  const int left = resolve_border_index(u, width, border_mode);
  const int right = resolve_border_index(u + 1, width, border_mode);
  const int top = resolve_border_index(v, height, border_mode);
  const int bottom = resolve_border_index(v + 1, height, border_mode);
  const auto pixel = [&](int column, int row) { return column < 0 || row < 0 ? 0 : source.row(row)[column]; };
  return blend(pixel(left, top), pixel(right, top), pixel(left, bottom), pixel(right, bottom));
}

}  // namespace

Point AffineTransform::to_source(Point target_point) const {
  const Axes axes(*this);
  const double x = target_point.x - target.x;
  const double y = target_point.y - target.y;
  return {source.x + x * axes.x_step.x + y * axes.y_step.x, source.y + x * axes.x_step.y + y * axes.y_step.y};
}

BoxF AffineTransform::to_target(const BoxF& source_box) const {
  const auto [x_step, y_step] = Axes(*this);
  const double x = get_center(source_box).x - source.x;
  const double y = get_center(source_box).y - source.y;
  const double determinant = x_step.x * y_step.y - x_step.y * y_step.x;
  return make_centered_box({target.x + (x * y_step.y - y * y_step.x) / determinant,
                            target.y + (y * x_step.x - x * x_step.y) / determinant},
                           source_box.width / std::abs(scale_x),
                           source_box.height / std::abs(scale_y * pixel_aspect_ratio));
}

void warp_affine(ImageView source, const AffineTransform& transform, BorderMode border_mode,
                 View<uint8_t> target) {
  const auto to_fixed = [](double pixels) { return std::llrint(65536 * pixels); };
  const auto [x_step, y_step] = Axes(transform);
  const Point first = transform.to_source({0.5, 0.5});
  const int64_t step_x = to_fixed(x_step.x);
  const int64_t step_y = to_fixed(x_step.y);
  for (int row = 0; row < target.size.height; ++row) {
    int64_t x = to_fixed(first.x - 0.5 + row * y_step.x);
    int64_t y = to_fixed(first.y - 0.5 + row * y_step.y);
    for (uint8_t& pixel : std::span(target.row(row), target.size.width)) {
      pixel = sample_bilinear(source, x, y, border_mode);
      x += step_x;
      y += step_y;
    }
  }
}

void augment_intensity(View<uint8_t> image, Random& random) {
  const auto to_float = [](auto value) { return static_cast<float>(value); };
  const float curvature = to_float(random.uniform_symmetric(0.4)) / 255;
  const float gain_x = to_float(random.uniform_symmetric(0.1) / image.size.width);
  const float gain_y = to_float(random.uniform_symmetric(0.1) / image.size.height);
  const float noise_amplitude = to_float(random.uniform(0, 1.5)) / 128;
  const Point center = get_center(image.size);
  std::vector<int8_t> noise(round_up(image.size.width, 8));
  for (int y = 0; y < image.size.height; ++y) {
    for (size_t x = 0; x < noise.size(); x += 8) {
      const uint64_t bits = random.next();
      for (int k = 0; k < 8; ++k) noise[x + k] = static_cast<int8_t>(bits >> 8 * k);
    }
    const float gain = 1 + gain_y * to_float(y - center.y) - gain_x * to_float(center.x);
    uint8_t* row = image.row(y);
    for (int x = 0, width = image.size.width; x < width; ++x) {
      const float gray = row[x];
      const float value = (gray + curvature * gray * (255 - gray)) * (gain + gain_x * to_float(x)) +
                          noise_amplitude * to_float(noise[x]);
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): lround would keep this loop from becoming vector code.
      row[x] = std::clamp(static_cast<int>(value + 0.5F), 0, 255);
    }
  }
}

Image downsample(ImageView source) {
  Image target(operators::half_size(source.size));
  if (const std::optional<cpu::SimdKernels> simd = cpu::SimdKernels::select()) {
    simd->downsample_rows(source, target.view(), 0, target.height());
  } else {
    operators::half(source, target.view());
  }
  return target;
}

BoxF downsample(const BoxF& box, Size size) {
  return {(box.x - operators::half_phase(size.width) + 0.5) / 2,
          (box.y - operators::half_phase(size.height) + 0.5) / 2, box.width / 2, box.height / 2};
}

}  // namespace detect::train
