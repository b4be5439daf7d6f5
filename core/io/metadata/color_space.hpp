// What the numbers of a picture's pixels mean, in the ways that files say it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace detect::io {

struct Chromaticity {
  double x = 0;
  double y = 0;
};

/// Red, green, blue and white.
using Primaries = std::array<Chromaticity, 4>;

constexpr Chromaticity daylight = {0.3127, 0.3290};
constexpr Primaries srgb_primaries = {{{0.64, 0.33}, {0.30, 0.60}, {0.15, 0.06}, daylight}};
constexpr Primaries adobe_primaries = {{{0.64, 0.33}, {0.21, 0.71}, {0.15, 0.06}, daylight}};
constexpr Primaries bt2020_primaries = {{{0.708, 0.292}, {0.170, 0.797}, {0.131, 0.046}, daylight}};

/// How a sample relates to light.
enum class Transfer { unstated, srgb, gamma, pq, hlg };

/// Whatever is not stated is as in sRGB.
struct ColorSpace {
  std::string profile;  ///< An ICC profile, which takes the place of the rest.
  std::optional<Primaries> primaries;
  Transfer transfer = Transfer::unstated;
  double gamma = 2.2;  ///< The exponent from a sample to light, with `Transfer::gamma`.
  /// Stated by PNG's gAMA, cHRM or sRGB. Not all viewers heed those, so only the same chunks look the same.
  bool is_from_png_chunks = false;

  /// From the code points of ITU-T H.273, which HEIF, JPEG XL and PNG use, and the profile if there is one.
  static ColorSpace from_codes(int primaries, int transfer, std::string_view profile = {});
  /// A profile that is cut or too large is left out. One that names PQ or HLG gives that instead.
  static ColorSpace from_profile(std::string_view profile);

  bool is_hdr() const { return transfer == Transfer::pq || transfer == Transfer::hlg; }
  /// What the profile describes, as ICC spells it: "RGB ", "GRAY" or "CMYK", say.
  std::string_view profile_model() const;
};

/// As an ICC profile has them, for its white of D50. Nothing if it describes its colours by tables alone.
std::optional<Primaries> primaries_of_profile(std::string_view profile);

}  // namespace detect::io
