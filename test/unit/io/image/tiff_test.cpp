// The kinds of TIFF pages, from files that are put together here.
#include <algorithm>
#include <cstring>
#include <map>

#include "core/image/bytes.hpp"
#include "test/unit/io/image/support.hpp"

#ifdef DETECT_TIFF

using namespace detect;
using namespace detect::test;
using namespace std::string_literals;

namespace {

enum TiffTag {
  subfile = 254,
  width = 256,
  height = 257,
  bits = 258,
  photometric = 262,
  strips = 273,
  samples_in_pixel = 277,
  strip_sizes = 279,
  planar = 284,
  tile_width = 322,
  tile_height = 323,
  tiles = 324,
  tile_sizes = 325,
  extras = 338,
  sample_format = 339,
  subsampling = 530,
  image_depth = 32997
};

struct TiffPage {
  std::map<int, Bytes> tags;
  std::vector<std::string> pieces;
};

/// Big-endian and uncompressed, with each directory before its pixels.
std::string tiff_of(std::vector<TiffPage> pages) {
  std::string file = "MM\0*\0\0\0\x08"s;
  for (TiffPage& page : pages) {
    const bool is_tiled = page.tags.contains(tile_width);
    page.tags.insert({{photometric, {1}}, {bits, {8}}, {height, {1}}});
    Bytes& offsets = page.tags[is_tiled ? tiles : strips];
    Bytes& sizes = page.tags[is_tiled ? tile_sizes : strip_sizes];
    const size_t after_directory = file.size() + 6 + 12 * page.tags.size();
    std::string rest;
    for (const std::string& piece : page.pieces) {
      offsets.push_back(static_cast<int>(after_directory + rest.size()));
      sizes.push_back(static_cast<int>(piece.size()));
      rest += piece;
    }
    file += big_endian_bytes(page.tags.size(), 2);
    for (const auto& [tag, values] : page.tags) {
      file += big_endian_bytes(tag, 2) + big_endian_bytes(4, 2) + big_endian_bytes(values.size(), 4);
      file += big_endian_bytes(values.size() == 1 ? values[0] : after_directory + rest.size(), 4);
      for (size_t i = 0; values.size() > 1 && i < values.size(); ++i) rest += big_endian_bytes(values[i], 4);
    }
    file += big_endian_bytes(&page == &pages.back() ? 0 : after_directory + rest.size(), 4) + rest;
  }
  return file;
}

io::DecodedImage tiff_row(int pixels, std::map<int, Bytes> tags, std::vector<std::string> pieces) {
  tags[width] = {pixels};
  return decode(tiff_of({{std::move(tags), std::move(pieces)}}), {.keep_color = true, .keep_depth = true});
}

std::string float_bytes(std::initializer_list<float> values) {
  std::string bytes;
  for (const float value : values) {
    uint32_t word = 0;
    std::memcpy(&word, &value, 4);
    bytes += big_endian_bytes(word, 4);
  }
  return bytes;
}

}  // namespace

TEST_CASE("TIFF samples of any size and kind span black to white", "[codec]") {
  const auto gray = [](int depth, int format, const std::string& three_samples) {
    return bytes_of(tiff_row(3, {{bits, {depth}}, {sample_format, {format}}}, {three_samples}).gray);
  };
  const Bytes ramp = {0, 128, 255};
  CHECK(gray(10, 1, "\x00\x20\x0F\xFC"s) == ramp);
  CHECK(gray(12, 1, "\x00\x08\x00\xFF\xF0"s) == ramp);
  CHECK(gray(14, 1, "\x00\x02\x00\x0F\xFF\xC0"s) == ramp);
  CHECK(gray(8, 2, "\x80\x00\x7F"s) == ramp);
  CHECK(gray(12, 2, "\x80\x00\x00\x7F\xF0"s) == ramp);
  CHECK(gray(16, 2, "\x80\x00\x00\x00\x7F\xFF"s) == ramp);
  CHECK(gray(16, 3, "\x00\x00\x38\x00\x3C\x00"s) == ramp);
  CHECK(gray(32, 3, float_bytes({0, 0.5, 1})) == ramp);
  CHECK(gray(32, 3, float_bytes({-50, 50.1, 150})) == ramp);
  CHECK(gray(32, 1, "\0\0\0\x0A\0\0\0\x14\0\0\0\x1E"s) == ramp);
  CHECK(bytes_of(tiff_row(5, {{bits, {32}}, {sample_format, {3}}}, {float_bytes({0.25, 0.25, 0.25, 0.25, 9})})
                     .gray) == Bytes{64, 64, 64, 64, 255});

  const Image16 deep = tiff_row(2, {{bits, {16}}, {photometric, {0}}}, {"\x12\x34\xFF\xFE"}).deep;
  CHECK(Bytes(deep.samples().begin(), deep.samples().end()) == Bytes{0xEDCB, 1});
}

TEST_CASE("TIFF tiles that the edge clips are not sheared", "[codec]") {
  // Gray and alpha of 16 bits, in tiles whose size is no multiple of 1024.
  std::vector<std::string> pieces(2);
  Bytes expected;
  for (int y = 0; y < 16; ++y) {
    for (int x = 0; x < 96; ++x) {
      pieces[x / 48] += text_of({x + 10 * y, 7, 255, 255});
      if (x < 50 && y < 3) expected.push_back(x + 10 * y);
    }
  }
  const std::map<int, Bytes> tiled = {{height, {3}},           {tile_width, {48}}, {tile_height, {16}},
                                      {samples_in_pixel, {2}}, {extras, {2}},      {bits, {16}}};
  CHECK(bytes_of(tiff_row(50, tiled, pieces).gray) == expected);

  const std::map<int, Bytes> ycbcr = {{tile_width, {16}},
                                      {tile_height, {16}},
                                      {samples_in_pixel, {3}},
                                      {photometric, {6}},
                                      {subsampling, {1, 1}}};
  CHECK(bytes_of(tiff_row(2, ycbcr, {std::string(768, '\x80')}).gray) == Bytes{128, 128});
}

TEST_CASE("a TIFF's further sample is alpha, premultiplied alpha or nothing to see", "[codec]") {
  const auto color = [](std::map<int, Bytes> tags,
                        std::vector<std::string> pieces = {text_of({10, 20, 30, 51})}) {
    tags.insert({{photometric, {2}}, {samples_in_pixel, {4}}});
    return bytes_of(tiff_row(1, std::move(tags), std::move(pieces)).color);
  };
  CHECK(color({{extras, {2}}}) == Bytes{10, 20, 30, 51});
  CHECK(color({{extras, {1}}}) == Bytes{50, 100, 150, 51});
  CHECK(color({{extras, {0}}}) == Bytes{10, 20, 30});
  CHECK(color({}) == Bytes{10, 20, 30, 51});
  CHECK(color({{extras, {2}}, {planar, {2}}}, {"a", "b", "c", "d"}) == Bytes{97, 98, 99, 100});
  CHECK(color({{photometric, {5}}}) == Bytes{196, 188, 180});
}

TEST_CASE("a TIFF's thumbnails and masks are no pages, and a bad page spoils no other", "[codec]") {
  const auto page = [](int pixels, int kind = 0) {
    return TiffPage{{{width, {pixels}}, {subfile, {kind}}}, {std::string(pixels, 'a')}};
  };
  CHECK(outcomes(tiff_of({page(1, 1), page(9), page(2, 4)})) == Lines{"9x1"});
  CHECK(outcomes(tiff_of({page(1, 1)})) == Lines{"1x1"});
  const std::string file = tiff_of({page(7, 2), page(1, 1), page(99, 2), page(8, 2)});
  CHECK(outcomes(file) == Lines{"7x1", "99x1", "8x1"});
  CHECK(outcomes(file, {.max_pixels = 50}).back() == "8x1");
  CHECK(outcomes(file.substr(0, file.size() - 50)) ==
        Lines{"7x1", "99x1", "corrupt: the TIFF data is cut or damaged before frame 2"});

  const std::string single = tiff_of({page(3)});
  CHECK(outcomes(patched(single, single.size() - 4, {8})) == Lines{"3x1"});  // It names itself as the next.
  CHECK_THAT(outcomes(tiff_of(std::vector(10'001, page(1)))).at(0),
             ContainsSubstring("too_large: the file has more than"));
}

TEST_CASE("on request, a cut TIFF gives the rows that it has", "[codec]") {
  const std::string file = tiff_of({{{{width, {2}}, {height, {3}}}, {"abcdef"}}});
  const std::string cut = file.substr(0, file.size() - 2);
  CHECK_THAT(error_of(cut), ContainsSubstring("corrupt: "));
  const io::DecodedImage part = decode(cut, {.partial = true});
  CHECK(text_of(bytes_of(part.gray)).starts_with("abcd"));
  CHECK(part.warnings == Lines{"the TIFF data ends before the picture does; only what is there was read"});
}

TEST_CASE("a stack in one page, and colours that cannot be read, are refused by name", "[codec]") {
  const auto error_with = [](std::map<int, Bytes> tags, const std::string& pixels) {
    return error_from([&] { tiff_row(1, tags, {pixels}); });
  };
  CHECK_THAT(error_with({{image_depth, {2}}}, "ab"), ContainsSubstring("a stack of slices"));
  CHECK_THAT(error_with({{photometric, {8}}, {samples_in_pixel, {4}}, {extras, {2}}}, "abcd"),
             ContainsSubstring("(Lab colours with alpha or further channels)"));

  const auto described = [](std::string text) {
    Bytes words;
    text.resize(24);
    for (size_t at = 0; at < text.size(); at += 4) words.push_back(static_cast<int>(big_endian(text, at, 4)));
    const std::string file = tiff_of({{{{width, {1}}, {270, words}}, {"a"}}});
    return patched(file, file.find("\x01\x0E\0\4"s) + 3, {2, 0, 0, 0, 24});  // The words become text.
  };
  CHECK_THAT(error_of(described("ImageJ=1.5\nimages=12\n")), ContainsSubstring("a stack of slices"));
  CHECK(error_of(described("ImageJ=1.5\nimages=1\n")) == "no error");
}

#endif
