// Files that are cut, damaged, too large, or no pictures of ours.
#include <format>

#include "core/io/image/encode.hpp"
#include "test/unit/io/image/support.hpp"

using namespace detect;
using namespace detect::test;
using namespace std::string_literals;

namespace {

using Warnings = std::vector<std::string>;

std::vector<std::string> readable_fixtures() {
  return {
      "face.jpg",    "progressive.jpg", "restarts.jpg", "cmyk.jpg", "interlaced16.png", "exif6.png",
      "palette.gif", "face.bmp",        "runs.bmp",     "os2.bmp",  "face.tga",         "face.ppm",
#ifdef DETECT_WEBP
      "face.webp",   "animated.webp",
#endif
#ifdef DETECT_TIFF
      "face.tif",    "tiled.tif",
#endif
#ifdef DETECT_HEIF
      "face.avif",   "exif6.heic",
#endif
  };
}

std::string flipped(std::string file, size_t offset) {
  file.at(offset) ^= 0x55;
  return file;
}

std::string first_half(const std::string& name) {
  const std::string file = fixture(name);
  return file.substr(0, file.size() / 2);
}

std::string without_last(size_t count, const std::string& file) {
  return file.substr(0, file.size() - count);
}

/// The error for a file that must be refused before any memory is set aside for it.
std::string early_error_of(const std::string& file) {
  return error_of(file, {.reserve = [](size_t bytes) { FAIL("asked for " << bytes << " bytes"); }});
}

}  // namespace

TEST_CASE("wherever a file is cut, it is corrupt or its picture is whole", "[codec]") {
  for (const std::string& name : readable_fixtures()) {
    const std::string file = fixture(name);
    const Image whole_picture = decode(file).gray;
    for (size_t length = 24; length < file.size(); ++length) {
      CAPTURE(name, length);
      io::DecodedImage picture;
      const std::string error = error_from([&] { picture = decode(file.substr(0, length), {}); });
      if (error == "no error") {
        REQUIRE(picture.gray == whole_picture);
      } else {
        REQUIRE_THAT(error, ContainsSubstring("corrupt: "));
      }
    }
  }
}

TEST_CASE("a cut file is told where it ends", "[codec]") {
  const std::string progressive = fixture("progressive.jpg");
  const size_t last_scan = progressive.rfind("\xFF\xDA");
  CHECK(error_of(fixture("face.jpg").substr(0, 100)) == "corrupt: the JPEG data ends in its header");
  CHECK(error_of(without_last(300, fixture("face.jpg"))) == "corrupt: the JPEG data ends at row 16 of 38");
  CHECK(error_of(without_last(300, fixture("face.jpg")) + "\xFF\xD9") ==
        "corrupt: the JPEG data is damaged at row 16 of 38");
  CHECK(error_of(without_last(300, fixture("arithmetic.jpg"))) ==
        "corrupt: the JPEG data ends at row 16 of 38");
  CHECK(error_of(progressive.substr(0, last_scan)) == "corrupt: the JPEG data ends after scan 9");
  CHECK(error_of(progressive.substr(0, last_scan + 12)) ==
        "corrupt: the JPEG data ends at row 0 of 38 in scan 10");

  CHECK(error_of(fixture("exif6.png").substr(0, 20)) == "corrupt: the PNG data ends in its header");
  CHECK(error_of(first_half("exif6.png")) == "corrupt: the PNG data ends inside its IDAT chunk");
  CHECK(error_of(fixture("face.bmp").substr(0, 30)) == "corrupt: the BMP data ends in its header");
  CHECK(error_of(first_half("face.bmp")) == "corrupt: the BMP data is too short for 45x38 pixels");
  CHECK(error_of(without_last(10, fixture("runs.bmp"))) == "corrupt: the BMP data ends after 37 of 38 rows");
  CHECK(error_of(first_half("palette.gif")) == "corrupt: the GIF data ends before the picture does");
  CHECK(error_of(first_half("face.tga")) == "corrupt: the TGA data ends before the picture does");
#ifdef DETECT_WEBP
  CHECK(error_of(first_half("face.webp")) == "corrupt: the WebP data ends before the picture does");
#endif
#ifdef DETECT_TIFF
  CHECK(error_of(first_half("face.tif")) == "corrupt: the TIFF data ends before the picture does");
#endif
#ifdef DETECT_HEIF
  CHECK(error_of(first_half("face.avif")) == "corrupt: the AVIF data ends before the picture does");
#endif
}

TEST_CASE("zeros in place of a file's tail are corrupt, and after its end are harmless", "[codec]") {
  std::vector<std::string> names = {"face.jpg",  "progressive.jpg", "arithmetic.jpg", "restarts.jpg",
                                    "exif6.png", "palette.gif",     "runs.bmp"};
#ifdef DETECT_WEBP
  names.emplace_back("face.webp");
#endif
#ifdef DETECT_HEIF
  names.emplace_back("face.avif");
  names.emplace_back("pages.heic");
#endif
  for (const std::string& name : names) {
    const std::string file = fixture(name);
    for (const size_t zeros : {size_t{400}, file.size() / 3}) {
      CAPTURE(name, zeros);
      CHECK_THAT(error_of(without_last(zeros, file).append(zeros, '\0')), ContainsSubstring("corrupt: "));
    }
    CHECK(outcomes(file + std::string(100'000, '\0'), {}, true).front() == "45x38");
  }
  const std::string jpeg = fixture("face.jpg");
  CHECK(error_of(without_last(300, jpeg).append(100'000, '\0')) ==
        "corrupt: the JPEG data ends at row 16 of 38");
  CHECK(decode(without_last(2, jpeg).append(999, '\0')).warnings ==
        Warnings{"the JPEG end marker is missing, so the file may be cut"});
}

TEST_CASE("on request, a cut file gives what it has, with a warning", "[codec]") {
  std::vector<std::string> names = {"face.jpg",    "progressive.jpg",  "arithmetic.jpg", "restarts.jpg",
                                    "palette.png", "interlaced16.png", "palette.gif",    "face.bmp",
                                    "runs.bmp",    "face.tga",         "face.ppm"};
#ifdef DETECT_WEBP
  names.emplace_back("face.webp");
#endif
  for (const std::string& name : names) {
    const std::string file = fixture(name);
    const Image whole_picture = decode(file).gray;
    CHECK(decode(file, {.partial = true}).gray == whole_picture);
    CHECK(decode(file, {.partial = true}).warnings.empty());
    // BMP is stored from the bottom up.
    const Rect start = {0, name.ends_with(".bmp") ? 30 : 0, 45, 8};
    for (size_t length = file.size() * 3 / 4; length < file.size() - 30; length += 7) {
      CAPTURE(name, length);
      const io::DecodedImage part = decode(file.substr(0, length), {.partial = true});
      REQUIRE(part.warnings.size() == 1);
      REQUIRE(mean_difference(Image::copy_of(part.gray.view().crop(start)),
                              Image::copy_of(whole_picture.view().crop(start))) < 8);
    }
  }
  CHECK(outcomes(without_last(300, fixture("face.jpg")), {.partial = true}) ==
        Lines{"45x38 warning: the JPEG data ends at row 16 of 38; only what is there was read"});
  CHECK(error_of(fixture("face.jpg").substr(0, 100), {.partial = true}) ==
        "corrupt: the JPEG data ends in its header");
  CHECK(error_of("P5 9 9 255\nabc", {.partial = true}) == "corrupt: the PNM data ends at row 0 of 9");
}

TEST_CASE("a whole picture with a flaw has a warning", "[codec]") {
  const auto warnings = [](const std::string& flawed, const std::string& sound) {
    const io::DecodedImage picture = decode(flawed);
    CHECK(picture.gray == decode(sound).gray);
    return picture.warnings;
  };
  const std::string jpeg = fixture("face.jpg");
  for (const std::string& file : {jpeg, fixture("progressive.jpg"), fixture("arithmetic.jpg")}) {
    CHECK(warnings(without_last(2, file), file) ==
          Warnings{"the JPEG end marker is missing, so the file may be cut"});
  }
  CHECK(warnings(std::string(jpeg).insert(jpeg.find("\xFF\xDB"), "stray"), jpeg) ==
        Warnings{"the JPEG file has stray bytes before a marker"});
  CHECK(warnings(without_last(2, jpeg) + jpeg, jpeg) ==
        Warnings{"the JPEG file is damaged after its picture: Invalid JPEG file structure: two SOI markers"});

  const std::string png = fixture("exif6.png");
  CHECK(warnings(without_last(12, png), png) == Warnings{"the PNG end chunk is missing"});
  CHECK(warnings(flipped(png, png.find("pHYs") + 4), png) ==
        Warnings{"the PNG's pHYs chunk has a wrong checksum"});
  CHECK(warnings("P2 1 1 9 10", "P2 1 1 9 9") == Warnings{"the PNM file has samples above its maximum of 9"});
#ifdef DETECT_WEBP
  const std::string webp = fixture("exif6.webp");
  CHECK(decode(without_last(9, webp)).warnings == Warnings{"the WebP file is cut after its picture"});
#endif
}

TEST_CASE("no changed byte of a PNG goes unnoticed", "[codec]") {
  const std::string file = fixture("palette.png");
  for (size_t offset = 0; offset < file.size(); ++offset) {
    CAPTURE(offset);
    io::DecodedImage picture;
    const std::string error = error_from([&] { picture = decode(flipped(file, offset)); });
    REQUIRE((error != "no error" || !picture.warnings.empty()));
  }
  CHECK(error_of(flipped(file, file.find("tEXt") - 5)) ==
        "corrupt: the PNG's IDAT chunk has a wrong checksum");
  CHECK(error_of(flipped(file, 18)) == "corrupt: the PNG header is damaged");
}

TEST_CASE("a changed byte gives a picture or one of our errors", "[codec]") {
  for (const std::string& name : readable_fixtures()) {
    const std::string file = fixture(name);
    for (size_t offset = 0; offset < file.size(); offset += offset < 64 ? 1 : 37) {
      CAPTURE(name, offset);
      REQUIRE_NOTHROW(error_of(flipped(file, offset), {.keep_color = true, .max_pixels = 1'000'000}));
    }
  }
}

TEST_CASE("data that stops short inside a sound container is corrupt", "[codec]") {
  const std::string gif = fixture("palette.gif");
  const size_t frame = gif.find(",\0\0\0\0"s, 13 + 3 * 256);
  CHECK(error_of(patched(patched(gif, 8, {50}), frame + 7, {50})) ==
        "corrupt: the GIF data is damaged at row 38 of 50");

  const std::string jpeg = fixture("restarts.jpg");
  CHECK(error_of(patched(jpeg, jpeg.find("\xFF\xD0"), {0xFF, 0xD3})) ==
        "corrupt: the JPEG data is damaged at row 16 of 38");
}

TEST_CASE("a small file that claims a huge picture is refused from its header", "[codec]") {
  const Bytes big_15000 = {0x3A, 0x98, 0x3A, 0x98};
  const Bytes little_15000 = {0x98, 0x3A, 0x98, 0x3A};
  const auto too_short = [](const char* format) {
    return std::format("corrupt: the {} data is too short for 15000x15000 pixels", format);
  };
  for (const auto& [name, marker] :
       {std::pair{"face.jpg", "\xFF\xC0"}, {"progressive.jpg", "\xFF\xC2"}, {"arithmetic.jpg", "\xFF\xC9"}}) {
    const std::string file = fixture(name);
    CHECK(early_error_of(patched(file, file.find(marker) + 5, big_15000)) == too_short("JPEG"));
  }
  const std::string png_header = "\0\0\x3A\x98\0\0\x3A\x98\x08\x02\0\0\0\x51\x76\x5E\xF2"s;
  CHECK(early_error_of(fixture("exif6.png").replace(16, 17, png_header)) == too_short("PNG"));
  CHECK(early_error_of(patched(fixture("palette.gif"), 6, little_15000)) == too_short("GIF"));
  CHECK(early_error_of(patched(fixture("face.tga"), 12, little_15000)) == too_short("TGA"));
  CHECK(early_error_of(patched(fixture("os2.bmp"), 18, little_15000)) == too_short("BMP"));
  CHECK(early_error_of(patched(fixture("runs.bmp"), 18, {0x98, 0x3A, 0, 0, 0x98, 0x3A})) == too_short("BMP"));
  CHECK(early_error_of("P6 15000 15000 255\nabc") == too_short("PNM"));
  CHECK(early_error_of("YUV4MPEG2 W15000 H15000\nFRAME\nabc") == "corrupt: the Y4M data ends inside frame 0");
  CHECK(early_error_of("P5 20000000 1 255\n") ==
        "too_large: the picture has 20000000x1 pixels; a side can have 16777215");
  CHECK_THAT(early_error_of("P5 99999999999999999999 99999999999999999999 255\n"),
             ContainsSubstring("too_large: "));
}

TEST_CASE("a small picture cannot hide a lot of work", "[codec]") {
  Image blank({4000, 1000});
  std::fill(blank.bytes().begin(), blank.bytes().end(), 0);
  const std::string small_header = io::encode_png(blank.view().crop({0, 0, 8, 8})).substr(0, 33);
  size_t reserved = 0;
  decode(io::encode_png(blank.view()).replace(0, 33, small_header),
         {.reserve = [&](size_t bytes) { reserved = bytes; }});
  CHECK(reserved < 100'000);

  std::string jpeg = fixture("progressive.jpg");
  const size_t start = jpeg.find("\xFF\xDA");
  const std::string scan = jpeg.substr(start, jpeg.find("\xFF\xC4", start) - start);
  for (int i = 0; i < 200; ++i) jpeg.insert(start, scan);
  CHECK(error_of(jpeg) == "too_large: the JPEG file has more than 200 scans");
}

TEST_CASE("a lack of memory is too_large", "[codec]") {
  CHECK(error_of(fixture("face.jpg"), {.reserve = [](size_t) { throw std::bad_alloc(); }}) ==
        "too_large: there is not enough memory for this picture");
}

TEST_CASE("a bad PNM file is told what is wrong", "[codec]") {
  CHECK(error_of("P5 2 2") == "corrupt: the PNM data ends in its header");
  CHECK(error_of("P5 2 -2 255\n") == "corrupt: the PNM header is damaged");
  CHECK(error_of("P7\nWIDTH 1\nCOLOURS 3\n") == "corrupt: the PNM header is damaged");
  CHECK(error_of("P5 0 2 255\n") == "corrupt: the PNM header gives a size of 0x2");
  CHECK(error_of("P5 1 1 0\na") ==
        "corrupt: the PNM header gives a maximum of 0, which is not from 1 to 65535");
  CHECK(error_of("P5 2 2 255\nabc") == "corrupt: the PNM data is too short for 2x2 pixels");
  CHECK(error_of("P2 2 2 255\n1 2 3") == "corrupt: the PNM data ends at row 1 of 2");
  CHECK(error_of("P2 2 2 255\n1 x 3 4") == "corrupt: the PNM data is damaged at row 0 of 2");
  CHECK(error_of("P7\nWIDTH 1\nHEIGHT 1\nDEPTH 5\nMAXVAL 255\nENDHDR\nabcde") ==
        "unsupported: PAM is supported only as gray or RGB, with or without alpha; convert it to PNG");
}

TEST_CASE("other formats are named, with a remedy", "[codec]") {
  const std::string jpeg = fixture("face.jpg");
  const size_t frame = jpeg.find("\xFF\xC0");
  const std::string no_picture = ", and a picture is needed here";
  const std::pair<std::string, std::string> cases[] = {
      {"", "the file is empty; copy or download it again"},
      {"\n<!DOCTYPE HTML><svg>", "this is a web page (HTML), not an image; download the image itself"},
      {"<?xml version='1.0'?><svg>", "SVG is not supported; render it as PNG"},
      {"%PDF-1.7", "PDF is not supported; render its pages as PNG or JPEG"},
      {"\0\0\0\x0CjP  \r\n\x87\n"s, "JPEG 2000 is not supported; convert it to PNG or JPEG"},
      {patched(jpeg, frame + 4, {12}), "12-bit JPEG is not supported; convert it to PNG or an ordinary JPEG"},
      {patched(jpeg, frame + 1, {0xC5}),
       "lossless or hierarchical JPEG is not supported; convert it to PNG or an ordinary JPEG"},
      {"II*\0\x10\0\0\0CR\x02\0"s, "camera RAW (Canon CR2) is not supported; export it as JPEG or TIFF"},
      {"\0\0\0\020ftypisom\0\0\0\0"s, "this is a video (MP4)" + no_picture},
      {"\0\0\0\020ftypqt  \0\0\0\0"s, "this is a video (QuickTime)" + no_picture},
      {"\x1A\x45\xDF\xA3", "this is a video (Matroska or WebM)" + no_picture},
      {"RIFF....AVI LIST", "this is a video (AVI)" + no_picture},
      {"PK\x03\x04", "this is a ZIP archive; unpack it first"},
      {"version https://git-lfs.github.com/spec/v1",
       "this is a Git LFS pointer, not an image; run: git lfs pull"},
      {std::string(999, '\0'),
       "this is not an image in a known format; use JPEG, PNG, WebP, HEIC, AVIF, JPEG XL, TIFF, GIF, BMP, "
       "TGA or PNM"},
#ifdef DETECT_TIFF
      {"II*\0\x08\0\0\0\x01\0\x12\xC6\x01\0\x04\0\0\0\x01\x04\0\0\0\0\0\0"s,
       "camera RAW (DNG, NEF, ARW and the like) is not supported; export it as JPEG or TIFF"},
#else
      {fixture("face.tif"),
       "this build cannot read TIFF; build it with libtiff-dev installed, or convert the file to PNG or "
       "JPEG"},
#endif
  };
  for (const auto& [file, message] : cases) CHECK(early_error_of(file) == "unsupported: " + message);
}

#ifdef DETECT_JXL
TEST_CASE("zeros in place of a JPEG XL's end are damage, and zeros after it are not", "[codec]") {
  const std::string file = fixture("shaded.jxl");
  // With these lengths, libjxl 0.7 notices nothing.
  for (const size_t kept : {974, 1148, 1394}) {
    CAPTURE(kept);
    CHECK_THAT(error_of(file.substr(0, kept) + std::string(file.size() - kept, '\0')),
               ContainsSubstring("corrupt: "));
  }
  CHECK(error_of(file + std::string(999, '\0')) == "no error");
}
#endif
