// Each call copies its input to the device, runs the kernels, and copies the result back.
#include "cl/operators/opencl_operators.hpp"

#include "cl/operators/conv.hpp"
#include "cl/operators/gaussian_pyramid.hpp"
#include "cl/operators/harris.hpp"
#include "cl/operators/resize.hpp"
#include "cl/scheduler/self_test.hpp"

namespace detect::opencl {
namespace {

class OpenclOperators : public operators::Operators {
 public:
  explicit OpenclOperators(std::shared_ptr<Context> context)
      : context_(std::move(context)), queue_(context_->make_queue()) {}

  std::string name() const override { return context_->device().name; }

 private:
  /// Calls are serialized, so that the device holds the buffers of only one, and compiles a program once.
  template <class Work>
  void run_exclusively(const Work& work) {
    const std::lock_guard lock(mutex_);
    translate_errors(name(), work);
  }

  template <class Sample>
  DeviceImage<Sample> upload(View<const Sample> image) const {
    return {*context_, queue_, {image}};
  }

  template <class Sample>
  void resize_stack(operators::ImageStack<const Sample> source, operators::ImageStack<Sample> target,
                    const operators::ResizeOptions& options) {
    run_exclusively([&] {
      const DeviceImage<Sample> result(*context_, target.first.size, target.first.channels, target.count);
      make_resize_call<Sample>(*context_, {*context_, queue_, source}, result, options).enqueue(queue_);
      result.read(queue_, target);
    });
  }

  void run_pyramid(ImageView gray, std::span<const View<uint8_t>> levels, operators::PyramidKind kind,
                   operators::Border border) override {
    run_exclusively([&] {
      DeviceImage<uint8_t> previous = upload(gray);
      for (const View<uint8_t>& level : levels) {
        const DeviceImage<uint8_t> next(*context_, level.size);
        make_next_level_call(*context_, previous, next, kind, border).enqueue(queue_);
        next.read(queue_, {level});
        previous = next;
      }
    });
  }

  void run_resize(operators::ImageStack<const uint8_t> source, operators::ImageStack<uint8_t> target,
                  const operators::ResizeOptions& options) override {
    resize_stack(source, target, options);
  }

  void run_resize(operators::ImageStack<const float> source, operators::ImageStack<float> target,
                  const operators::ResizeOptions& options) override {
    resize_stack(source, target, options);
  }

  void run_conv(View<const float> source, View<float> target, const operators::ConvKernel& kernel,
                operators::ConvMode mode) override {
    run_exclusively([&] {
      const DeviceImage<float> result = upload<float>(target);
      make_conv_call(*context_, upload(source), result, kernel, mode).enqueue(queue_);
      result.read(queue_, {target});
    });
  }

  void run_filter(ImageView source, View<uint8_t> target, std::span<const operators::ConvKernel> kernels,
                  operators::Border border) override {
    run_exclusively([&] {
      const DeviceImage<uint8_t> result(*context_, target.size, target.channels);
      for (const KernelCall& call : make_filter_calls(*context_, upload(source), result, kernels, border))
        call.enqueue(queue_);
      result.read(queue_, {target});
    });
  }

  void run_harris_scores(ImageView gray, View<float> scores,
                         const operators::HarrisOptions& options) override {
    run_exclusively([&] {
      const DeviceHarris harris(*context_, upload(gray), options);
      harris.enqueue_scores(queue_);
      harris.scores().read(queue_, {scores});
    });
  }

  std::vector<operators::HarrisCorner> run_harris_maxima(ImageView gray,
                                                         const operators::HarrisOptions& options) override {
    std::vector<operators::HarrisCorner> maxima;
    run_exclusively([&] {
      const DeviceHarris harris(*context_, upload(gray), options);
      harris.enqueue_scores(queue_);
      maxima = harris.read_maxima(queue_);
    });
    return maxima;
  }

  std::shared_ptr<Context> context_;
  DeviceQueue queue_;
  std::mutex mutex_;
};

}  // namespace

std::unique_ptr<operators::Operators> make_opencl_operators(std::shared_ptr<Context> context) {
  const std::string name = context->device().name;
  return translate_errors(name, [&] { return std::make_unique<OpenclOperators>(std::move(context)); });
}

std::unique_ptr<operators::Operators> make_operators(const search::DeviceChoice& choice) {
  if (!choice.names_opencl()) return operators::make_plain_operators();
  std::shared_ptr<Context> context = open_device(choose_device(choice));
  check_device(context, {KernelFeature::haar}, search::PlanKind::pyramid);
  return make_opencl_operators(std::move(context));
}

}  // namespace detect::opencl
