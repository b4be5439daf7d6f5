// Our pixels against those of OpenCV.
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "core/image/gray.hpp"
#include "core/io/image/encode.hpp"
#include "test/unit/io/image/support.hpp"

using namespace detect;
using namespace detect::test;

namespace {

Image from_mat(const cv::Mat& mat) {
  return Image::copy_of({mat.data, {mat.cols, mat.rows}, static_cast<ptrdiff_t>(mat.step), mat.channels()});
}

cv::Mat as_mat(Image& image) {
  return {image.height(), image.width(), CV_8UC(image.channels()), image.bytes().data()};
}

Image converted(const cv::Mat& mat, cv::ColorConversionCodes code) {
  cv::Mat result;
  cv::cvtColor(mat, result, code);
  return from_mat(result);
}

cv::Mat opencv_decode(const std::string& file, cv::ImreadModes mode) {
  return cv::imdecode(std::vector<uint8_t>(file.begin(), file.end()), mode);
}

}  // namespace

TEST_CASE("gray equals cvtColor for every colour", "[codec][oracle]") {
  Image colors({4096, 4096}, 3);
  const std::span bytes = colors.bytes();
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = i / 3 >> i % 3 * 8;
  CHECK(to_gray(colors.view()) == converted(as_mat(colors), cv::COLOR_RGB2GRAY));
}

TEST_CASE("equalize equals equalizeHist", "[codec][oracle]") {
  std::mt19937 random(3);
  for (int round = 0; round < 200; ++round) {
    Image gray = noise_image(random, {random_int(random, 1, 90), random_int(random, 1, 90)});
    const int levels = random_int(random, 1, 256);
    for (uint8_t& value : gray.bytes()) value = 255 - value % levels;
    cv::Mat expected;
    cv::equalizeHist(as_mat(gray), expected);
    REQUIRE(equalize(gray.view()) == from_mat(expected));
  }
}

TEST_CASE("files decode as with imread and cvtColor", "[codec][oracle]") {
  std::vector<std::filesystem::path> files = {"data/grace_hopper.jpg", "data/chelsea.png"};
  for (const char* name : {"face.jpg", "progressive.jpg", "arithmetic.jpg", "rgb.jpg", "cmyk.jpg", "ycck.jpg",
                           "exif6.jpg", "interlaced16.png", "palette.png", "face.ppm", "face.bmp"}) {
    files.push_back(std::filesystem::path("test/data/codec") / name);
  }
  for (const auto& file : files) {
    CAPTURE(file);
    const Image expected = converted(cv::imread(source_file(file)), cv::COLOR_BGR2GRAY);
    CHECK(io::decode_picture(source_file(file), {.gray_from_color = true}).gray == expected);
  }
}

TEST_CASE("a JPEG's luma and colours equal OpenCV's in every orientation", "[codec][oracle]") {
  const std::string file = fixture("exif6.jpg");
  const size_t entry = file.find(text_of({0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, 6}));
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const std::string turned = patched(file, entry + 9, {orientation});
    const io::DecodedImage picture = decode(turned);
    CHECK(picture.orientation == orientation);
    CHECK(picture.gray == from_mat(opencv_decode(turned, cv::IMREAD_GRAYSCALE)));
    CHECK(picture.color == converted(opencv_decode(turned, cv::IMREAD_COLOR), cv::COLOR_BGR2RGB));
  }
}

TEST_CASE("OpenCV reads the PNG files that we write", "[codec][oracle]") {
  std::mt19937 random(4);
  const Image image = noise_image(random, {33, 17}, 4);
  CHECK(converted(opencv_decode(io::encode_png(image.view()), cv::IMREAD_UNCHANGED), cv::COLOR_BGRA2RGBA) ==
        image);
}
