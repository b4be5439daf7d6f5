#include "core/render/draw.hpp"

#include <array>

#include "test/unit/render/support.hpp"

namespace detect::test {
namespace {

Image drawn(const Image& image, const postprocess::Detection& detection) {
  return render::draw_detections(image.view(), {&detection, 1});
}

std::vector<uint8_t> pixel(const Image& image, int x, int y) {
  return {image.row(y) + x * image.channels(), image.row(y) + (x + 1) * image.channels()};
}

TEST_CASE("a box gets a frame in its label's colour, and keeps its inside", "[pictures]") {
  const Image gray = flat_image({200, 200}, 1, 90);
  const Image face = drawn(gray, {{50, 60, 80, 80}, "face", 9, 0.64});
  REQUIRE(face.channels() == 3);
  CHECK(pixel(face, 90, 100) == std::vector<uint8_t>{90, 90, 90});
  const std::vector<uint8_t> color = pixel(face, 50, 100);
  CHECK(color != pixel(face, 90, 100));
  CHECK((pixel(face, 129, 100) == color && pixel(face, 90, 60) == color && pixel(face, 90, 139) == color));
  CHECK(pixel(drawn(gray, {{10, 20, 30, 30}, "face"}), 10, 35) == color);
  for (const char* other : {"eye", "profile", "smile", "cat"})
    CHECK(pixel(drawn(gray, {{50, 60, 80, 80}, other}), 50, 100) != color);
  CHECK(face != drawn(gray, {{50, 60, 80, 80}, "face", 9, 0.65}));
  CHECK(pixel(drawn(flat_image({200, 200}, 4, 0), {{50, 60, 80, 80}}), 50, 100)[3] == 255);
}

TEST_CASE("a tag grows with the image, and stays in it", "[pictures]") {
  for (const int side : {300, 4000}) {
    const Image image = flat_image({side, side / 2}, 3, 90);
    const Rect middle = changed_part(image, drawn(image, {{side / 4, side / 4, 1, 1}, "face"}));
    CHECK(middle.height >= std::max(12, side / 100));
    const Rect corner = changed_part(image, drawn(image, {{side - 1, 0, 1, 1}, "face"}));
    CHECK(corner.width == middle.width);
    CHECK(corner.height >= std::max(12, side / 100));
  }
}

TEST_CASE("any label and any box can be drawn", "[pictures]") {
  const Image image = flat_image({400, 60}, 3, 90);
  CHECK(render::draw_detections(image.view(), stray_boxes()) == image);
  CHECK(changed_part(image, drawn(image, {kHugeBox})) == whole(image.size()));
  CHECK(drawn(flat_image({1, 1}, 3, 90), {{0, 0, 1, 1}, "face"}) != flat_image({1, 1}, 3, 90));

  const auto tag_width = [&](const std::string& label) {
    return changed_part(image, drawn(image, {{5, 30, 9, 9}, label})).width;
  };
  CHECK(tag_width("\xE7\x8C\xAB\n\x7F\xFF") == tag_width("????"));
  CHECK(tag_width(std::string("a\0b", 3)) == tag_width("a?b"));
  CHECK(tag_width(std::string(1'000'000, '@')) == tag_width(std::string(41, '@')));
}

TEST_CASE("a corner gets a cross about its pixel", "[pictures]") {
  const Image image = flat_image({40, 40}, 3, 90);
  CHECK(changed_part(image, render::draw_corners(image.view(), std::array{operators::HarrisCorner{
                                                                   20, 10}})) == Rect{16, 6, 9, 9});
  CHECK(changed_part(image, render::draw_corners(image.view(), std::array{operators::HarrisCorner{0, 39}})) ==
        Rect{0, 35, 5, 5});
}

}  // namespace
}  // namespace detect::test
