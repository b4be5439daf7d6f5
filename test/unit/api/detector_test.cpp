#include <future>

#include "core/backends/reference/reference_backend.hpp"
#include "core/base/files.hpp"
#include "core/io/image/decode.hpp"
#include "core/model/catalog.hpp"
#include "core/model/safetensors.hpp"
#include "core/model/synthetic.hpp"
#include "engine/detector.hpp"
#include "test/support/cascades.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/opencl.hpp"
#include "test/unit/api/support.hpp"

namespace detect::v1 {
namespace {

constexpr detect::Rect kPortrait = {120, 20, 211, 197};

ImageView portrait() {
  return test::photo("astronaut.png").view().crop(kPortrait);
}

Pixels pixels_of(ImageView image, PixelFormat format = PixelFormat::gray) {
  return {image.data, image.size.width, image.size.height, image.stride, format};
}

std::vector<postprocess::Detection> detections(const Detector& detector,
                                               const Pixels& pixels = pixels_of(portrait())) {
  std::vector<postprocess::Detection> all;
  for (const Box& box : detector.find(pixels))
    all.push_back(
        {{box.x, box.y, box.width, box.height}, box.label, box.neighbors, box.score, box.angle, box.parent});
  return all;
}

/// What the program finds in the portrait.
std::vector<postprocess::Detection> expected(const char* cascade, const engine::DetectionOptions& options,
                                             const char* inside = nullptr) {
  const auto enclosing = inside ? std::optional(model::load_model(inside)) : std::nullopt;
  const engine::DetectorConfig recipe = engine::DetectorConfig::make(
      std::array{model::load_model(cascade)}, enclosing ? &*enclosing : nullptr, options);
  const auto backend = reference::make_reference_backend({recipe.models});
  std::vector<postprocess::Detection> found = engine::Detector(recipe, options, *backend).detect(portrait());
  REQUIRE_FALSE(found.empty());
  return found;
}

TEST_CASE("library: each option does what the program's does", "[api]") {
  const Cascade face = Cascade::bundled("face");
  const auto check = [&](const Options& options, const engine::DetectionOptions& same) {
    CHECK(detections(Detector(face, options)) == expected("face", same));
  };
  check({}, {});
  check({.threads = 1, .pyramid = Pyramid::linear, .scale_factor = 1.2, .min_neighbors = 0, .equalize = true},
        {.pyramid = detect::search::Pyramid::linear,
         .scale_factor = 1.2,
         .min_neighbors = 0,
         .equalize = true});
  check({.pyramid = Pyramid::none,
         .min_size = {80, 70},
         .max_size = {110, 120},
         .region = Rect{9, 5, 190, 170}},
        {.pyramid = detect::search::Pyramid::none,
         .min_size = {{80, 70}},
         .max_size = {{110, 120}},
         .region = detect::Rect{9, 5, 190, 170}});
  check({.min_neighbors = 0, .mirror = true, .angles = {15}, .largest = true},
        {.min_neighbors = 0, .mirror = true, .angles = {15}, .largest = true});
  check({.min_size = {70, 70}, .thorough = true}, {.min_size = {{70, 70}}, .thorough = true});
  CHECK(detections(Detector(face, {.min_score = 1})).empty());
  CHECK(detections(Detector(Cascade::bundled("eye"), {.inside = face})) == expected("eye", {}, "face"));
}

TEST_CASE("library: only an empty option selects the model's default", "[api]") {
  const Cascade model = Cascade::bundled("face_wild");
  const auto by_default = detections(Detector(model));
  const auto requested = detections(Detector(model, {.scale_factor = 1.1}));
  CHECK(by_default == expected("face_wild", {}));
  CHECK(requested == expected("face_wild", {.scale_factor = 1.1}));
  CHECK(requested != by_default);
}

TEST_CASE("library: a dense model gets the chroma that the decoder gives the program", "[api][chroma]") {
  std::mt19937 random(1);
  const test::ScratchFolder directory;
  const std::string path = directory / "dense.safetensors";
  replace_file(path, model::serialize_safetensors(model::make_synthetic_dense_model(random, 1, 0)));
  const Detector detector(Cascade::from_file(path), {.device = "reference", .min_neighbors = 0});
  const io::DecodedImage image = io::decode_picture(test::source_file("test/data/codec/face.ppm"),
                                                    {.keep_color = true, .planes = InputSpec::luma_chroma});

  const engine::DetectionOptions options = {.min_neighbors = 0};
  ThreadPool pool(1);
  const engine::Detector program(
      engine::DetectorConfig::make(std::array{model::load_model(path)}, nullptr, options), options,
      {search::DeviceChoice::parse("reference")}, pool);
  const auto from_color = detections(detector, pixels_of(image.color.view(), PixelFormat::rgb));
  CHECK(from_color == program.detect(image.get_planes()));
  CHECK(from_color != detections(detector, pixels_of(image.gray.view())));
}

TEST_CASE("library: OpenCL finds the same boxes", "[api][opencl]") {
  const std::string name = test::opencl_context()->device().name;
  const Detector detector(Cascade::bundled("face"), {.device = "opencl", .pyramid = Pyramid::none});
  CHECK(detector.device() == name);
  CHECK(detections(detector) == expected("face", {.pyramid = detect::search::Pyramid::none}));
}

TEST_CASE("library: every pixel format gives the same candidates", "[api]") {
  const Detector detector(Cascade::bundled("face"), {.min_neighbors = 0});
  const Image photo = io::decode_picture(test::source_file("data/astronaut.png"), {.keep_color = true}).color;
  const ImageView rgb = photo.view().crop(kPortrait);
  const auto check = [&](PixelFormat format, const std::vector<int>& order) {
    std::vector<uint8_t> bytes;
    for (int y = 0; y < rgb.size.height; ++y) {
      for (int x = 0; x < rgb.size.width; ++x) {
        for (const int channel : order) bytes.push_back(rgb.row(y)[x * rgb.channels + channel]);
      }
    }
    CHECK(detections(detector, {bytes.data(), rgb.size.width, rgb.size.height, 0, format}) ==
          detections(detector));
  };
  check(PixelFormat::rgb, {0, 1, 2});
  check(PixelFormat::bgr, {2, 1, 0});
  check(PixelFormat::rgba, {0, 1, 2, 1});
  check(PixelFormat::bgra, {2, 1, 0, 1});
}

TEST_CASE("library: a detector's memory gives the same boxes, and outlives it", "[api][opencl]") {
  test::opencl_context();
  std::mt19937 random(3);
  const Image frame = test::random_picture(random, {1024, 800});
  const Cascade cascade = Cascade::bundled("face_lbp");
  Image copy;
  {
    const Detector detector(cascade, {.device = "opencl", .min_neighbors = 0, .min_size = {60, 60}});
    copy = Image::copy_of(frame.view(), [&](size_t bytes) { return detector.allocate(bytes); });
    const std::vector<postprocess::Detection> found = detections(detector, pixels_of(copy.view()));
    CHECK_FALSE(found.empty());
    CHECK(found == detections(Detector(cascade, {.device = "cpu", .min_neighbors = 0, .min_size = {60, 60}}),
                              pixels_of(frame.view())));
  }
  CHECK(copy == frame);
}

TEST_CASE("library: cascades come by name, from a file or from text", "[api]") {
  const Cascade file = Cascade::from_file(test::source_file("cascades/haarcascade_frontalface_alt.xml"));
  const Cascade text = Cascade::from_xml(model::find_bundled("face")->content(), "mine");
  CHECK(file.label() == "haarcascade_frontalface_alt");
  CHECK(Cascade::bundled("haarcascade_fullbody").window().height == 28);
  const std::vector<postprocess::Detection> both = detections(Detector({file, text}));
  REQUIRE(both.size() == 2);
  CHECK(both[0].box == expected("face", {})[0].box);
  CHECK(both[1].box == both[0].box);
  CHECK(both[1].label == "mine");

  CHECK(error_of([] { Cascade::bundled("nose hair"); }) == ErrorCode::bad_cascade);
  CHECK(error_of([] { Cascade::from_file("face"); }) == ErrorCode::bad_cascade);
  CHECK(error_of([] { Cascade::from_xml("<opencv_storage>", "cut"); }) == ErrorCode::bad_cascade);
  CHECK(error_of([] { Cascade::from_xml({}, "empty"); }) == ErrorCode::bad_cascade);
}

TEST_CASE("library: failures have their codes", "[api]") {
  const Cascade lbp = Cascade::bundled("face_lbp");
  const auto failure = [&](const Options& options, const Pixels& pixels = pixels_of(portrait())) {
    return error_of([&] { Detector(lbp, options).find(pixels); });
  };
  CHECK_FALSE(failure({}));
  for (const Options& options : std::vector<Options>{{.device = "abacus"},
                                                     {.threads = -1},
                                                     {.pyramid = Pyramid::none},
                                                     {.pyramid = Pyramid{7}},
                                                     {.scale_factor = 1},
                                                     {.min_size = {-1, 5}},
                                                     {.region = Rect{5, 5, INT32_MAX, 5}},
                                                     {.max_candidates = 0}})
    CHECK(failure(options) == ErrorCode::bad_argument);
  const uint8_t* data = portrait().data;
  for (const Pixels& pixels : std::vector<Pixels>{{nullptr, 5, 5},
                                                  {data, 0, 5},
                                                  {data, 5, -5},
                                                  {data, 5, 5, -5},
                                                  {data, 5, 5, 14, PixelFormat::bgr},
                                                  {data, 5, 5, 0, PixelFormat{-1}}})
    CHECK(failure({}, pixels) == ErrorCode::bad_argument);
  CHECK(error_of([] { const Detector none(std::vector<Cascade>{}); }) == ErrorCode::bad_argument);
  CHECK(failure({.device = "opencl:999"}) == ErrorCode::no_device);
  CHECK(failure({.region = Rect{900, 0, 50, 50}}) == ErrorCode::bad_region);
  CHECK(failure({.max_candidates = 1}) == ErrorCode::too_many_candidates);
  const std::vector<uint8_t> line(1 << 24);
  CHECK(failure({}, {line.data(), 1 << 24, 1}) == ErrorCode::too_large);
}

TEST_CASE("library: threads share a detector", "[api]") {
  const Detector detector(Cascade::bundled("face"));
  const Pixels pixels = pixels_of(portrait());
  const std::vector<postprocess::Detection> right = expected("face", {});
  std::array<std::future<std::vector<postprocess::Detection>>, 6> threads;
  for (auto& thread : threads)
    thread = std::async(std::launch::async, [=] { return detections(detector, pixels); });
  for (auto& thread : threads) CHECK(thread.get() == right);
}

}  // namespace
}  // namespace detect::v1
