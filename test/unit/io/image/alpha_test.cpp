// What is transparent, and what the search sees of it.
#include "core/image/bytes.hpp"
#include "core/image/orientation.hpp"
#include "test/unit/io/image/support.hpp"

using namespace detect;
using namespace detect::test;
using namespace std::string_literals;

#ifdef DETECT_HEIF
TEST_CASE("alpha is cropped and turned with the colours", "[codec]") {
  const io::DecodedImage plain = decode(fixture("erased.avif"));
  for (const char* name : {"erased-turned.avif", "erased-turned10.avif"}) {
    CAPTURE(name);
    const io::DecodedImage turned = decode(fixture(name));
    CHECK(turned.orientation == 5);
    CHECK(mean_difference(turned.color, upright(plain.color.view().crop({4, 2, 40, 30}), 5)) < 4);
  }
  // Here the alpha's item has a crop too.
  CHECK(mean_difference(decode(fixture("erased.heic")).color, plain.color) < 6);
}

TEST_CASE("alpha of another size is refused", "[codec]") {
  // The alpha's item is given the colours' second property in place of their size.
  const std::string file = fixture("erased.avif");
  const std::string other = patched(file, file.find("\0\2\4\1"s, file.find("ipma")) + 3, {2});
  CHECK_FALSE(error_of(other) == "no error");  // Later versions of libheif refuse it in their own words.
}
#endif

TEST_CASE("a picture that is drawn by its alpha alone is searched as it looks", "[codec]") {
  const auto seen = [](const Bytes& pixels) {
    const std::string header =
        "P7\nWIDTH 3\nHEIGHT 1\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n";
    return bytes_of(decode(header + text_of(pixels), {}).gray);
  };
  CHECK(seen({0, 0, 0, 55, 0, 255}) == Bytes{255, 200, 0});
  CHECK(seen({0, 0, 255, 55, 255, 255}) == Bytes{0, 55, 255});
  CHECK(seen({9, 0, 90, 55, 0, 255}) == Bytes{9, 90, 0});
  CHECK(seen({9, 55, 9, 55, 9, 55}) == Bytes{9, 9, 9});
}

TEST_CASE("a PSD's saved selection is no transparency", "[codec]") {
  const auto pixel = [](int layers, const Bytes& data) {
    const std::string header =
        "8BPS" + text_of({0, 1, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 1, 0, 0, 0, 1, 0, 8, 0, 3});
    return bytes_of(decode(header + big_endian_bytes(0, 8) + big_endian_bytes(6, 4) + big_endian_bytes(2, 4) +
                           big_endian_bytes(layers, 2) + text_of(data))
                        .color);
  };
  for (const Bytes& data :
       {Bytes{0, 0, 10, 20, 30, 0}, Bytes{0, 1, 0, 2, 0, 2, 0, 2, 0, 2, 0, 10, 0, 20, 0, 30, 0, 0}}) {
    CHECK(pixel(1, data) == Bytes{10, 20, 30, 255});
    CHECK(pixel(-1, data) == Bytes{10, 20, 30, 0});
  }
}
