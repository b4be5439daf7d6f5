#include "core/render/crop.hpp"

#include "test/unit/render/support.hpp"

namespace detect::test {
namespace {

TEST_CASE("a crop is padded, widened and shifted, and keeps its shape", "[pictures]") {
  constexpr Size kImage = {200, 100};
  CHECK(render::crop_region(kImage, {50, 30, 41, 20}, 0, {}) == Rect{50, 30, 41, 20});
  CHECK(render::crop_region(kImage, {50, 30, 40, 20}, 25, {}) == Rect{40, 25, 60, 30});
  CHECK(render::crop_region(kImage, {0, 80, 40, 20}, 25, {}) == Rect{0, 70, 60, 30});
  CHECK(render::crop_region(kImage, {50, 30, 40, 20}, 0, Size{64, 64}) == Rect{50, 20, 40, 40});
  CHECK(render::crop_region(kImage, {170, 30, 20, 20}, 0, Size{30, 10}) == Rect{140, 30, 60, 20});
  CHECK(render::crop_region(kImage, {50, 10, 80, 80}, 0, Size{10, 20}) == Rect{50, 0, 80, 100});
  CHECK(render::crop_region(kImage, {190, -5, 30, 30}, 0, {}) == Rect{190, 0, 10, 25});
  CHECK(render::crop_region(kImage, kHugeBox, 1e300, {}) == whole(kImage));
  CHECK(render::crop_region({1, 1}, {0, 0, 1, 1}, 0, Size{100, 1}) == Rect{0, 0, 1, 1});

  for (const postprocess::Detection& stray : stray_boxes())
    CHECK_THROWS_WITH(render::crop_region(kImage, stray.box, 20, {}),
                      ContainsSubstring("nothing of the 200x100 image"));
  CHECK_THROWS_WITH(render::crop_region(kImage, {0, 0, 9, 9}, -1, {}), ContainsSubstring("padding"));
}

TEST_CASE("a crop that needs no scaling has the image's own pixels", "[pictures]") {
  std::mt19937 random(1);
  const Image image = noise_image(random, {60, 50}, GENERATE(1, 3, 4));
  const ImageView part = image.view().crop({7, 9, 20, 30});
  CHECK(render::fitted_into(part, {20, 30}) == Image::copy_of(part));
}

TEST_CASE("no size of crop cuts its box", "[pictures]") {
  std::mt19937 random(2);
  const auto up_to = [&](int most) { return random_int(random, 1, most); };
  for (int i = 0; i < 3000; ++i) {
    const Size image = {up_to(300), up_to(300)};
    const Rect box =
        intersect({up_to(image.width) - 1, up_to(image.height) - 1, up_to(200), up_to(200)}, whole(image));
    const Rect region = render::crop_region(image, box, up_to(60) - 1, Size{up_to(1200), up_to(1200)});
    REQUIRE((intersect(region, box) == box && intersect(region, whole(image)) == region));
  }
}

TEST_CASE("a part of another shape lies between bars of its mean colour", "[pictures]") {
  Image part = flat_image({20, 40}, 3, 200);
  std::ranges::fill(part.bytes().first(part.bytes().size() / 2), 100);
  const Image wide = render::fitted_into(part.view(), {100, 40});
  CHECK(Image::copy_of(wide.view().crop({40, 0, 20, 40})) == part);
  CHECK(changed_part(wide, flat_image({100, 40}, 3, 150)) == Rect{40, 0, 20, 40});
}

TEST_CASE("shrinking turns fine stripes gray, and keeps coarse shapes in place", "[pictures]") {
  const int side = GENERATE(100, 193, 257, 1001);
  CAPTURE(side);
  Image image({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) image.row(y)[x] = (x % 2) * 100 + y * 128 / side;
  }
  const Image crop = render::fitted_into(image.view(), {64, 64});
  REQUIRE(crop.size() == Size{64, 64});
  int worst = 0;
  for (int y = 3; y < 61; ++y) {
    for (int x = 3; x < 61; ++x) worst = std::max(worst, std::abs(crop.row(y)[x] - (51 + 2 * y)));
  }
  CHECK(worst <= 3);
}

}  // namespace
}  // namespace detect::test
