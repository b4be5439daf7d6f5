// Fields, alpha, and the conversion of frames for a writer.
#include <algorithm>

#include "core/image/orientation.hpp"
#include "core/io/image/frames.hpp"
#include "core/io/video/frame_fitter.hpp"
#include "core/io/video/interlacing.hpp"
#include "core/io/video/writer.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

/// A 4:4:4 frame of one color.
io::VideoFrame make_flat_frame(Size size, std::array<int, 3> samples, const io::VideoColors& colors = {}) {
  std::vector<Image> planes;
  for (const int sample : samples) std::ranges::fill(planes.emplace_back(size).samples(), sample);
  return {.planes = std::move(planes),
          .layout = {.shift_x = 0, .shift_y = 0},
          .colors = colors,
          .display_size = size};
}

std::array<int, 3> get_samples(const io::VideoFrame::Planes& planes, int x = 0) {
  const auto& images = std::get<std::vector<Image>>(planes);
  return {images[0].row(0)[x], images[1].row(0)[x], images[2].row(0)[x]};
}

/// A bright bar of 8 columns, which starts at column 8 in the even rows and at `odd_left` in the odd ones.
Image make_woven_bar(int odd_left) {
  Image image({48, 32});
  std::ranges::fill(image.samples(), 0);
  for (int y = 0; y < image.height(); ++y) std::fill_n(image.row(y) + (y % 2 == 0 ? 8 : odd_left), 8, 200);
  return image;
}

TEST_CASE("combing is found in moving fields, and not in still ones or in noise", "[video]") {
  std::mt19937 random(1);
  CHECK(io::has_combing(make_woven_bar(10).view()));
  CHECK_FALSE(io::has_combing(make_woven_bar(8).view()));
  CHECK_FALSE(io::has_combing(noise_image(random, {256, 256}).view()));
}

TEST_CASE("the boxes of both fields are covered", "[video]") {
  const int odd_left = GENERATE(11, 30);
  const bool is_transposed = GENERATE(false, true);
  const auto detect_bar = [&](const InputImage& field) {
    const Image luma = is_transposed ? upright(field.luma, 5) : Image::copy_of(field.luma);
    CHECK_FALSE(io::has_combing(luma.view()));
    const auto left = static_cast<int>(std::ranges::find(luma.samples(), 200) - luma.samples().begin());
    return std::vector<postprocess::Detection>{{.box = {left, 0, 8, 32}}};
  };
  const Image woven = make_woven_bar(odd_left);
  const Image frame = is_transposed ? upright(woven.view(), 5) : Image::copy_of(woven.view());
  std::vector<postprocess::Detection> detections;
  io::add_field_detections(detections, frame.view(), is_transposed ? 6 : 1, detect_bar);
  REQUIRE(detections.size() == (odd_left == 11 ? 1 : 2));
  CHECK(detections.front().box.x == 8);
  CHECK(detections.back().box.right() == odd_left + 8);
}

TEST_CASE("transparent pixels of Y4M are black", "[video]") {
  const std::string file = std::string("YUV4MPEG2 W2 H1 C444alpha\nFRAME\nzzdddd\xFF") + '\0';
  const auto image = io::open_frames(io::InputStream::from_memory(file), {.keep_color = true})->next();
  CHECK(get_samples(image.value().video->planes, 0) == std::array<int, 3>{'z', 'd', 'd'});
  CHECK(get_samples(image.value().video->planes, 1) == std::array{16, 128, 128});
}

TEST_CASE("a frame gets the range and the matrix of the first", "[video]") {
  const io::VideoFrame first = make_flat_frame({4, 4}, {16, 128, 128}, {.matrix = 6});
  io::video::FrameFitter fitter(first, first.layout);
  const io::VideoFrame full_range =
      make_flat_frame({4, 4}, {255, 128, 255}, {.matrix = 6, .is_full_range = true});
  CHECK(get_samples(fitter.fit_frame(full_range)) == std::array{235, 128, 240});
  // Pure red in BT.709, and in BT.601.
  const auto [luma, cb, cr] =
      get_samples(fitter.fit_frame(make_flat_frame({4, 4}, {63, 102, 240}, {.matrix = 1})));
  CHECK(std::abs(luma - 81) + std::abs(cb - 90) + std::abs(cr - 240) <= 1);
  CHECK(fitter.list_warnings().empty());
}

TEST_CASE("the largest frame sets the size, and scaling down is reported", "[video]") {
  io::VideoFrame first = make_flat_frame({4, 4}, {99, 128, 128});
  first.summary =
      std::make_shared<io::StreamSummary>(io::StreamSummary{io::FrameGeometry{{16, 8}, {}, {16, 8}}});
  io::video::FrameFitter fitter(first, first.layout);
  CHECK(get_samples(fitter.fit_frame(first), 3)[0] == 16);
  CHECK(get_samples(fitter.fit_frame(first), 4)[0] == 99);
  CHECK(fitter.list_warnings().empty());
  fitter.fit_frame(make_flat_frame({8, 16}, {99, 128, 128}));
  CHECK_THAT(fitter.list_warnings().at(0), ContainsSubstring("scaled down to fit 16x8"));
}

TEST_CASE("Y4M repeats and drops frames to keep their times", "[video]") {
  std::string luma_values;
  const auto write = [&](std::string_view bytes) {
    if (bytes.size() == 1 && bytes[0] != '.') luma_values += bytes;
  };
  std::unique_ptr<io::VideoWriter> writer;
  int start = 500;
  int luma = 'a';
  for (const int duration : {100, 300, 10, 10, 80, 100}) {
    io::VideoFrame frame = make_flat_frame({1, 1}, {luma++, '.', '.'});
    frame.timing = io::Timing::in_milliseconds(std::exchange(start, start + duration), duration);
    if (!writer) writer = io::make_y4m_writer(write, frame);
    writer->add(frame);
  }
  CHECK(luma_values == "abbbcf");
  CHECK_THAT(writer->finish().at(0), ContainsSubstring("2 frames were dropped"));
}

}  // namespace
}  // namespace detect::test
