#include "core/tracking/shot_detector.hpp"

#include <algorithm>
#include <string>

#include "test/support/catch.hpp"
#include "test/unit/tracking/support.hpp"

namespace detect::tracking {
namespace {

bool is_cut_between(const Image& first, const Image& second) {
  ShotDetector detector(0.5);
  return detector.add_frame(0, first.view()) != detector.add_frame(0.04, second.view());
}

Image fill_rows(Image image, int row_count, uint8_t value) {
  std::fill_n(image.row(0), row_count * image.width(), value);
  return image;
}

TEST_CASE("a cut is found at any brightness, and between black bars", "[track]") {
  for (const double gain : {1.0, 0.18, 0.05}) {
    CAPTURE(gain);
    CHECK(is_cut_between(make_texture(1, 0, gain), make_texture(2, 0, gain)));
    CHECK(is_cut_between(fill_rows(make_texture(1, 0, gain), 200, 0),
                         fill_rows(make_texture(2, 0, gain), 200, 0)));
  }
  CHECK(is_cut_between(make_texture(1), make_texture(1, 0, 0)));
}

TEST_CASE("camera motion, a change of exposure and a large occluder are no cuts", "[track]") {
  CHECK_FALSE(is_cut_between(make_texture(1), make_texture(1, 30)));
  CHECK_FALSE(is_cut_between(make_texture(1, 0, 0.18), make_texture(1, 30, 0.18)));
  CHECK_FALSE(is_cut_between(make_texture(1), make_texture(1, 0, 1.3)));
  CHECK_FALSE(is_cut_between(make_texture(1), make_texture(1, 20, 0.3)));
  CHECK_FALSE(is_cut_between(make_texture(1), fill_rows(make_texture(1), 170, 250)));
}

TEST_CASE("only the start of fast motion is a cut, even if frames are repeated", "[track]") {
  ShotDetector detector(0.5);
  std::string indices;
  for (int i = 0; i < 12; ++i)
    indices += std::to_string(detector.add_frame(i / 25.0, make_texture((i + 2) / 3).view()));
  CHECK(indices == "011111111111");
}

TEST_CASE("each image of a slide show is a shot", "[track]") {
  ShotDetector detector(0.5);
  for (int i = 0; i < 4; ++i) CHECK(detector.add_frame(i, make_texture(i).view()) == i);
}

}  // namespace
}  // namespace detect::tracking
