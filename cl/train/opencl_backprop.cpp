#include "cl/train/opencl_backprop.hpp"

#include <algorithm>
#include <array>

#include "cl/runtime/buffers.hpp"

namespace detect::opencl {
namespace {

using train::neural::kBlockSize;
using train::neural::LayerShape;

/// The work-items that share a block's patches.
constexpr int kVectorsPerBlock = kBlockSize / 4;
/// The partial sums of a layer's gradients are reduced to this many, and then to one.
constexpr int kIntermediateSumCount = 16;

class OpenclBackprop : public train::neural::Backprop {
 public:
  OpenclBackprop(std::shared_ptr<Context> context, train::neural::ParameterLayout layout, size_t block_count)
      : context_(std::move(context)),
        layout_(std::move(layout)),
        patch_count_(block_count * kBlockSize),
        queue_(context_->make_queue()),
        program_(context_->get_program(get_kernel_source({"backprop.cl"}), 128)),
        inputs_(context_->make_buffer(patch_count_ * layout_[0].input_element_count())),
        parameters_(make_float_buffer(layout_.back().end())),
        parameter_gradients_(make_float_buffer(layout_.back().end())),
        activations_{make_float_buffer(patch_count_ * layout_[0].input_element_count())} {
    size_t max_activation_count = 0;
    size_t max_partial_count = 0;
    int max_parameter_count = 0;
    for (const LayerShape& shape : layout_) {
      activations_.push_back(make_float_buffer(patch_count_ * shape.output_element_count()));
      max_activation_count = std::max(max_activation_count, shape.output_element_count());
      max_partial_count = std::max(
          max_partial_count, size_t{1} * count_partitions(shape) * kVectorsPerBlock * padded_count(shape));
      max_parameter_count = std::max(max_parameter_count, shape.end() - shape.offset);
    }
    for (cl::Buffer& gradients : activation_gradients_)
      gradients = make_float_buffer(patch_count_ * max_activation_count);
    partial_ = make_float_buffer(max_partial_count);
    intermediate_sums_ = make_float_buffer(size_t{kIntermediateSumCount} * max_parameter_count);
  }

  bool is_on_device() const override { return context_->device().is_gpu; }

  std::span<const float> forward(std::span<const float> parameters, std::span<const float> activation_scales,
                                 std::span<const uint8_t> inputs) override {
    return translate_errors(context_->device().name, [&] {
      activation_scales_.assign(activation_scales.begin(), activation_scales.end());
      activation_scales_.back() = -1;
      upload(parameters, parameters_);
      upload(inputs, inputs_);
      const size_t count = layout_[0].input_element_count();
      launch(dequantize_input_, patch_count_ * count, inputs_, static_cast<int>(count),
             train::neural::kInputScale, activations_[0]);
      for (size_t k = 0; k < layout_.size(); ++k) {
        launch(forward_, patch_count_ * layout_[k].output_element_count() / 64, layout_[k], parameters_,
               activation_scales_[k], activations_[k], activations_[k + 1]);
      }
      return download(activations_.back(), patch_count_ * layout_.back().output_element_count(), outputs_);
    });
  }

  std::span<const float> backward(std::span<const float> gradients) override {
    return translate_errors(context_->device().name, [&] {
      upload(gradients, activation_gradients_[(layout_.size() - 1) % 2]);
      for (size_t k = layout_.size(); k-- > 0;) {
        sum_parameter_gradients(layout_[k], activations_[k], activation_gradients_[k % 2]);
        if (k == 0) break;
        launch(backward_, patch_count_ * layout_[k].input_element_count() / 64, layout_[k], parameters_,
               activation_scales_[k - 1], activations_[k], activation_gradients_[k % 2],
               activation_gradients_[(k - 1) % 2]);
      }
      return download(parameter_gradients_, layout_.back().end(), result_);
    });
  }

 private:
  static int padded_count(const LayerShape& shape) {
    return (shape.fan_in() + 8) * shape.output_channel_count;
  }
  int count_positions(const LayerShape& shape) const {
    return static_cast<int>(patch_count_ / kBlockSize) * shape.output_size * shape.output_size;
  }

  /// Enough to occupy all compute units once.
  int count_partitions(const LayerShape& shape) const {
    const int items = 512 * context_->limits().compute_unit_count;
    return std::clamp(items / (padded_count(shape) / 64 * kVectorsPerBlock), 1, count_positions(shape));
  }

  void sum_parameter_gradients(const LayerShape& shape, const cl::Buffer& layer_input,
                               const cl::Buffer& gradients) {
    const int arrays = count_partitions(shape) * kVectorsPerBlock;
    const int count = shape.end() - shape.offset;
    launch(sum_gradients_, arrays * padded_count(shape) / 64, shape, count_positions(shape),
           count_partitions(shape), layer_input, gradients, partial_);
    launch(reduce_, kIntermediateSumCount * count, partial_, arrays, padded_count(shape), count,
           intermediate_sums_, 0);
    launch(reduce_, count, intermediate_sums_, kIntermediateSumCount, count, count, parameter_gradients_,
           shape.offset);
  }

  cl::Buffer make_float_buffer(size_t count) const { return context_->make_buffer(count * sizeof(float)); }

  template <class... Arguments>
  void launch(cl::Kernel& kernel, size_t items, const Arguments&... arguments) {
    set_arguments(kernel, static_cast<int>(items), arguments...);
    queue_.launch(kernel, round_up(items, program_.group_size), program_.group_size);
  }

  template <class Item>
  void upload(std::span<const Item> items, const cl::Buffer& buffer) {
    queue_.enqueueWriteBuffer(buffer, CL_TRUE, 0, items.size_bytes(), items.data());
  }

  std::span<const float> download(const cl::Buffer& buffer, size_t count, std::vector<float>& destination) {
    destination.resize(count);
    queue_.enqueueReadBuffer(buffer, CL_TRUE, 0, count * sizeof(float), destination.data());
    return destination;
  }

  std::shared_ptr<Context> context_;
  train::neural::ParameterLayout layout_;
  size_t patch_count_;
  DeviceQueue queue_;
  Program program_;
  cl::Kernel dequantize_input_{program_.handle, "dequantize_input"};
  cl::Kernel forward_{program_.handle, "forward"};
  cl::Kernel backward_{program_.handle, "backward"};
  cl::Kernel sum_gradients_{program_.handle, "sum_gradients"};
  cl::Kernel reduce_{program_.handle, "reduce"};
  cl::Buffer inputs_, parameters_, parameter_gradients_, partial_, intermediate_sums_;
  std::vector<cl::Buffer> activations_;  ///< The input, and then each layer's output.
  std::array<cl::Buffer, 2> activation_gradients_;
  std::vector<float> activation_scales_, outputs_, result_;
};

}  // namespace

std::unique_ptr<train::neural::Backprop> make_opencl_backprop(const std::shared_ptr<Context>& context,
                                                              const train::neural::ParameterLayout& layout,
                                                              size_t block_count) {
  return translate_errors(context->device().name,
                          [&] { return std::make_unique<OpenclBackprop>(context, layout, block_count); });
}

}  // namespace detect::opencl
