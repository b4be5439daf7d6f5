// Whole files: their pixels, orientation, formats, and the way back into a file.
#include <algorithm>
#include <future>

#include "core/image/gray.hpp"
#include "core/image/orientation.hpp"
#include "core/io/image/encode.hpp"
#include "test/unit/io/image/support.hpp"

using namespace detect;
using namespace detect::test;
using namespace std::string_literals;

namespace {

Image image_of(Size size, int channels, const Bytes& bytes) {
  Image image(size, channels);
  std::copy(bytes.begin(), bytes.end(), image.bytes().begin());
  return image;
}

struct Sample {
  const char* name;
  ImageFormat format;
  float tolerance = 0;  ///< Of the mean difference in gray from the original; lossy formats have one.
  int orientation = 1;
};

const Sample samples[] = {
    {"face.jpg", ImageFormat::jpeg, 4},      {"rgb.jpg", ImageFormat::jpeg, 4},
    {"cmyk.jpg", ImageFormat::jpeg, 4},      {"exif6.jpg", ImageFormat::jpeg, 4, 6},
    {"interlaced16.png", ImageFormat::png},  {"exif6.png", ImageFormat::png, 0, 6},
    {"palette.gif", ImageFormat::gif, 4},    {"face.bmp", ImageFormat::bmp},
    {"face.tga", ImageFormat::tga},
#ifdef DETECT_WEBP
    {"face.webp", ImageFormat::webp},        {"animated.webp", ImageFormat::webp},
    {"exif6.webp", ImageFormat::webp, 0, 6},
#endif
#ifdef DETECT_TIFF
    {"face.tif", ImageFormat::tiff},         {"tiled.tif", ImageFormat::tiff},
    {"alpha.tif", ImageFormat::tiff},        {"exif6.tif", ImageFormat::tiff, 0, 6},
#endif
#ifdef DETECT_HEIF
    {"face.avif", ImageFormat::avif},        {"transposed.avif", ImageFormat::avif, 0, 5},
#endif
#ifdef DETECT_JXL
    {"face.jxl", ImageFormat::jxl, 4},       {"animated.jxl", ImageFormat::jxl},
    {"exif6.jxl", ImageFormat::jxl, 4, 6},
#endif
};

}  // namespace

TEST_CASE("gray follows OpenCV's formula and ignores alpha", "[codec]") {
  CHECK(bytes_of(to_gray(image_of({2, 1}, 3, {200, 100, 50, 255, 255, 255}).view())) == Bytes{124, 255});
  CHECK(bytes_of(to_gray(image_of({2, 1}, 4, {200, 100, 50, 0, 0, 0, 255, 9}).view())) == Bytes{124, 29});
  CHECK(bytes_of(to_gray(image_of({2, 2}, 1, {1, 2, 3, 4}).view().crop({1, 0, 1, 2}))) == Bytes{2, 4});
}

TEST_CASE("equalizing spreads the histogram and leaves a flat image alone", "[codec]") {
  CHECK(bytes_of(equalize(image_of({3, 2}, 1, {10, 10, 20, 30, 30, 40}).view())) ==
        Bytes{0, 0, 64, 191, 191, 255});
  CHECK(bytes_of(equalize(image_of({2, 1}, 1, {77, 77}).view())) == Bytes{77, 77});
}

TEST_CASE("each Exif orientation turns the pixels its own way", "[codec]") {
  const Image stored = image_of({3, 2}, 1, {1, 2, 3, 4, 5, 6});
  const Bytes shown[] = {{1, 2, 3, 4, 5, 6}, {3, 2, 1, 6, 5, 4}, {6, 5, 4, 3, 2, 1}, {4, 5, 6, 1, 2, 3},
                         {1, 4, 2, 5, 3, 6}, {4, 1, 5, 2, 6, 3}, {6, 3, 5, 2, 4, 1}, {3, 6, 2, 5, 1, 4}};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const Image turned = upright(stored.view(), orientation);
    CHECK(turned.width() == (orientation < 5 ? 3 : 2));
    CHECK(bytes_of(turned) == shown[orientation - 1]);
  }

  std::mt19937 random(1);
  const Image across_tiles = noise_image(random, {129, 65}, 3);
  const Image turned = upright(across_tiles.view(), 6);
  CHECK(turned.row(128)[2] == across_tiles.row(64)[128 * 3 + 2]);
  CHECK(upright(turned.view(), 8) == across_tiles);
}

TEST_CASE("every format gives the upright picture", "[codec]") {
  const io::DecodedImage original = decode(fixture("face.ppm"));
  REQUIRE(original.gray.size() == Size{45, 38});
  for (const Sample& sample : samples) {
    CAPTURE(sample.name);
    std::vector<size_t> reserved;
    const auto reserve = [&](size_t bytes) { reserved.push_back(bytes); };
    const io::DecodedImage picture = decode(fixture(sample.name), {.keep_color = true, .reserve = reserve});
    CHECK(picture.format == sample.format);
    CHECK(picture.orientation == sample.orientation);
    CHECK(picture.warnings == Lines(std::string_view(sample.name).starts_with("animated"),
                                    "only the first page or frame was read"));
    CHECK(mean_difference(picture.gray, original.gray) <= sample.tolerance);
    CHECK(mean_difference(to_gray(picture.color.view()), original.gray) <= sample.tolerance);
    REQUIRE(reserved.size() == 1);
    CHECK(reserved[0] >= picture.gray.bytes().size() + picture.color.bytes().size());

    const io::DecodedImage gray_only = io::decode_picture(source_file("test/data/codec") / sample.name);
    CHECK(gray_only.gray == picture.gray);
    CHECK(gray_only.color.size().empty());

    CHECK(error_of(fixture(sample.name), {.max_pixels = 45 * 38}) == "no error");
    CHECK_THAT(error_of(fixture(sample.name), {.max_pixels = 45 * 38 - 1}),
               ContainsSubstring("too_large: the picture has ") &&
                   ContainsSubstring(" pixels, more than the limit of 1709; raise --max-pixels to read it"));
  }
}

#ifdef DETECT_HEIF
TEST_CASE("a HEIC file is not rotated by its Exif tag", "[codec]") {
  const io::DecodedImage image = decode(fixture(GENERATE("exif6.heic", "exif-only6.heic")));
  CHECK(image.format == ImageFormat::heic);
  CHECK(image.orientation == 1);
  REQUIRE(image.gray.size() == Size{38, 45});
  CHECK(mean_difference(upright(image.gray.view(), 6), decode(fixture("face.ppm")).gray) <= 4);
}
#endif

TEST_CASE("decoding on several threads gives the same pixels", "[codec]") {
  const auto decode_all = [] {
    std::vector<Image> grays;
    for (const Sample& sample : samples) grays.push_back(decode(fixture(sample.name)).gray);
    return grays;
  };
  std::vector<std::future<std::vector<Image>>> runs(4);
  for (auto& run : runs) run = std::async(std::launch::async, decode_all);
  const std::vector<Image> expected = decode_all();
  for (auto& run : runs) CHECK(run.get() == expected);
}

TEST_CASE("the coding of a JPEG does not change its pixels", "[codec]") {
  const std::string plain = fixture("face.jpg");
  std::string without_tables = plain;
  const size_t tables = plain.find("\xFF\xC4");
  without_tables.erase(tables, plain.find("\xFF\xDA") - tables);
  const std::string long_comment = "\xFF\xD8\xFF\xFE\xFF\xFF" + std::string(0xFFFD, 'c') + plain.substr(2);

  for (const std::string& file :
       {fixture("progressive.jpg"), fixture("arithmetic.jpg"), fixture("restarts.jpg"), without_tables,
        long_comment, plain + fixture("exif6.jpg")}) {
    const io::DecodedImage picture = decode(file);
    CHECK(picture.color == decode(plain).color);
    CHECK(picture.warnings.empty());
  }
}

TEST_CASE("a JPEG's gray is its luma, or on request the gray of its colours", "[codec]") {
  const std::string file = read_file(source_file("data/grace_hopper.jpg")).value();
  const io::DecodedImage luma = decode(file);
  const io::DecodedImage from_color = decode(file, {.gray_from_color = true, .keep_color = true});
  CHECK(from_color.color == luma.color);
  CHECK(from_color.gray == to_gray(luma.color.view()));
  CHECK(from_color.gray == decode(file, {.gray_from_color = true}).gray);
  CHECK(from_color.gray != luma.gray);

  size_t reserved = 0;
  decode(file, {.gray_from_color = true, .reserve = [&](size_t bytes) { reserved = bytes; }});
  CHECK(reserved == luma.gray.bytes().size());
}

TEST_CASE("palettes give the same pixels in every format", "[codec]") {
  const Image expected = decode(fixture("palette.png")).gray;
  for (const char* name : {"palette.gif", "runs.bmp", "os2.bmp"}) {
    CAPTURE(name);
    CHECK(decode(fixture(name)).gray == expected);
  }
}

TEST_CASE("BMP rows may go downwards, follow a gap, or be runs of four bits", "[codec]") {
  const std::string file = fixture("face.bmp");
  const Image face = decode(file).gray;
  CHECK(decode(patched(file, 22, {256 - 38, 255, 255, 255})).gray == upright(face.view(), 4));
  CHECK(decode(patched(file, 10, {57}).insert(54, "gap")).gray == face);

  std::string runs = patched(file.substr(0, 54), 18, {5, 0, 0, 0, 2, 0, 0, 0, 1, 0, 4, 0, 2});
  runs = patched(runs, 10, {66}) + text_of({10, 10, 10, 0, 20, 20, 20, 0, 30, 30, 30, 0});
  runs += text_of({5, 0x12, 0, 0, /* a leap */ 0, 2, 2, 0, /* three pixels */ 0, 3, 0x21, 0x20, 0, 1});
  CHECK(bytes_of(decode(runs).gray) == Bytes{10, 10, 30, 20, 30, 20, 30, 20, 30, 20});
}

TEST_CASE("TGA rows may go leftwards", "[codec]") {
  const std::string file = fixture("face.tga");
  CHECK(decode(patched(file, 17, {file[17] | 0x10})).gray == upright(decode(file).gray.view(), 2));
}

TEST_CASE("a PSD gives its merged picture", "[codec]") {
  const std::string header =
      "8BPS" + text_of({0, 1, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 1, 0, 0, 0, 2, 0, 8, 0, 3});
  const std::string file = header + std::string(14, '\0') + text_of({200, 0, 100, 0, 50, 255});
  CHECK(bytes_of(decode(file).gray) == Bytes{124, 29});
  CHECK(error_of(file.substr(0, file.size() - 1)) == "corrupt: the PSD data ends before the picture does");
  CHECK(error_of(patched(file, 25, {4})) ==
        "unsupported: PSD is supported only as 8-bit RGB; export it as PNG or JPEG");
}

TEST_CASE("PNM is read as text and binary, at any maximum", "[codec]") {
  const auto gray = [](const std::string& file) { return bytes_of(decode(file).gray); };
  CHECK(gray("P1 3 2\n010\n1 1 0") == Bytes{255, 0, 255, 0, 0, 255});
  CHECK(gray("P2#a\n2#b\r 2 51\n0 1 #c\n 50 51") == Bytes{0, 5, 250, 255});
  CHECK(gray("P3 1 1 255 200 100 50\n") == Bytes{124});
  CHECK(gray("P4 9 1\n\xA0\x80") == Bytes{0, 255, 0, 255, 255, 255, 255, 255, 0});
  CHECK(gray("P5 3 1 255\n\n# ") == Bytes{10, 35, 32});
  CHECK(gray("P5 2 1 255\r\nab") == Bytes{97, 98});
  CHECK(gray("P5 2 1 255\r\na") == Bytes{10, 97});
  CHECK(gray("P5 2 1 1023\n\x02\x00\x03\xFF"s) == Bytes{128, 255});
  CHECK(gray("P5 1 1 65535\n\x82\xFF") == Bytes{0x82});
  CHECK(gray("P5 1 1 65535\n\x0A\xBC") == Bytes{0xAB});  // It uses 12 bits.
  CHECK(gray("P6 1 1 255#c\n\xC8\x64\x32") == Bytes{124});

  const io::DecodedImage pam =
      decode("P7\nWIDTH 1\nHEIGHT 1\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\nab");
  CHECK(bytes_of(pam.gray) == Bytes{97});
  CHECK(bytes_of(pam.color) == Bytes{97, 97, 97, 98});
}

TEST_CASE("pictures are told by extension and by first bytes", "[codec]") {
  for (const char* name : {"a.jpg", "b/IMG.JPEG", "c.HeIc", "d.tar.png", "e.y4m", "f.jxl"})
    CHECK(has_image_extension(name));
  for (const char* name : {"jpg", "a.jpg.txt", "b.mp4", "c.png/d", ""})
    CHECK_FALSE(has_image_extension(name));
  for (const Sample& sample : samples) CHECK(looks_like_image(fixture(sample.name).substr(0, 32)));
  CHECK(looks_like_image("qoif is a format that we only know of"));
  for (const char* text :
       {"", "<?xml version=\"1.0\"?>", "%PDF-1.7", "P2P is no picture", "BMW is a maker of cars"}) {
    CHECK_FALSE(looks_like_image(text));
  }
}

TEST_CASE("written pictures read back", "[codec]") {
  std::mt19937 random(2);
  for (const int channels : {1, 3, 4}) {
    CAPTURE(channels);
    const Image noise = noise_image(random, {400, 300}, channels);
    const ImageView part = noise.view().crop({3, 2, 391, 277});
    CHECK(decode(io::encode_png(part)).color == Image::copy_of(part));

    const io::DecodedImage jpeg = decode(io::encode_jpeg(part));
    CHECK(jpeg.color.channels() == std::min(channels, 3));
    if (channels < 4) CHECK(mean_difference(jpeg.gray, to_gray(part)) < 2);
  }
  const Image face = decode(fixture("face.ppm")).color;
  CHECK(mean_difference(decode(io::encode_jpeg(face.view())).color, face) < 3);

  const Image too_wide = noise_image(random, {65501, 1});
  CHECK(error_from([&] { io::encode_jpeg(too_wide.view()); }) ==
        "too_large: cannot write the picture as JPEG: Maximum supported image dimension is 65500 pixels");
}
