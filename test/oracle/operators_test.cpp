// The operators against OpenCV, on a photograph.
#include <opencv2/imgproc.hpp>

#include "core/io/image/decode.hpp"
#include "test/support/opencv.hpp"
#include "test/unit/operators/support.hpp"

namespace detect::test {
namespace {

/// 301x270, of an OpenCV type such as CV_32FC3.
cv::Mat portrait(int type) {
  io::DecodedImage picture = io::decode_picture(source_file("data/astronaut.png"), {.keep_color = true});
  Image& image = CV_MAT_CN(type) == 1 ? picture.gray : picture.color;
  cv::Mat part;
  cv::Mat(image.height(), image.width(), CV_8UC(image.channels()), image.row(0))({70, 20, 301, 270})
      .convertTo(part, type);
  return part;
}

double difference(const cv::Mat& ours, const cv::Mat& theirs) {
  cv::Mat a;
  cv::Mat b;
  ours.convertTo(a, CV_64F);
  theirs.convertTo(b, CV_64F);
  REQUIRE(cv::checkRange(a));
  return cv::norm(a, b, cv::NORM_INF);
}

int border_type(operators::Border border) {
  return border.mode == operators::Border::constant ? cv::BORDER_CONSTANT : cv::BORDER_REPLICATE;
}

OPERATOR_TEST(check_pyramids, "pyramid levels are samples of sepFilter2D, truncated") {
  const cv::Mat gray = portrait(CV_8U);
  const cv::Mat weights = (cv::Mat_<float>(5, 1) << 1, 4, 6, 4, 1);
  for (const operators::PyramidKind kind : {operators::PyramidKind::half, operators::PyramidKind::orb}) {
    for (const operators::Border border : kBorders) {
      std::vector<cv::Mat> levels;
      std::vector<View<uint8_t>> views;
      for (const Size size : operators::pyramid_sizes({gray.cols, gray.rows}, kind, 10))
        views.push_back(view_of<uint8_t>(levels.emplace_back(size.height, size.width, CV_8U)));
      const std::vector<Rect> valid = operators.pyramid(view_of<uint8_t>(gray), views, kind, border);

      for (size_t i = 1; i < levels.size(); ++i) {
        CAPTURE(kind, border.mode, border.value, i);
        cv::Mat padded;
        cv::Mat sums;
        cv::copyMakeBorder(levels[i - 1], padded, 2, 2, 2, 2, border_type(border), border.value);
        cv::sepFilter2D(padded, sums, CV_32F, weights, weights);
        const auto center = [&](int x, int n, int m) {
          return 2 + (kind == operators::PyramidKind::half ? 2 * x + 1 - n % 2 : (2 * x + 1) * n / (2 * m));
        };
        CHECK(worst_error(views[i], valid[i], [&](int x, int y, int) {
                return std::floor(sums.at<float>(center(y, levels[i - 1].rows, levels[i].rows),
                                                 center(x, levels[i - 1].cols, levels[i].cols)) /
                                  256);
              }) == 0);
      }
    }
  }
}

template <class Sample>
double resize_error(operators::Operators& operators, const cv::Mat& source, cv::Size size,
                    const operators::ResizeOptions& options, int flags) {
  cv::Mat ours(size, source.type());
  cv::Mat theirs;
  operators.resize(operators::ImageStack<const Sample>{view_of<const Sample>(source)},
                   {view_of<Sample>(ours)}, options);
  cv::resize(source, theirs, size, 0, 0, flags);
  return difference(ours, theirs);
}

OPERATOR_TEST(check_resize, "resize agrees with cv::resize") {
  const cv::Mat bytes = portrait(CV_8UC3);
  const cv::Mat floats = portrait(CV_32FC3);
  for (const cv::Size size : {cv::Size(1, 1), {97, 135}, {301, 270}, {512, 333}}) {
    CAPTURE(size);
    CHECK(resize_error<uint8_t>(operators, bytes, size, {}, cv::INTER_LINEAR) <= 1);
    CHECK(resize_error<float>(operators, floats, size, {}, cv::INTER_LINEAR) <= 0.02);
  }
  // OpenCV may miss a place that lies exactly between two pixels. From prime lengths to even ones, none does.
  const cv::Mat part = bytes({80, 40, 101, 89});
  for (const cv::Size size : {cv::Size(40, 26), {128, 112}}) {
    CAPTURE(size);
    CHECK(resize_error<uint8_t>(operators, part, size, {operators::Interpolation::nearest},
                                cv::INTER_NEAREST_EXACT) == 0);
    CHECK(resize_error<uint8_t>(operators, part, size,
                                {operators::Interpolation::nearest, operators::Sampling::top_left},
                                cv::INTER_NEAREST) == 0);
  }
}

OPERATOR_TEST(check_conv, "conv and merge_conv agree with filter2D") {
  const cv::Mat source = portrait(CV_32FC3);
  cv::RNG random(1);
  for (const cv::Size taps : {cv::Size(1, 1), {3, 3}, {4, 2}, {15, 15}}) {
    cv::Mat weights(taps, CV_32FC3);
    random.fill(weights, cv::RNG::UNIFORM, -1, 1);
    const operators::ConvKernel kernel = {
        {taps.width, taps.height}, weights.reshape(1, 1), taps.width / 3, taps.height / 2, 7, -3};
    cv::Mat once = source.clone();
    cv::Mat merged = source.clone();
    const Rect part = operators.conv(view_of<float>(source), view_of<float>(once), kernel);
    operators.merge_conv(view_of<float>(source), view_of<float>(merged), kernel);

    const cv::Rect valid(part.x, part.y, part.width, part.height);
    for (int channel = 0; channel < 3; ++channel) {
      CAPTURE(taps, channel);
      const auto plane = [&](const cv::Mat& image) {
        cv::Mat one;
        cv::extractChannel(image, one, channel);
        return cv::Mat_<double>(one);
      };
      cv::Mat theirs;
      cv::filter2D(plane(source), theirs, -1, plane(weights) / 7, {kernel.anchor_x, kernel.anchor_y}, -3);
      const double tolerance = 1e-6 * (255 * cv::norm(plane(weights), cv::NORM_L1) / 7 + 3);
      CHECK(difference(plane(once)(valid), theirs(valid)) <= tolerance);
      CHECK(difference(plane(merged)(valid), theirs(valid) + plane(source)(valid)) <= tolerance + 255e-6);
    }
  }
}

OPERATOR_TEST(check_filter, "the named kernels are OpenCV's") {
  const cv::Mat source = portrait(CV_8UC3);
  const auto error = [&](const char* name, float bias, const cv::Mat& theirs) {
    operators::ConvKernel kernel = operators::ConvKernel::parse(name);
    kernel.bias = bias;
    const cv::Mat ours(source.size(), source.type());
    operators.filter(view_of<uint8_t>(source), view_of<uint8_t>(ours), {&kernel, 1});
    return difference(ours, theirs);
  };
  cv::Mat theirs;
  cv::blur(source, theirs, {3, 3}, {-1, -1}, cv::BORDER_REPLICATE);
  CHECK(error("box", 0, theirs) == 0);
  cv::GaussianBlur(source, theirs, {3, 3}, 0, 0, cv::BORDER_REPLICATE);
  CHECK(error("gaussian", 0, theirs) == 0);
  cv::Sobel(source, theirs, -1, 1, 0, 3, 1, 128, cv::BORDER_REPLICATE);
  CHECK(error("sobel-x", 128, theirs) == 0);
  cv::Sobel(source, theirs, -1, 0, 1, 3, 1, 128, cv::BORDER_REPLICATE);
  CHECK(error("sobel-y", 128, theirs) == 0);
  cv::Laplacian(source, theirs, -1, 1, 1, 128, cv::BORDER_REPLICATE);
  CHECK(error("laplacian", 128, theirs) == 0);
  cv::Mat edges;
  cv::Laplacian(source, edges, CV_16S, 1, 1, 0, cv::BORDER_REPLICATE);
  cv::subtract(source, edges, theirs, cv::noArray(), CV_8U);
  CHECK(error("sharpen", 0, theirs) == 0);
}

OPERATOR_TEST(check_harris, "Harris agrees with cornerHarris and goodFeaturesToTrack") {
  const cv::Mat gray = portrait(CV_8U);
  // goodFeaturesToTrack reflects at the border, which is the same as replicating where the frame is flat.
  cv::Mat framed;
  cv::copyMakeBorder(gray, framed, 16, 16, 16, 16, cv::BORDER_CONSTANT, 128);
  for (const int gradient : {3, 5, 7}) {
    for (const int block : {3, 5, 7}) {
      CAPTURE(gradient, block);
      for (const operators::Border border :
           {operators::Border{}, operators::Border{operators::Border::constant}}) {
        cv::Mat ours(gray.size(), CV_32F);
        cv::Mat theirs;
        operators.harris_scores(view_of<uint8_t>(gray), view_of<float>(ours),
                                {.gradient_size = gradient, .block_size = block, .border = border});
        cv::cornerHarris(gray, theirs, block, gradient, 0.04, border_type(border));
        CHECK(difference(ours, theirs) <= 1e-5 * cv::norm(theirs, cv::NORM_INF));
      }

      std::vector<cv::Point> ours;
      std::vector<cv::Point> theirs;
      for (const operators::HarrisCorner& corner :
           operators.corners(view_of<uint8_t>(framed), {gradient, block}))
        ours.emplace_back(corner.x, corner.y);
      cv::goodFeaturesToTrack(framed, theirs, 0, 0.01, 5, cv::noArray(), block, gradient, true, 0.04);
      CHECK(ours.size() > 20);
      CHECK(ours == theirs);
    }
  }
}

}  // namespace
}  // namespace detect::test
