#include "core/render/framing.hpp"

#include <functional>

#include "test/unit/render/support.hpp"

namespace detect::test {
namespace {

Rect framed(Size image, const std::vector<Rect>& boxes, Size shape = {256, 256}) {
  std::vector<postprocess::Detection> faces;
  faces.reserve(boxes.size());
  for (const Rect& box : boxes) faces.push_back({.box = box, .score = 1});
  return render::thumbnail_region(image, faces, shape);
}

bool shows(const Rect& frame, const Rect& box) {
  return intersect(frame, box) == box;
}

bool shows_or_misses(const Rect& frame, const Rect& box) {
  return shows(frame, box) || intersect(frame, box).size().empty();
}

TEST_CASE("a thumbnail lies on the group, the main face, or the middle", "[pictures]") {
  constexpr Size kWide = {1000, 400};
  CHECK(framed(kWide, {}) == Rect{300, 0, 400, 400});
  CHECK(render::thumbnail_region(kWide, stray_boxes(), {1, 1}) == Rect{300, 0, 400, 400});
  CHECK(framed(kWide, {{600, 100, 60, 60}, {800, 150, 60, 60}}) == Rect{530, 0, 400, 400});
  CHECK(framed(kWide, {{50, 100, 60, 60}, {700, 100, 120, 120}}) == Rect{560, 0, 400, 400});
  // A doubtful box is not the main face for being a little larger.
  const std::vector<postprocess::Detection> faces = {{.box = {700, 100, 120, 120}, .score = 0.4},
                                                     {.box = {50, 100, 90, 90}, .score = 0.9}};
  CHECK(render::thumbnail_region(kWide, faces, {1, 1}).x == 0);
}

TEST_CASE("a thumbnail leaves room for the hair, and never cuts the main face", "[pictures]") {
  CHECK(framed({400, 1000}, {{100, 300, 240, 240}}).y <= 300 - 80);
  CHECK(framed({300, 900}, {{30, 200, 240, 240}}, {1200, 630}) == Rect{0, 120, 300, 350});
}

TEST_CASE("a thumbnail closes in where every large frame would cut a head", "[pictures]") {
  const std::vector<Rect> boxes = {{400, 150, 120, 120}, {110, 40, 100, 100}, {215, 290, 100, 100},
                                   {605, 290, 100, 100}, {710, 40, 100, 100}, {160, 170, 110, 110},
                                   {650, 170, 110, 110}};
  const Rect frame = framed({1000, 400}, boxes);
  CHECK((frame.width < 400 && frame.width == frame.height && shows(frame, boxes[0])));
  for (const Rect& box : boxes) CHECK(shows_or_misses(frame, box));
}

TEST_CASE("a thumbnail has all faces if they fit, and cuts none if it can", "[pictures]") {
  std::mt19937 random(4);
  for (int i = 0; i < 500; ++i) {
    const Size image = {random_int(random, 100, 400), 100};
    std::vector<Rect> boxes;
    for (int side = random_int(random, 10, 60); side > 8; side -= random_int(random, 1, 20))
      boxes.push_back(
          {random_int(random, 0, image.width - side), random_int(random, 0, 100 - side), side, side});
    const auto is_whole = [&](const Rect& frame) {
      return std::ranges::all_of(boxes, std::bind_front(shows, frame));
    };
    const auto is_clean = [&](const Rect& frame) {
      return shows(frame, boxes[0]) && std::ranges::all_of(boxes, std::bind_front(shows_or_misses, frame));
    };
    const Rect frame = framed(image, boxes);
    CAPTURE(i);
    REQUIRE((shows(whole(image), frame) && shows(frame, boxes[0]) && frame.width == frame.height));
    for (Rect other = {0, 0, 100, 100}; other.right() <= image.width; ++other.x) {
      if (is_whole(other) && !is_whole(frame)) FAIL("a face is left out");
      const Rect room = {boxes[0].x - boxes[0].width / 6, boxes[0].y, boxes[0].width * 4 / 3, 1};
      if (shows(other, intersect(room, whole(image))) && is_clean(other) && !is_clean(frame))
        FAIL("a face is cut");
    }
  }
}

}  // namespace
}  // namespace detect::test
