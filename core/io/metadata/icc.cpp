#include "core/io/metadata/icc.hpp"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/owned.hpp"
#include "core/base/shared_library.hpp"
#include "core/image/bytes.hpp"

namespace detect::io::codec {
namespace {

struct LittleCms : SharedLibrary {
  using SharedLibrary::SharedLibrary;
  DETECT_IMPORT(cms, OpenProfileFromMem);
  DETECT_IMPORT(cms, SaveProfileToMem);
  DETECT_IMPORT(cms, CloseProfile);
  DETECT_IMPORT(cms, Create_sRGBProfile);
  DETECT_IMPORT(cms, CreateXYZProfile);
  DETECT_IMPORT(cms, CreateRGBProfile);
  DETECT_IMPORT(cms, CreateGrayProfile);
  DETECT_IMPORT(cms, D50_xyY);
  DETECT_IMPORT(cms, BuildGamma);
  DETECT_IMPORT(cms, BuildParametricToneCurve);
  DETECT_IMPORT(cms, BuildTabulatedToneCurve16);
  DETECT_IMPORT(cms, FreeToneCurve);
  DETECT_IMPORT(cms, CreateTransform);
  DETECT_IMPORT(cms, DoTransform);
  DETECT_IMPORT(cms, DeleteTransform);
};

const LittleCms& cms() {
  static const LittleCms library(
      "liblcms2.so.2",
      "this picture's colours need Little CMS 2; install it (liblcms2-2 on Debian and Ubuntu)");
  return library;
}

Owned<void> owned_profile(cmsHPROFILE profile) {
  return {profile, [](void* open) { cms().CloseProfile(open); }};
}

/// Null if the profile is damaged.
Owned<void> transform_from(const std::string& profile, uint32_t format, const Owned<void>& target,
                           uint32_t target_format) {
  const Owned<void> source = owned_profile(cms().OpenProfileFromMem(profile.data(), profile.size()));
  return {source && target
              ? cms().CreateTransform(source.get(), format, target.get(), target_format, INTENT_PERCEPTUAL, 0)
              : nullptr,
          cms().DeleteTransform};
}

/// The light that a gray profile gives to each sample, however it says that.
cmsToneCurve* curve_of_gray_profile(const std::string& profile) {
  const Owned<void> transform =
      transform_from(profile, TYPE_GRAY_DBL, owned_profile(cms().CreateXYZProfile()), TYPE_XYZ_DBL);
  if (!transform) return nullptr;
  constexpr int steps = 1023;
  std::vector<uint16_t> table;
  for (int i = 0; i <= steps; ++i) {
    const double sample = 1.0 * i / steps;
    cmsCIEXYZ light{};
    cms().DoTransform(transform.get(), &sample, &light, 1);
    table.push_back(std::lround(std::clamp(light.Y, 0.0, 1.0) * 65535));
  }
  return cms().BuildTabulatedToneCurve16(nullptr, table.size(), table.data());
}

cmsToneCurve* curve_of(const ColorSpace& space) {
  if (!space.profile.empty()) return curve_of_gray_profile(space.profile);
  if (space.transfer == Transfer::gamma) return cms().BuildGamma(nullptr, space.gamma);
  constexpr std::array srgb = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  return cms().BuildParametricToneCurve(nullptr, 4, srgb.data());
}

cmsHPROFILE rgb_profile(const Primaries& primaries, cmsToneCurve* curve) {
  const auto point = [&](int i) { return cmsCIExyY{primaries[i].x, primaries[i].y, 1}; };
  const cmsCIExyY white = point(3);
  const cmsCIExyYTRIPLE colors = {point(0), point(1), point(2)};
  const std::array curves = {curve, curve, curve};
  return cms().CreateRGBProfile(&white, &colors, curves.data());
}

std::string bytes_of_profile(const Owned<void>& profile) {
  cmsUInt32Number size = 0;
  if (!profile || !cms().SaveProfileToMem(profile.get(), nullptr, &size)) return {};
  std::string bytes(size, '\0');
  if (!cms().SaveProfileToMem(profile.get(), bytes.data(), &size)) return {};
  // The time of its making would give the same picture other bytes in each run.
  constexpr size_t date_offset = 24;
  const std::string date =
      big_endian_bytes(2000, 2) + big_endian_bytes(1, 2) + big_endian_bytes(1, 2) + std::string(6, '\0');
  return bytes.replace(date_offset, date.size(), date);
}

bool looks_like_srgb(const ColorSpace& space, bool is_gray) {
  const auto is_near = [](Chromaticity a, Chromaticity b) {
    return std::hypot(a.x - b.x, a.y - b.y) < 0.002;
  };
  if (space.transfer == Transfer::gamma && std::abs(space.gamma - 2.2) > 0.02) return false;
  return is_gray || std::ranges::equal(space.primaries.value_or(srgb_primaries), srgb_primaries, is_near);
}

}  // namespace

std::string profile_for(const ColorSpace& space, bool is_gray) {
  if (space.profile_model() == (is_gray ? "GRAY" : "RGB ")) return space.profile;
  if (space.profile.empty() ? looks_like_srgb(space, is_gray) : space.profile_model() != "GRAY") return {};

  const Owned<cmsToneCurve> curve(curve_of(space), cms().FreeToneCurve);
  if (!curve) return {};
  return bytes_of_profile(
      owned_profile(is_gray ? cms().CreateGrayProfile(cms().D50_xyY(), curve.get())
                            : rgb_profile(space.primaries.value_or(srgb_primaries), curve.get())));
}

InkConverter::InkConverter(const std::string& cmyk_profile)
    : transform_(transform_from(cmyk_profile, TYPE_CMYK_16, owned_profile(cms().Create_sRGBProfile()),
                                TYPE_RGB_16)) {}

void InkConverter::convert(const uint16_t* cmyk, uint16_t* rgb, int width) const {
  cms().DoTransform(transform_.get(), cmyk, rgb, width);
}

}  // namespace detect::io::codec
