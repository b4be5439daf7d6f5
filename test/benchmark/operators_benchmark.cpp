// Both sides run on one queue, with their images on the device, and are timed by the device's clock.
#include "test/benchmark/operators_benchmark.hpp"

#include <format>
#include <opencv2/core/ocl.hpp>
#include <opencv2/imgproc.hpp>

#include "cl/operators/conv.hpp"
#include "cl/operators/gaussian_pyramid.hpp"
#include "cl/operators/harris.hpp"
#include "cl/operators/resize.hpp"
#include "core/base/stopwatch.hpp"
#include "core/operators/half.hpp"
#include "test/support/opencv.hpp"

namespace detect {
namespace {

using Work = std::function<void()>;

/// OpenCV on our context, with a queue that records times.
cv::ocl::OpenCLExecutionContext opencv_on(const opencl::Context& ours) {
  if (!cv::ocl::haveOpenCL()) fail(ErrorCode::no_device, "this OpenCV has no OpenCL to compare with");
  const auto context = cv::ocl::Context::fromHandle(ours.make_queue().getInfo<CL_QUEUE_CONTEXT>()());
  const cv::ocl::Device& device = context.device(0);
  return cv::ocl::OpenCLExecutionContext::create(context, device,
                                                 cv::ocl::Queue(context, device).getProfilingQueue());
}

class DeviceTimer {
 public:
  DeviceTimer(const opencl::Context& context, cl::CommandQueue queue)
      : queue_(std::move(queue)),
        bytes_(std::min<size_t>(context.limits().max_buffer_bytes, 256 << 20)),
        from_(context.make_buffer(bytes_)),
        to_(context.make_buffer(bytes_)) {
    queue_.enqueueFillBuffer(from_, cl_uint{1}, 0, bytes_);
    copy(bytes_).wait();
    copy_seconds_ = std::min({finished(copy(bytes_)), finished(copy(bytes_)), finished(copy(bytes_))});
  }

  /// Bytes read and written per second, by a copy that is too large for any cache.
  double bandwidth() const { return 2.0 * bytes_ / copy_seconds_; }

  /// For one run: the best of five stacks. Each stack is enqueued while the device is busy with copies, so
  /// that it does not wait for the host, whose share of a call is larger in OpenCV.
  double seconds(const Work& work) const {
    constexpr int kRuns = 20;
    const Stopwatch stopwatch;
    work();
    queue_.finish();
    const int runs = stopwatch.seconds() < 0.005 ? kRuns : 1;
    // Half a millisecond for each call is several times what the host needs.
    const int copies = static_cast<int>(0.0005 * runs / copy_seconds_);
    double best = std::numeric_limits<double>::infinity();
    for (int stack = 0; stack < 5; ++stack) {
      for (int i = 0; i < copies; ++i) copy(bytes_);
      const cl::Event before = copy(4);
      queue_.flush();
      for (int i = 0; i < runs; ++i) work();
      const cl::Event after = copy(4);
      after.wait();
      const cl_ulong nanoseconds = after.getProfilingInfo<CL_PROFILING_COMMAND_START>() -
                                   before.getProfilingInfo<CL_PROFILING_COMMAND_END>();
      best = std::min(best, 1e-9 * nanoseconds / runs);
    }
    return best;
  }

 private:
  static double finished(const cl::Event& event) {
    event.wait();
    return opencl::get_duration_seconds(event);
  }

  cl::Event copy(size_t bytes) const {
    cl::Event event;
    queue_.enqueueCopyBuffer(from_, to_, 0, 0, bytes, nullptr, &event);
    return event;
  }

  cl::CommandQueue queue_;
  size_t bytes_;
  cl::Buffer from_;
  cl::Buffer to_;
  double copy_seconds_ = 0;
};

class OperatorTable {
 public:
  OperatorTable(opencl::Context& context, std::ostream& out)
      : context_(context),
        out_(out),
        opencv_(opencv_on(context)),
        queue_(cl::CommandQueue(static_cast<cl_command_queue>(cv::ocl::Queue::getDefault().ptr()), true),
               context.device()),
        timer_(context, queue_) {
    out_ << std::format("Operators on {}, whose copies read and write {} GB/s\n\n", context.device().name,
                        std::lround(timer_.bandwidth() / 1e9))
         << "| Operator                     | Input     |   Ours, us | OpenCV, us | Speed-up | Bandwidth |\n"
            "|------------------------------|-----------|-----------:|-----------:|---------:|----------:|\n";
  }

  void add_half(const cv::Mat& gray) {
    const Size size = operators::half_size({gray.cols, gray.rows});
    const cv::Mat expected(size.height, size.width, CV_8U);
    operators::half(view_of<uint8_t>(gray), view_of<uint8_t>(expected));
    const opencl::DeviceImage<uint8_t> target(context_, size);
    const opencl::KernelCall call = opencl::make_next_level_call(context_, upload<uint8_t>(gray), target,
                                                                 operators::PyramidKind::half, {});
    add(
        "HALF / pyrDown", gray, expected, target, [&] { call.enqueue(queue_); },
        [](cv::InputArray in, cv::OutputArray result) { cv::pyrDown(in, result, {}, cv::BORDER_REPLICATE); });
  }

  template <class Sample>
  void add_resize(const char* name, const cv::Mat& source, double ratio,
                  operators::Interpolation interpolation) {
    const cv::Size size(cvRound(source.cols * ratio), cvRound(source.rows * ratio));
    const bool nearest = interpolation == operators::Interpolation::nearest;
    const operators::ResizeOptions options = {
        interpolation, nearest ? operators::Sampling::top_left : operators::Sampling::center};
    const cv::Mat expected(size, source.type());
    operators::resize(view_of<const Sample>(source), view_of<Sample>(expected), options);
    const opencl::DeviceImage<Sample> target(context_, {size.width, size.height}, source.channels());
    const opencl::KernelCall call =
        opencl::make_resize_call(context_, upload<Sample>(source), target, options);
    add(
        name, source, expected, target, [&] { call.enqueue(queue_); },
        [&](cv::InputArray in, cv::OutputArray result) {
          cv::resize(in, result, size, 0, 0, nearest ? cv::INTER_NEAREST : cv::INTER_LINEAR);
        });
  }

  /// `filter` for bytes, and `conv` for floats.
  template <class Sample>
  void add_conv(const char* name, const cv::Mat& source, int taps) {
    cv::Mat weights(taps, taps, CV_32F);
    cv::RNG(1).fill(weights, cv::RNG::UNIFORM, 0, 1);
    const operators::ConvKernel kernel = operators::ConvKernel::centered({taps, taps}, weights.reshape(1, 1));
    const cv::Mat scaled = weights / kernel.divisor;
    const cv::Mat expected = source.clone();
    const opencl::DeviceImage<Sample> target = upload<Sample>(source);
    const opencl::KernelCall call = [&] {
      if constexpr (std::is_same_v<Sample, float>) {
        operators::conv(view_of<float>(source), view_of<float>(expected), kernel,
                        operators::ConvMode::replace);
        return opencl::make_conv_call(context_, upload<float>(source), target, kernel,
                                      operators::ConvMode::replace);
      } else {
        operators::filter(view_of<uint8_t>(source), view_of<uint8_t>(expected), {&kernel, 1});
        return opencl::make_filter_calls(context_, upload<uint8_t>(source), target, {&kernel, 1}, {}).front();
      }
    }();
    add(
        name, source, expected, target, [&] { call.enqueue(queue_); },
        [&](cv::InputArray in, cv::OutputArray result) {
          cv::filter2D(in, result, -1, scaled, {-1, -1}, 0, cv::BORDER_REPLICATE);
        });
  }

  void add_harris(const char* name, const cv::Mat& gray, int size) {
    const operators::HarrisOptions options = {size, size};
    const cv::Mat expected(gray.size(), CV_32F);
    operators::harris_scores(view_of<uint8_t>(gray), view_of<float>(expected), options);
    const opencl::DeviceHarris harris(context_, upload<uint8_t>(gray), options);
    add(
        name, gray, expected, harris.scores(), [&] { harris.enqueue_scores(queue_); },
        [&](cv::InputArray in, cv::OutputArray result) {
          cv::cornerHarris(in, result, size, size, options.sensitivity, cv::BORDER_REPLICATE);
        });
  }

 private:
  template <class Sample>
  opencl::DeviceImage<Sample> upload(const cv::Mat& image) const {
    return {context_, queue_, {view_of<const Sample>(image)}};
  }

  /// Each side is held to its own CPU code: ours exactly, OpenCV's to 2% overall.
  template <class Sample>
  void add(const char* name, const cv::Mat& source, const cv::Mat& expected,
           const opencl::DeviceImage<Sample>& target, const Work& ours,
           const std::function<void(cv::InputArray, cv::OutputArray)>& theirs) {
    ours();
    const cv::Mat result(expected.size(), expected.type());
    target.read(queue_, {view_of<Sample>(result)});
    if (!std::equal(result.datastart, result.dataend, expected.datastart))
      fail(ErrorCode::device_failed, "{}: our output is wrong", name);

    cv::UMat their_source;
    cv::UMat their_target;
    cv::Mat their_expected;
    source.copyTo(their_source);
    theirs(their_source, their_target);
    theirs(source, their_expected);
    if (!(cv::norm(their_target.getMat(cv::ACCESS_READ), their_expected, cv::NORM_L1 | cv::NORM_RELATIVE) <
          0.02))
      fail(ErrorCode::device_failed, "{}: OpenCV's output is wrong", name);

    const double our_seconds = timer_.seconds(ours);
    const double their_seconds = timer_.seconds([&] { theirs(their_source, their_target); });
    const double bytes = source.total() * source.elemSize() + expected.total() * expected.elemSize();
    out_ << std::format("| {:<28} | {:<9} | {:10.1f} | {:10.1f} | {:8.1f} | {:8}% |\n", name,
                        std::format("{}x{}", source.cols, source.rows), 1e6 * our_seconds,
                        1e6 * their_seconds, their_seconds / our_seconds,
                        std::lround(100 * bytes / our_seconds / timer_.bandwidth()))
         << std::flush;
  }

  opencl::Context& context_;
  std::ostream& out_;
  cv::ocl::OpenCLExecutionContextScope opencv_;
  opencl::DeviceQueue queue_;
  DeviceTimer timer_;
};

}  // namespace

void benchmark_operators(const std::shared_ptr<opencl::Context>& context, ImageView gray, std::ostream& out) {
  opencl::translate_errors(context->device().name, [&] {
    OperatorTable table(*context, out);
    for (const cv::Size size : {cv::Size(1920, 1080), cv::Size(3840, 2160)}) {
      const cv::Mat image(size, CV_8U);
      operators::resize(gray, view_of<uint8_t>(image));
      cv::Mat color;
      cv::Mat floats;
      cv::merge(std::vector<cv::Mat>{image, ~image, image / 2}, color);
      color.convertTo(floats, CV_32F);

      table.add_half(image);
      table.add_resize<uint8_t>("nearest x0.75, gray", image, 0.75, operators::Interpolation::nearest);
      table.add_resize<uint8_t>("bilinear x0.75, gray", image, 0.75, operators::Interpolation::bilinear);
      table.add_resize<uint8_t>("bilinear x1.5, gray", image, 1.5, operators::Interpolation::bilinear);
      table.add_resize<uint8_t>("bilinear x0.75, RGB", color, 0.75, operators::Interpolation::bilinear);
      table.add_resize<float>("bilinear x0.75, float RGB", floats, 0.75, operators::Interpolation::bilinear);
      table.add_conv<uint8_t>("filter 3x3, gray", image, 3);
      table.add_conv<uint8_t>("filter 5x5, RGB", color, 5);
      table.add_conv<float>("conv 3x3, float RGB", floats, 3);
      table.add_conv<float>("conv 7x7, float RGB", floats, 7);
      table.add_harris("Harris, sizes 3 and 3", image, 3);
      table.add_harris("Harris, sizes 7 and 7", image, 7);
    }
  });
}

}  // namespace detect
