#include "core/tracking/tracker.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "core/tracking/association.hpp"
#include "core/tracking/box_math.hpp"
#include "test/support/catch.hpp"
#include "test/unit/tracking/support.hpp"

namespace detect::tracking {
namespace {

using Detections = std::vector<postprocess::Detection>;
/// Both take the frame index.
using DetectFunction = std::function<std::optional<Detections>(int)>;
using LumaFunction = std::function<ImageView(int)>;

postprocess::Detection make_face(double x, int y = 200, double score = 0.9) {
  return {.box = {static_cast<int>(std::lround(x)), y, 100, 100},
          .label = "face",
          .neighbors = 9,
          .score = score};
}

ImageView get_flat_luma(int /*frame_index*/) {
  static const std::vector<uint8_t> row(1000, 128);
  return {row.data(), {1000, 500}, 0};
}

TrackOptions make_blur_options(double hold_seconds = 0.5) {
  return {.hold_seconds = hold_seconds, .covers_uncertainty = true, .confident_scores = {{"face", 0.5}}};
}

/// At 25 frames per second.
std::vector<Detections> run_tracker(int frame_count, const TrackOptions& options,
                                    const DetectFunction& detect,
                                    const LumaFunction& get_luma = get_flat_luma) {
  Tracker tracker(options);
  std::vector<Detections> frames;
  for (int i = 0; i <= frame_count; ++i) {
    i < frame_count ? tracker.push_frame(i / 25.0, get_luma(i), detect(i)) : tracker.close();
    while (tracker.has_final_frame()) frames.push_back(tracker.pop_frame());
  }
  REQUIRE(std::ssize(frames) == frame_count);
  return frames;
}

/// A character per frame: the number of its track, "+" for a held box, "." for none, or "*" for several.
std::string format_tracks(const std::vector<Detections>& frames) {
  std::string text;
  for (const Detections& boxes : frames) {
    text += boxes.empty()      ? '.'
            : boxes.size() > 1 ? '*'
            : boxes[0].held    ? '+'
                               : static_cast<char>('0' + boxes[0].track.value());
  }
  return text;
}

/// `script` has a character per frame. A static face has a high score at "x", one at the threshold at "m",
/// and a weak one at "w". It is missed at "o", and not searched at "?". A capital letter is another shot.
std::string run_script(const std::string& script, const TrackOptions& options) {
  static const Image shots[] = {make_texture(1), make_texture(2)};
  const auto detect = [&](int i) -> std::optional<Detections> {
    const int code = std::tolower(script[i]);
    if (code == '?') return std::nullopt;
    if (code == 'o') return Detections{};
    return Detections{make_face(100, 50, code == 'x' ? 0.9 : code == 'm' ? 0.5 : 0.35)};
  };
  const auto get_luma = [&](int i) { return shots[std::isupper(script[i]) ? 1 : 0].view(); };
  return format_tracks(run_tracker(static_cast<int>(script.size()), options, detect, get_luma));
}

/// With the padding that a blur adds.
bool is_covered(const Rect& face, const Detections& boxes) {
  return std::ranges::any_of(boxes, [&](const postprocess::Detection& detection) {
    return compute_containment(pad_box(to_box(detection.box), 0.2), to_box(face)) > 0.999;
  });
}

TEST_CASE("a track survives a gap of hold_seconds, and no longer", "[track]") {
  CHECK(run_script("oxxoooxxo", {.hold_seconds = 0.12}) == ".11+++11.");
  CHECK(run_script("oxxooooxxo", {.hold_seconds = 0.12}) == ".11....22.");
  CHECK(run_script("xxoxx", {.hold_seconds = 0}) == "11.22");
}

TEST_CASE("a blur extends a confident track by hold_seconds at both ends", "[track]") {
  CHECK(run_script("oooooxooooo", make_blur_options(0.12)) == "..+++1+++..");
  CHECK(run_script("oxo", make_blur_options(0)) == ".1.");
}

TEST_CASE("weak detections extend a track, and start one only if they persist", "[track]") {
  CHECK(run_script("ooowooo", make_blur_options()) == ".......");
  CHECK(run_script("owoooowoooowoooowoooowo", make_blur_options()) == ".......................");
  CHECK(run_script("ooowwwwwooo", make_blur_options()) == "...11111...");
  CHECK(run_script("owwxwwo", make_blur_options(0)) == ".11111.");
  CHECK(run_script("owooooxo", make_blur_options(0)) == "......1.");
  CHECK(run_script("o????w????o", make_blur_options(0)) == ".++++1++++.");
  CHECK(run_script("ooowooo", {}) == "...1...");
}

TEST_CASE("one detection at the threshold is not extended", "[track]") {
  CHECK(run_script("oooomoooooomoooo", make_blur_options()) == "....1......1....");
}

TEST_CASE("frames that are not searched are no gap", "[track]") {
  CHECK(run_script("o???x???x???o??", {.hold_seconds = 0}) == "....1+++1+++...");
  CHECK(run_script("o???x???x???o??", make_blur_options(0)) == ".+++1+++1+++...");
}

TEST_CASE("a cut ends tracks and their extension, but a flash does not", "[track]") {
  CHECK(run_script("xxxXXX", {}) == "111222");
  CHECK(run_script("oxoOOO", make_blur_options()) == "+1+...");
  CHECK(run_script("oooOXO", make_blur_options()) == "...+1+");
  CHECK(run_script("xxOOxx", make_blur_options()) == "11++11");
  CHECK(run_script("xxOOoo", make_blur_options()) == "11++++");
}

TEST_CASE("a shot that is shorter than hold_seconds is no flash", "[track]") {
  CHECK(run_script("oooXXXXXXooo", make_blur_options()) == "...111111...");
  CHECK(run_script("xxxOOOOOOxxx", make_blur_options()) == "111......222");
}

TEST_CASE("another object at the same position gets another track", "[track]") {
  const Rect region = {80, 30, 140, 140};
  Image images[] = {make_texture(1), make_texture(1)};
  const Image other = make_texture(2);
  for (int y = region.y; y < region.bottom(); ++y)
    std::copy_n(other.row(y) + region.x, region.width, images[1].row(y) + region.x);
  const auto get_luma = [&](int i) { return images[i / 3 % 2].view(); };
  const auto frames = run_tracker(9, {}, [](int) { return Detections{make_face(100, 50)}; }, get_luma);
  for (int i = 0; i < 9; ++i) {
    const auto detected = std::ranges::find(frames[i], false, &postprocess::Detection::held);
    REQUIRE(detected != frames[i].end());
    CHECK(detected->track == 1 + i / 3 % 2);
  }
}

TEST_CASE("an object that replaces another does not keep that track alive", "[track]") {
  Image images[] = {make_texture(1), make_texture(1)};
  const Image other = make_texture(2);
  for (int y = 30; y < 170; ++y) std::copy_n(other.row(y) + 80, 140, images[1].row(y) + 80);
  const auto get_luma = [&](int i) { return images[i >= 3 && i < 23 ? 1 : 0].view(); };
  const auto frames = run_tracker(25, {}, [](int) { return Detections{make_face(100, 50)}; }, get_luma);
  CHECK(format_tracks(frames) == "111" + std::string(20, '2') + "33");
}

TEST_CASE("boxes can be interpolated unless a certain face enters, leaves or moves far", "[track]") {
  const TrackOptions options = make_blur_options();
  const Detections face = {make_face(100)};
  CHECK(can_interpolate(face, Detections{make_face(190, 200, 0.35)}, options));
  CHECK(can_interpolate({}, Detections{make_face(100, 200, 0.6)}, options));
  CHECK_FALSE(can_interpolate(face, Detections{make_face(210)}, options));
  CHECK_FALSE(can_interpolate(face, {}, options));
  CHECK_FALSE(can_interpolate({}, face, options));
}

TEST_CASE("a track continues across a change of resolution", "[track]") {
  const postprocess::Detection small = {.box = {150, 100, 50, 50}, .label = "face", .score = 0.9};
  const auto frames = run_tracker(
      8, make_blur_options(),
      [&](int i) { return i < 3 ? Detections{make_face(300)} : Detections(i < 6 ? 0 : 1, small); },
      [](int i) { return i < 4 ? get_flat_luma(i) : get_flat_luma(i).crop({0, 0, 500, 250}); });
  REQUIRE(format_tracks(frames) == "111+++11");
  for (int i = 0; i < 8; ++i)
    CHECK(compute_center_distance(to_box(frames[i][0].box), to_box(i < 4 ? make_face(300).box : small.box)) <
          1);
}

TEST_CASE("a smoothed box does not lag", "[track]") {
  const auto frames = run_tracker(30, {}, [](int i) { return Detections{make_face(25 * i)}; });
  for (int i = 0; i < 30; ++i) CHECK(frames[i].at(0).box == make_face(25 * i).box);
}

TEST_CASE("an oscillating face stays covered through any gap of five frames", "[track]") {
  const auto get_face = [](int i) {
    return make_face(400 + 100 * std::sin(i * 2 * std::numbers::pi / 12.5));
  };
  for (int gap = 10; gap < 23; ++gap) {
    const auto frames = run_tracker(30, make_blur_options(), [&](int i) {
      return Detections(i >= gap && i < gap + 5 ? 0 : 1, get_face(i));
    });
    for (int i = 0; i < 30; ++i) {
      CAPTURE(gap, i);
      CHECK(is_covered(get_face(i).box, frames[i]));
    }
  }
}

TEST_CASE("a face that is lost at constant velocity stays covered", "[track]") {
  const auto frames = run_tracker(22, make_blur_options(),
                                  [](int i) { return Detections(i < 10 ? 1 : 0, make_face(30 * i)); });
  for (int i = 0; i < 22; ++i) CHECK(is_covered(make_face(30 * i).box, frames[i]));
}

TEST_CASE("an occluded face keeps its number for longer than hold_seconds", "[track]") {
  const auto frames = run_tracker(100, {}, [](int i) {
    const Detections both = {make_face(600 - 3 * i), make_face(300 + 3 * i)};
    return std::abs(i - 50) < 12 ? Detections{both[0]} : both;
  });
  REQUIRE(frames.back().size() == 2);
  CHECK(frames.back()[0].track == frames.front()[1].track);
  CHECK(frames.back()[1].track == frames.front()[0].track);
}

TEST_CASE("a box keeps its parent when the order changes", "[track]") {
  const auto frames = run_tracker(3, {}, [](int i) {
    const postprocess::Detection eye = {.box = {320, 220, 20, 20}, .label = "eye", .score = 1, .parent = 0};
    return i == 1 ? Detections{} : Detections{make_face(300), eye};
  });
  for (const Detections& boxes : frames) {
    REQUIRE(boxes.size() == 2);
    CHECK(boxes[0].parent == 1);
    CHECK_FALSE(boxes[1].parent);
  }
}

TEST_CASE("each box of a dense grid keeps its track", "[track]") {
  const auto frames = run_tracker(3, {}, [](int frame_index) {
    Detections boxes;
    for (int i = 0; i < 800; ++i) boxes.push_back({.box = {i % 40 * 12 + frame_index, i / 40 * 12, 6, 6}});
    return boxes;
  });
  CHECK(std::ranges::equal(frames[0], frames[2], {}, &postprocess::Detection::track,
                           &postprocess::Detection::track));
}

TEST_CASE("an online caller gets each frame's boxes without look-ahead", "[track]") {
  Tracker tracker(make_blur_options(0.12));
  std::vector<Detections> frames;
  for (const char code : std::string("ooxxooxoooox")) {
    tracker.push_frame(static_cast<double>(frames.size()) / 25, get_flat_luma(0),
                       Detections(code == 'x' ? 1 : 0, make_face(300)));
    frames.push_back(tracker.pop_frame());
  }
  CHECK(format_tracks(frames) == "..11++1+++.2");
}

TEST_CASE("random detections are covered by boxes of bounded size with unique numbers", "[track]") {
  std::mt19937 random(7);
  std::vector<Detections> detected(300);
  for (Detections& boxes : detected) {
    while (random() % 3 != 0)
      boxes.push_back(make_face(static_cast<double>(random() % 900), static_cast<int>(random() % 400)));
  }
  const auto frames = run_tracker(300, make_blur_options(), [&](int i) { return detected[i]; });
  for (size_t i = 0; i < detected.size(); ++i) {
    for (const postprocess::Detection& face : detected[i]) CHECK(is_covered(face.box, frames[i]));
    std::set<int> numbers;
    for (const postprocess::Detection& face : frames[i]) {
      CHECK(numbers.insert(face.track.value()).second);
      CHECK(intersect(face.box, {0, 0, 1000, 500}) == face.box);
      CHECK(std::max(face.box.width, face.box.height) <= kMaxHeldGrowth * 100 + 2);
    }
  }
}

}  // namespace
}  // namespace detect::tracking
