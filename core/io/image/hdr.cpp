// The curves are those of ITU-R BT.2100. Light is counted in units of paper white.
#include "core/io/image/hdr.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace detect::io::codec {
namespace {

constexpr int sample_values = 65536;
constexpr double paper_white = 203;  // In cd/m², as is the next.
constexpr double hlg_display = 1000;
constexpr float hlg_system_gamma = 1.2F;

using Rgb = std::array<float, 3>;
using Matrix = std::array<Rgb, 3>;

double pq_light(double signal) {
  const double root = std::pow(signal, 32.0 / 2523);
  const double ratio = std::max(root - 107.0 / 128, 0.0) / (2413.0 / 128 - 2392.0 / 128 * root);
  return 10000 / paper_white * std::pow(ratio, 8192.0 / 1305);
}

/// The scene's light, in such units that its power of `hlg_system_gamma` is the display's.
double hlg_light(double signal) {
  constexpr double a = 0.17883277;
  constexpr double b = 0.28466892;
  constexpr double c = 0.55991073;
  const double scene = signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - c) / a) + b) / 12;
  return scene * std::pow(hlg_display / paper_white, 1 / hlg_system_gamma);
}

double srgb_signal(double light) {
  return light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
}

/// Made on first use, since that takes far longer than a small frame does.
template <double (*curve)(double)>
const std::vector<float>& tabulated() {
  static const std::vector<float> table = [] {
    std::vector<float> values(sample_values);
    for (int i = 0; i < sample_values; ++i) values[i] = static_cast<float>(curve(i / (sample_values - 1.0)));
    return values;
  }();
  return table;
}

float dot(const Rgb& a, const Rgb& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Rgb cross(const Rgb& a, const Rgb& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

Rgb xyz_of(Chromaticity color) {
  return {static_cast<float>(color.x / color.y), 1, static_cast<float>((1 - color.x - color.y) / color.y)};
}

/// How much of each primary makes up a colour, where white takes 1 of each.
Rgb amounts_in(const Primaries& primaries, const Rgb& xyz) {
  Rgb amounts{};
  for (int i = 0; i < 3; ++i) {
    const Rgb normal = cross(xyz_of(primaries[(i + 1) % 3]), xyz_of(primaries[(i + 2) % 3]));
    amounts[i] = dot(normal, xyz) / dot(normal, xyz_of(primaries[3]));
  }
  return amounts;
}

/// The luminance of each primary.
Rgb luminances_of(const Primaries& primaries) {
  Rgb luminances{};
  for (int i = 0; i < 3; ++i) luminances[i] = 1 / amounts_in(primaries, xyz_of(primaries[i]))[i];
  return luminances;
}

Matrix matrix_to_srgb(const Primaries& primaries) {
  const Rgb luminances = luminances_of(primaries);
  Matrix matrix{};
  for (int from = 0; from < 3; ++from) {
    const Rgb amounts = amounts_in(srgb_primaries, xyz_of(primaries[from]));
    for (int to = 0; to < 3; ++to) matrix[to][from] = luminances[from] * amounts[to];
  }
  return matrix;
}

/// The sample that all but a thousandth of the pixels stay within, so that a few glints darken nothing.
int peak_sample(ImageView16 image, int colors) {
  std::vector<int64_t> histogram(sample_values);
  for (int y = 0; y < image.size.height; ++y) {
    const uint16_t* pixel = image.row(y);
    for (int x = 0; x < image.size.width; ++x, pixel += image.channels)
      ++histogram[*std::max_element(pixel, pixel + colors)];
  }
  int peak = sample_values - 1;
  for (int64_t above = histogram[peak]; peak > 0 && above <= image.size.area() / 1000;)
    above += histogram[--peak];
  return peak;
}

/// The factor for a pixel of this `light`: 1 up to a knee, and then Reinhard's curve, which takes `peak`
/// to 1.
float compression_at(float light, float peak) {
  constexpr float knee = 0.5F;
  if (light <= knee || peak <= 1) return 1;
  const float excess = (light - knee) / (1 - knee);
  const float most = (peak - knee) / (1 - knee);
  return std::min(1.0F, knee + (1 - knee) * excess * (1 + excess / (most * most)) / (1 + excess)) / light;
}

}  // namespace

void map_to_srgb(View<uint16_t> image, const ColorSpace& space) {
  const bool is_hlg = space.transfer == Transfer::hlg;
  const int colors = image.channels < 3 ? 1 : 3;
  const Primaries primaries = space.primaries.value_or(bt2020_primaries);
  const Rgb luminances = luminances_of(primaries);
  const Matrix to_srgb = matrix_to_srgb(primaries);
  const std::vector<float>& lights = is_hlg ? tabulated<hlg_light>() : tabulated<pq_light>();
  const std::vector<float>& signals = tabulated<srgb_signal>();
  const float peak = std::pow(lights[peak_sample(image, colors)], is_hlg ? hlg_system_gamma : 1);

  for (int y = 0; y < image.size.height; ++y) {
    uint16_t* pixel = image.row(y);
    for (int x = 0; x < image.size.width; ++x, pixel += image.channels) {
      const Rgb stored = {lights[pixel[0]], lights[pixel[colors / 2]], lights[pixel[colors - 1]]};
      const Rgb light = {dot(to_srgb[0], stored), dot(to_srgb[1], stored), dot(to_srgb[2], stored)};
      float gain = is_hlg ? std::pow(dot(luminances, stored), hlg_system_gamma - 1) : 1;
      // One factor for all three keeps the hue.
      gain *= compression_at(gain * std::ranges::max(light), peak);
      for (int i = 0; i < colors; ++i) {
        const long level = std::lrint(std::clamp(gain * light[i], 0.0F, 1.0F) * 65535);
        pixel[i] = std::lrint(signals[level] * 65535);
      }
    }
  }
}

}  // namespace detect::io::codec
