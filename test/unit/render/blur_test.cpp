#include "core/render/blur.hpp"

#include "core/backends/reference/reference_backend.hpp"
#include "core/io/image/decode.hpp"
#include "core/operators/resize.hpp"
#include "engine/detector.hpp"
#include "test/unit/render/support.hpp"

namespace detect::test {
namespace {

Image blurred(const Image& image, const std::vector<postprocess::Detection>& boxes, double pad_percent,
              render::BlurStyle style) {
  Image copy = Image::copy_of(image.view());
  render::blur_regions(copy.view(), render::compute_blur_regions(boxes, pad_percent), style);
  return copy;
}

/// The mean difference between neighbours in a row, in the last channel.
double roughness(ImageView image) {
  double sum = 0;
  for (int y = 0; y < image.size.height; ++y) {
    const uint8_t* last = image.row(y) + image.channels - 1;
    for (int x = 1; x < image.size.width; ++x)
      sum += std::abs(last[x * image.channels] - last[(x - 1) * image.channels]);
  }
  return sum / image.size.area();
}

TEST_CASE("a blur takes the detail out of the padded box, and changes nothing else", "[pictures]") {
  const render::BlurStyle style =
      GENERATE(render::BlurStyle::gaussian, render::BlurStyle::mosaic, render::BlurStyle::solid);
  std::mt19937 random(1);
  const Image image = noise_image(random, {120, 90}, GENERATE(1, 3, 4));
  const auto check = [&](const Rect& box, double pad_percent, const Rect& padded) {
    const Image result = blurred(image, {{box}}, pad_percent, style);
    CHECK(changed_part(image, result) == padded);
    CHECK(roughness(result.view().crop(padded)) < 5);
  };
  check({30, 20, 52, 40}, 20, {20, 12, 72, 56});
  check({100, -10, 40, 40}, 10, {96, 0, 24, 34});
  check({9, 9, 3, 3}, 0, {9, 9, 3, 3});
  check({9, 9, 3, 3}, 1e300, whole(image.size()));
  check(kHugeBox, 20, whole(image.size()));
  CHECK(blurred(image, stray_boxes(), 20, style) == image);
}

TEST_CASE("a blurred face is not found again, and looks the same at any size", "[pictures]") {
  const render::BlurStyle style =
      GENERATE(render::BlurStyle::gaussian, render::BlurStyle::mosaic, render::BlurStyle::solid);
  const io::DecodedImage photo = io::decode_picture(source_file("data/astronaut.png"));
  const Image small = Image::copy_of(photo.gray.view().crop({125, 15, 200, 200}));
  const engine::DetectorConfig recipe =
      engine::DetectorConfig::make(std::array{model::load_model("face")}, nullptr, {});
  const std::unique_ptr<search::Backend> backend = reference::make_reference_backend({recipe.models});
  const engine::Detector finder(recipe, {}, *backend);
  const std::vector<postprocess::Detection> faces = finder.detect(small.view());
  REQUIRE(faces.size() == 1);
  CHECK(finder.detect(blurred(small, faces, 20, style).view()).empty());

  const Image hidden = blurred(small, faces, 0, style);
  CHECK(finder.detect(hidden.view()).empty());
  const Rect& box = faces[0].box;
  Image large({1800, 1800});
  operators::resize(small.view(), large.view(), {operators::Interpolation::nearest});
  large = blurred(large, {{{9 * box.x, 9 * box.y, 9 * box.width, 9 * box.height}}}, 0, style);
  double difference = 0;
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x)
      difference += std::abs(hidden.row(y)[x] - large.row(9 * y + 4)[9 * x + 4]);
  }
  CHECK(difference / box.size().area() < 6);
}

}  // namespace
}  // namespace detect::test
