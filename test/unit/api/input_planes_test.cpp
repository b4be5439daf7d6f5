#include "api/input_planes.hpp"

#include "core/image/chroma.hpp"
#include "core/image/gray.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

TEST_CASE("input planes: gray rows are borrowed, and have no chroma", "[api][chroma]") {
  const Image gray({7, 5});
  const InputPlanes planes({gray.row(0), {6, 5}, 1, 7}, InputSpec::luma_chroma);
  CHECK(planes.view() == InputImage(gray.view().crop({0, 0, 6, 5})));
}

TEST_CASE("input planes: every color layout gives the planes of its RGB pixels", "[api][chroma]") {
  constexpr Size kSize = {7, 5};
  const int channel_count = GENERATE(3, 4);
  const bool is_bgr = GENERATE(false, true);
  const bool is_bottom_up = GENERATE(false, true);
  std::mt19937 random(1);
  Image rgb(kSize, 3);
  Image source(kSize, channel_count);
  for (uint8_t& sample : source.bytes()) sample = random();
  const StridedPixels pixels = {.data = source.row(is_bottom_up ? kSize.height - 1 : 0),
                                .size = kSize,
                                .channels = channel_count,
                                .row_step = source.view().stride * (is_bottom_up ? -1 : 1),
                                .pixel_step = channel_count,
                                .is_bgr = is_bgr};
  for (int y = 0; y < kSize.height; ++y) {
    for (int i = 0; i < 3 * kSize.width; ++i)
      rgb.row(y)[i] = pixels.data[y * pixels.row_step + i / 3 * channel_count + (is_bgr ? 2 - i % 3 : i % 3)];
  }
  Image cb(get_chroma_size(kSize));
  Image cr(get_chroma_size(kSize));
  convert_to_chroma(rgb.view(), cb.view(), cr.view());

  const InputPlanes planes(pixels, InputSpec::luma_chroma);
  CHECK(Image::copy_of(planes.view().luma) == to_gray(rgb.view()));
  CHECK(Image::copy_of(planes.view().cb) == cb);
  CHECK(Image::copy_of(planes.view().cr) == cr);
  CHECK_FALSE(InputPlanes(pixels, InputSpec::luma).view().has_chroma());
}

}  // namespace
}  // namespace detect::test
