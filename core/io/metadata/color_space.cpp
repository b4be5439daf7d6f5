#include "core/io/metadata/color_space.hpp"

#include <algorithm>

#include "core/image/bytes.hpp"

namespace detect::io {
namespace {

/// About what the segments of a JPEG file can hold.
constexpr size_t max_profile_bytes = 16'000'000;
constexpr size_t profile_header_size = 128;

std::optional<Primaries> primaries_of_code(int code) {
  constexpr Chromaticity illuminant_c = {0.310, 0.316};
  switch (code) {
    case 4:
      return Primaries{{{0.67, 0.33}, {0.21, 0.71}, {0.14, 0.08}, illuminant_c}};
    case 5:
      return Primaries{{{0.64, 0.33}, {0.29, 0.60}, {0.15, 0.06}, daylight}};
    case 6:
    case 7:
      return Primaries{{{0.630, 0.340}, {0.310, 0.595}, {0.155, 0.070}, daylight}};
    case 8:
      return Primaries{{{0.681, 0.319}, {0.243, 0.692}, {0.145, 0.049}, illuminant_c}};
    case 9:
      return bt2020_primaries;
    case 11:  // DCI-P3.
      return Primaries{{{0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}, {0.314, 0.351}}};
    case 12:  // Display P3.
      return Primaries{{{0.680, 0.320}, {0.265, 0.690}, {0.150, 0.060}, daylight}};
    case 22:
      return Primaries{{{0.630, 0.340}, {0.295, 0.605}, {0.155, 0.077}, daylight}};
    case 1:
      return srgb_primaries;
    default:
      return std::nullopt;
  }
}

ColorSpace space_of_codes(int primaries, int transfer) {
  const auto with = [&](Transfer kind, double gamma = 2.2) {
    return ColorSpace{.primaries = primaries_of_code(primaries), .transfer = kind, .gamma = gamma};
  };
  switch (transfer) {
    case 4:
      return with(Transfer::gamma, 2.2);
    case 5:
      return with(Transfer::gamma, 2.8);
    case 8:
      return with(Transfer::gamma, 1);
    case 16:
      return with(Transfer::pq);
    case 17:
      return with(Transfer::gamma, 2.6);
    case 18:
      return with(Transfer::hlg);
    default:  // Viewers of still pictures show the curves of ordinary video as that of sRGB.
      return with(Transfer::srgb);
  }
}

std::string_view profile_tag(std::string_view profile, std::string_view name) {
  const size_t count = big_endian(profile, profile_header_size, 4);
  const std::string_view table = slice(profile, profile_header_size + 4, 12 * count);
  for (size_t at = 0; at < table.size(); at += 12) {
    if (table.substr(at, 4) == name)
      return slice(profile, big_endian(table, at + 4, 4), big_endian(table, at + 8, 4));
  }
  return {};
}

}  // namespace

ColorSpace ColorSpace::from_codes(int primaries, int transfer, std::string_view profile) {
  const ColorSpace coded = space_of_codes(primaries, transfer);
  return coded.is_hdr() || profile.empty() ? coded : from_profile(profile);
}

ColorSpace ColorSpace::from_profile(std::string_view profile) {
  const size_t size = big_endian(profile, 0, 4);
  if (size <= profile_header_size || size > std::min(profile.size(), max_profile_bytes) ||
      slice(profile, 36, 4) != "acsp") {
    return {};
  }
  const std::string_view codes = profile_tag(profile, "cicp");
  const ColorSpace coded = space_of_codes(byte_at(codes, 8), byte_at(codes, 9));
  return coded.is_hdr() ? coded : ColorSpace{.profile = std::string(profile.substr(0, size))};
}

std::string_view ColorSpace::profile_model() const {
  return slice(profile, 16, 4);
}

std::optional<Primaries> primaries_of_profile(std::string_view profile) {
  using Xyz = std::array<double, 3>;
  std::array<Xyz, 4> colors{};
  for (size_t i = 0; i < 3; ++i) {
    const std::string_view tag = profile_tag(profile, std::array{"rXYZ", "gXYZ", "bXYZ"}[i]);
    for (size_t axis = 0; axis < 3; ++axis) {
      colors[i][axis] = static_cast<int32_t>(big_endian(tag, 8 + 4 * axis, 4));
      colors.back()[axis] += colors[i][axis];
    }
  }
  Primaries primaries;
  for (size_t i = 0; i < colors.size(); ++i) {
    const auto [x, y, z] = colors[i];
    if (y <= 0 || x + y + z <= 0) return std::nullopt;
    primaries[i] = {x / (x + y + z), y / (x + y + z)};
  }
  return primaries;
}

}  // namespace detect::io
