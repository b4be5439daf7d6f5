// HDR, and the colour spaces that files state without a profile.
#include <algorithm>
#include <cmath>

#include "core/io/image/encode.hpp"
#include "core/io/image/hdr.hpp"
#include "core/io/metadata/icc.hpp"
#include "test/unit/io/image/support.hpp"

using namespace detect;
using namespace detect::test;

namespace {

/// The 8-bit sRGB of BT.2020 pixels, whose samples go from 0 to 1.
Bytes mapped(int transfer, int channels, const std::vector<double>& signals) {
  Image16 image({static_cast<int>(signals.size()) / channels, 1}, channels);
  std::ranges::transform(signals, image.row(0), [](double signal) { return std::lround(signal * 65535); });
  io::codec::map_to_srgb(image.view(), io::ColorSpace::from_codes(9, transfer));
  Bytes result;
  for (const uint16_t sample : image.samples()) result.push_back((sample + 128) / 257);
  return result;
}

constexpr int pq_code = 16;
constexpr int hlg_code = 18;

}  // namespace

TEST_CASE("HDR's paper white is white, unless there are highlights to make room for", "[codec]") {
  // Black, an 18% gray card and paper white at 203 cd/m², and then 1000 cd/m².
  CHECK(mapped(pq_code, 1, {0, 0.4107, 0.5807}) == Bytes{0, 118, 255});
  CHECK(mapped(pq_code, 1, {0, 0.4107, 0.5807, 0.7518}) == Bytes{0, 118, 225, 255});
  CHECK(mapped(hlg_code, 1, {0, 0.4363, 0.75}) == Bytes{0, 118, 255});
  CHECK(mapped(hlg_code, 1, {0, 0.4363, 0.75, 1}) == Bytes{0, 118, 225, 255});
  // sRGB's red at 203 cd/m², with alpha.
  CHECK(mapped(pq_code, 4, {0.53255, 0.32702, 0.22007, 0.2}) == Bytes{255, 0, 0, 51});
}

TEST_CASE("a PQ file looks like the ordinary one, to the search too", "[codec]") {
  std::vector<std::string> names;
#ifdef DETECT_HEIF
  names = {"pq.avif", "pq.heic"};
#endif
#ifdef DETECT_JXL
  names.emplace_back("pq.jxl");
#endif
  const Image face = decode(fixture("face.ppm")).color;
  for (const std::string& name : names) {
    CAPTURE(name);
    const io::DecodedImage picture = decode(fixture(name));
    CHECK(mean_difference(picture.color, face) < 4);
    CHECK(picture.gray == decode(fixture(name), {}).gray);
    CHECK(io::codec::profile_for(picture.space, false).empty());
  }
}

TEST_CASE("a profile is made only where sRGB would look wrong", "[codec]") {
  using io::codec::profile_for;
  CHECK(profile_for({}, false).empty());
  CHECK(profile_for(io::ColorSpace::from_codes(1, 1), false).empty());
  CHECK(profile_for(io::ColorSpace::from_codes(12, 13), true).empty());

  const io::ColorSpace p3 =
      io::ColorSpace::from_profile(profile_for(io::ColorSpace::from_codes(12, 13), false));
  CHECK(p3.profile_model() == "RGB ");
  CHECK(profile_for(p3, false) == p3.profile);
  CHECK(profile_for(p3, true).empty());
  CHECK(io::ColorSpace::from_profile(p3.profile.substr(0, 200)).profile.empty());
#ifdef DETECT_HEIF
  CHECK(profile_for(decode(fixture("p3.avif")).space, false) == p3.profile);
#endif

  const io::ColorSpace linear =
      io::ColorSpace::from_profile(profile_for(io::ColorSpace::from_codes(1, 8), true));
  CHECK(linear.profile_model() == "GRAY");
  CHECK(io::ColorSpace::from_profile(profile_for(linear, false)).profile_model() == "RGB ");

  const Image face = decode(fixture("face.ppm")).color;
  CHECK(decode(io::encode_png(face.view(), {p3})).space.profile == p3.profile);
  CHECK(decode(io::encode_jpeg(face.view(), {p3})).space.profile == p3.profile);
}

#ifdef DETECT_JXL
TEST_CASE("a lossy JPEG XL keeps the colours of its profile that sRGB lacks", "[codec]") {
  const io::DecodedImage picture = decode(fixture("green.jxl"));
  CHECK(io::primaries_of_profile(picture.space.profile).value()[1].x < 0.25);  // It is 0.32 in sRGB.
  CHECK(picture.color.row(8)[0] < 30);
  CHECK(picture.color.row(8)[1] > 250);
}
#endif

TEST_CASE("a GIF's profile and XMP are read", "[codec]") {
  const std::string profile = io::codec::profile_for({.primaries = io::adobe_primaries}, false);
  std::string extensions = "!\xFF\x0BICCRGBG1012";
  for (size_t at = 0; at < profile.size(); at += 255) {
    const std::string block = profile.substr(at, 255);
    extensions += static_cast<char>(block.size()) + block;
  }
  extensions += '\0' + std::string("!\xFF\x0BXMP DataXMP<x:xmpmeta/>\x01");
  for (int byte = 255; byte >= 0; --byte) extensions += static_cast<char>(byte);
  std::string file = fixture("palette.gif");
  const io::DecodedImage picture =
      decode(file.insert(file.size() - 1, extensions + '\0'), {.keep_metadata = true});
  CHECK(picture.space.profile == profile);
  CHECK(picture.metadata.xmp == "<x:xmpmeta/>");
}
