// The Cb and Cr planes that the decoders supply for `InputSpec::luma_chroma`.
#include "core/image/chroma.hpp"

#include <jpeglib.h>

#include <cmath>
#include <filesystem>

#include "core/image/orientation.hpp"
#include "core/io/image/encode.hpp"
#include "core/io/image/video_chroma.hpp"
#include "test/unit/io/image/support.hpp"

namespace detect::test {
namespace {

io::DecodedImage decode_with_chroma(const std::string& file, io::DecodeOptions options = {}) {
  options.planes = InputSpec::luma_chroma;
  return decode(file, options);
}

Image create_noise(Size size, int channel_count) {
  std::mt19937 random(size.area());
  Image image(size, channel_count);
  for (uint8_t& sample : image.bytes()) sample = random();
  return image;
}

/// The mean of one channel over the 2x2 block of the chroma sample at (`x`, `y`).
double compute_block_mean(const Image& image, int channel, int x, int y) {
  double sum = 0;
  for (const int row : {2 * y, std::min(2 * y + 1, image.height() - 1)}) {
    for (const int column : {2 * x, std::min(2 * x + 1, image.width() - 1)})
      sum += image.row(row)[column * image.channels() + channel];
  }
  return sum / 4;
}

/// The maximum difference of the planes from JFIF's formula, applied to the colors of `image`.
double measure_chroma_error(const io::DecodedImage& image) {
  REQUIRE(image.cb.size() == get_chroma_size(image.color.size()));
  REQUIRE(image.cr.size() == image.cb.size());
  double max_error = 0;
  for (int y = 0; y < image.cb.height(); ++y) {
    for (int x = 0; x < image.cb.width(); ++x) {
      const double red = compute_block_mean(image.color, 0, x, y);
      const double blue = compute_block_mean(image.color, 2, x, y);
      const double luma = 0.299 * red + 0.587 * compute_block_mean(image.color, 1, x, y) + 0.114 * blue;
      max_error = std::max({max_error, std::abs(128 + (blue - luma) / 1.772 - image.cb.row(y)[x]),
                            std::abs(128 + (red - luma) / 1.402 - image.cr.row(y)[x])});
    }
  }
  return max_error;
}

std::string encode_ycbcr_jpeg(Image& ycbcr, Size luma_factors, Size chroma_factors, bool is_progressive) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct jpeg{.err = jpeg_std_error(&errors)};
  jpeg_create_compress(&jpeg);
  unsigned char* buffer = nullptr;
  unsigned long length = 0;
  jpeg_mem_dest(&jpeg, &buffer, &length);
  jpeg.image_width = ycbcr.width();
  jpeg.image_height = ycbcr.height();
  jpeg.input_components = 3;
  jpeg.in_color_space = JCS_YCbCr;
  jpeg_set_defaults(&jpeg);
  for (int i = 0; i < 3; ++i) {
    jpeg.comp_info[i].h_samp_factor = (i == 0 ? luma_factors : chroma_factors).width;
    jpeg.comp_info[i].v_samp_factor = (i == 0 ? luma_factors : chroma_factors).height;
  }
  if (is_progressive) jpeg_simple_progression(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  for (int y = 0; y < ycbcr.height(); ++y) jpeg_write_scanlines(&jpeg, std::array{ycbcr.row(y)}.data(), 1);
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  std::string file(buffer, buffer + length);
  std::free(buffer);
  return file;
}

/// Each stored chroma sample is replicated over the pixels that it covers.
Image decode_replicated_ycbcr(const std::string& file, Size size) {
  jpeg_error_mgr errors{};
  jpeg_decompress_struct jpeg{.err = jpeg_std_error(&errors)};
  jpeg_create_decompress(&jpeg);
  jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(file.data()), file.size());
  jpeg_read_header(&jpeg, TRUE);
  jpeg.out_color_space = JCS_YCbCr;
  jpeg.do_fancy_upsampling = FALSE;
  jpeg_start_decompress(&jpeg);
  Image ycbcr(size, 3);
  for (int y = 0; y < size.height; ++y) jpeg_read_scanlines(&jpeg, std::array{ycbcr.row(y)}.data(), 1);
  jpeg_destroy_decompress(&jpeg);
  return ycbcr;
}

Image average_blocks(const Image& image, int channel) {
  Image plane(get_chroma_size(image.size()));
  for (int y = 0; y < plane.height(); ++y) {
    for (int x = 0; x < plane.width(); ++x)
      plane.row(y)[x] = std::lround(compute_block_mean(image, channel, x, y));
  }
  return plane;
}

TEST_CASE("chroma: RGB pixels follow BT.601 with one rounding", "[codec][chroma]") {
  const Size size = GENERATE(Size{1, 1}, Size{2, 1}, Size{7, 5}, Size{64, 33});
  const std::string file = io::encode_png(create_noise(size, GENERATE(3, 4)).view());
  CHECK(measure_chroma_error(decode_with_chroma(file, {.keep_color = true})) < 0.51);

  const io::DecodedImage extremes = decode_with_chroma("P3 1 5 255 0 0 255 0 0 255 255 0 0 255 0 0 9 9 9\n");
  CHECK(bytes_of(extremes.cb) == Bytes{255, 85, 128});
  CHECK(bytes_of(extremes.cr) == Bytes{107, 255, 128});
}

TEST_CASE("chroma: a JPEG gives its stored planes, and the same gray and color as without",
          "[codec][chroma]") {
  const Size factors =
      GENERATE(Size{2, 2}, Size{1, 1}, Size{2, 1}, Size{1, 2}, Size{4, 1}, Size{3, 2}, Size{1, 3});
  const Size size = GENERATE(Size{1, 1}, Size{4, 9}, Size{5, 2}, Size{32, 32}, Size{45, 51}, Size{70, 18});
  const bool is_progressive = GENERATE(false, true);
  CAPTURE(factors.width, factors.height, size.width, size.height, is_progressive);
  Image ycbcr = create_noise(size, 3);
  const std::string file = encode_ycbcr_jpeg(ycbcr, factors, {1, 1}, is_progressive);
  const Image stored = decode_replicated_ycbcr(file, size);
  for (const bool keep_color : {false, true}) {
    const io::DecodedImage image = decode_with_chroma(file, {.keep_color = keep_color});
    const io::DecodedImage without_chroma = decode(file, {.keep_color = keep_color});
    CHECK(image.cb == average_blocks(stored, 1));
    CHECK(image.cr == average_blocks(stored, 2));
    CHECK(image.gray == without_chroma.gray);
    CHECK(image.color == without_chroma.color);
  }
}

TEST_CASE("chroma: gray files have none, nor does a JPEG with subsampled luma", "[codec][chroma]") {
  const Image gray = create_noise({9, 9}, 1);
  Image ycbcr = create_noise({9, 9}, 3);
  for (const std::string& file :
       {io::encode_png(gray.view()), io::encode_jpeg(gray.view()),
        encode_ycbcr_jpeg(ycbcr, {1, 1}, {2, 2}, false), std::string("YUV4MPEG2 W2 H1 Cmono\nFRAME\nab")}) {
    CHECK_FALSE(decode_with_chroma(file).get_planes().has_chroma());
    CHECK(decode_with_chroma(file).gray == decode(file, {}).gray);
  }
  CHECK_FALSE(decode(fixture("face.jpg")).get_planes().has_chroma());
}

TEST_CASE("chroma: every format gives upright planes, whatever else is kept", "[codec][chroma]") {
  int color_file_count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_file("test/data/codec"))) {
    const std::string name = entry.path().filename();
    const std::string file = fixture(name);
    if (error_of(file).starts_with("unsupported")) continue;  // make.sh, and formats that this build lacks.
    CAPTURE(name);
    const io::DecodedImage image = decode_with_chroma(file);
    const io::DecodedImage colored = decode_with_chroma(file, {.keep_color = true, .keep_depth = true});
    CHECK(image.gray == decode(file, {}).gray);
    CHECK(colored.color == decode(file).color);
    CHECK((image.cb == colored.cb && image.cr == colored.cr));
    if (colored.color.channels() == 1) continue;
    ++color_file_count;
    // The 2x2 blocks start at the stored origin, unless the library has applied the orientation itself.
    const int inverse = image.orientation == 6 ? 8 : image.orientation == 8 ? 6 : image.orientation;
    const io::DecodedImage stored = {.cb = upright(colored.cb.view(), inverse),
                                     .cr = upright(colored.cr.view(), inverse),
                                     .color = upright(colored.color.view(), inverse)};
    const double tolerance = image.format == ImageFormat::jpeg ? 12 : 0.51;  // Its colors are interpolated.
    CHECK(std::min(measure_chroma_error(colored), measure_chroma_error(stored)) < tolerance);
  }
  CHECK(color_file_count >= 15);
}

TEST_CASE("chroma: a truncated JPEG has the same luma", "[codec][chroma]") {
  const std::string file = fixture(GENERATE("face.jpg", "progressive.jpg", "restarts.jpg"));
  const std::string truncated = file.substr(0, file.size() * 4 / 5);
  const io::DecodedImage image = decode_with_chroma(truncated, {.keep_color = true, .partial = true});
  const io::DecodedImage expected = decode(truncated, {.partial = true});
  CHECK(image.gray == expected.gray);
  CHECK(image.warnings == expected.warnings);
  CHECK(image.cb == decode_with_chroma(truncated, {.partial = true}).cb);
  CHECK(error_of(truncated, {.planes = InputSpec::luma_chroma}) == error_of(truncated));
}

TEST_CASE("chroma: the planes use the allocator, and count toward the memory budget", "[codec][chroma]") {
  const Image rgb = create_noise({9, 6}, 3);
  for (const std::string& file : {io::encode_png(rgb.view()), io::encode_jpeg(rgb.view()),
                                  "YUV4MPEG2 W9 H6 C420\nFRAME\n" + std::string(54 + 30, 'x')}) {
    size_t reserved = 0;
    std::vector<size_t> allocations;
    const io::DecodeOptions options = {.reserve = [&](size_t bytes) { reserved = bytes; },
                                       .allocate_plane =
                                           [&](size_t bytes) {
                                             allocations.push_back(bytes);
                                             return allocate_pixels(bytes);
                                           }};
    decode(file, options);
    const size_t reserved_for_luma = reserved;
    decode_with_chroma(file, options);
    CHECK(reserved == reserved_for_luma + 30);
    CHECK(allocations == std::vector<size_t>{54, 54, 15, 15});
  }
}

TEST_CASE("chroma: video planes are converted to full-range BT.601", "[codec][chroma]") {
  const auto decode_frame = [](const std::string& header, const Bytes& samples) {
    const io::DecodedImage image =
        decode_with_chroma(std::format("YUV4MPEG2 {}\nFRAME\n{}", header, text_of(samples)));
    return std::pair(bytes_of(image.cb), bytes_of(image.cr));
  };
  CHECK(decode_frame("W3 H1 C420 XCOLORRANGE=FULL", {1, 2, 3, 10, 20, 30, 250}) ==
        std::pair(Bytes{10, 20}, Bytes{30, 250}));
  CHECK(decode_frame("W2 H2 C422 XCOLORRANGE=FULL", {1, 2, 3, 4, 10, 13, 20, 40}) ==
        std::pair(Bytes{12}, Bytes{30}));
  CHECK(decode_frame("W1 H1 C444p10 XCOLORRANGE=FULL", {0, 0, 0, 1, 255, 3}) ==
        std::pair(Bytes{64}, Bytes{255}));
  CHECK(decode_frame("W3 H1 C420", {1, 2, 3, 17, 128, 240, 184}) ==
        std::pair(Bytes{2, 128}, Bytes{255, 192}));

  // 75% red is (51, 109, 212) in limited-range BT.709, and has the chroma (96, 224) in JPEG.
  const std::array<uint8_t, 2> red = {109, 212};
  io::DecodedImage image = {.gray = Image({2, 2})};
  io::add_video_chroma(
      image, {{{{red.data(), {1, 1}}, {&red[1], {1, 1}}}}, {2, 2}, {}, {.matrix = io::VideoColors::kBt709}},
      allocate_pixels);
  CHECK(std::pair(bytes_of(image.cb), bytes_of(image.cr)) == std::pair(Bytes{96}, Bytes{224}));
}

TEST_CASE("chroma: video planes follow the orientation and the size of the luma", "[codec][chroma]") {
  const Image plane = create_noise({4, 3}, 1);
  const io::StoredChroma stored = {{plane.view(), plane.view()}, {8, 6}, {}, {.is_full_range = true}};
  io::DecodedImage rotated = {.gray = Image({6, 8}), .orientation = 6};
  io::add_video_chroma(rotated, stored, allocate_pixels);
  CHECK(rotated.cr == upright(plane.view(), 6));
  io::DecodedImage anamorphic = {.gray = Image({11, 6})};
  io::add_video_chroma(anamorphic, stored, allocate_pixels);
  CHECK(anamorphic.cb.size() == Size{6, 3});
}

}  // namespace
}  // namespace detect::test
