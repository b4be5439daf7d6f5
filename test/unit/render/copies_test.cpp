#include <algorithm>

#include "core/render/copies.hpp"

#include "core/io/image/encode.hpp"
#include "test/unit/render/support.hpp"

namespace detect::test {
namespace {

io::DecodedImage picture_in(const std::string& file) {
  io::InputStream input = io::InputStream::from_memory(file);
  return io::decode_picture(input, {.keep_color = true, .keep_depth = true});
}

/// Gray 100 on the left, and on the right noise that has been erased.
std::string half_erased(unsigned seed) {
  std::mt19937 random(seed);
  Image image = noise_image(random, {64, 64}, 4);
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x) {
      if (x < 30) std::fill_n(image.row(y) + 4 * x, 3, 100);
      image.row(y)[4 * x + 3] = x < 30 ? 255 : 0;
    }
  }
  return io::encode_png(image.view());
}

TEST_CASE("no copy depends on the colours under full transparency", "[pictures]") {
  const ImageFormat format = GENERATE(ImageFormat::png, ImageFormat::jpeg);
  const std::vector<postprocess::Detection> boxes = {{{16, 16, 32, 32}}};
  const auto copies = [&](unsigned seed) {
    io::DecodedImage picture = picture_in(half_erased(seed));
    return std::vector{render::drawn_copy(picture, boxes, format),
                       render::cropped_copy(picture, boxes[0], {}, format),
                       render::cropped_copy(picture, boxes[0], {0, Size{11, 11}}, format),
                       render::cropped_copy(picture, boxes[0], {0, Size{77, 77}}, format),
                       render::blurred_copy(picture, render::compute_blur_regions(boxes, 0),
                                            render::BlurStyle::gaussian, format)};
  };
  CHECK(copies(1) == copies(2));
}

TEST_CASE("a blur smears alpha too, and a JPEG lies on white", "[pictures]") {
  io::DecodedImage picture = picture_in(half_erased(1));
  CHECK(picture_in(render::drawn_copy(picture, std::span<const postprocess::Detection>(), ImageFormat::jpeg))
            .gray.row(5)[60] == 255);

  const std::vector<postprocess::Detection> boxes = {{{0, 0, 64, 64}}};
  const Image copy = picture_in(render::blurred_copy(picture, render::compute_blur_regions(boxes, 0),
                                                     render::BlurStyle::gaussian, ImageFormat::png))
                         .color;
  for (int x = 1; x < 50; ++x) {
    const uint8_t* pixel = copy.row(32) + 4 * x;
    CHECK(pixel[0] == 100);
    CHECK(std::abs(pixel[3] - pixel[-1]) < 12);
  }
}

TEST_CASE("a transparent picture is copied as PNG, whatever it came as", "[pictures]") {
  io::DecodedImage picture = picture_in(half_erased(1));
  picture.format = ImageFormat::webp;
  CHECK(render::copy_format(picture) == ImageFormat::png);
  std::ranges::fill(picture.color.bytes(), 255);
  CHECK(render::copy_format(picture) == ImageFormat::jpeg);
}

TEST_CASE("every copy of a 16-bit picture has 16 bits, and a blur hides them all", "[pictures]") {
  std::mt19937 random(3);
  Image16 source({64, 64}, GENERATE(1, 3));
  for (uint16_t& sample : source.samples()) sample = 0x4000 + random_int(random, 0, 255);
  io::DecodedImage picture = picture_in(io::encode_png(source.view()));
  const std::vector<postprocess::Detection> boxes = {{{0, 0, 32, 32}}};
  constexpr ImageFormat kPng = ImageFormat::png;

  CHECK(picture_in(render::drawn_copy(picture, boxes, kPng)).deep.samples().back() ==
        source.samples().back());
  CHECK(picture_in(render::cropped_copy(picture, boxes[0], {}, kPng)).deep ==
        Image16::copy_of(source.view().crop(boxes[0].box)));
  CHECK(std::abs(picture_in(render::cropped_copy(picture, boxes[0], {0, Size{2, 2}}, kPng)).deep.row(0)[0] -
                 0x4080) < 30);

  const Image16 hidden = picture_in(render::blurred_copy(picture, render::compute_blur_regions(boxes, 0),
                                                         render::BlurStyle::gaussian, kPng))
                             .deep;
  CHECK(std::ranges::equal(hidden.samples().last(999), source.samples().last(999)));
  for (int x = 0; x < 32; ++x) CHECK(std::abs(hidden.row(16)[x * hidden.channels()] - 0x4080) < 30);
}

}  // namespace
}  // namespace detect::test
