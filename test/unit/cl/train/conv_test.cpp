// The operands are small integers, so both formats must give exactly the result of plain loops.
#include <algorithm>
#include <bit>
#include <random>

#include "cl/train/dense/conv_calls.hpp"
#include "test/support/catch.hpp"
#include "test/unit/cl/train/tunings.hpp"

namespace detect::test {
namespace {

using opencl::training::ConvShape;
using opencl::training::ProductFormat;
using Floats = std::vector<float>;

/// Zeros in the channels from `used_channel_count` on. Sums of its products stay below 256, as bfloat16
/// needs.
Floats draw_integers(std::mt19937& random, int position_count, int channel_count, int used_channel_count) {
  Floats values(size_t{1} * position_count * channel_count);
  for (int i = 0; float& value : values) {
    if (i++ % channel_count < used_channel_count) value = static_cast<float>(random() % 3) - 1;
  }
  return values;
}

struct ConvCase {
  explicit ConvCase(const ConvShape& conv_shape) : shape(conv_shape) {
    std::mt19937 random(1);
    const int input_channels = shape.input_channel_count, output_size = shape.get_output_size();
    inputs = draw_integers(random, shape.batch_size * shape.input_size * shape.input_size, input_channels,
                           input_channels);
    weights = draw_integers(random, shape.output_channel_count, shape.get_fan_in(), shape.get_fan_in());
    biases = draw_integers(random, 1, channel_count, shape.output_channel_count);
    output_gradients = draw_integers(random, shape.batch_size * output_size * output_size, channel_count,
                                     shape.output_channel_count);
    outputs.resize(output_gradients.size());
    input_gradients.resize(inputs.size());
    parameter_gradients.resize(size_t{1} * shape.output_channel_count * (shape.get_fan_in() + 1));
    for (int i = 0; i < std::ssize(outputs); ++i) {
      if (i % channel_count < shape.output_channel_count) add_output(i / channel_count, i % channel_count);
    }
  }

  void add_output(int position, int channel) {
    const int size = shape.get_output_size(), fan_in = shape.get_fan_in(),
              output = position * channel_count + channel;
    outputs[output] = biases[channel];
    parameter_gradients[channel * (fan_in + 1) + fan_in] += output_gradients[output];
    for (int k = 0; k < fan_in; ++k) {
      const int tap = k / shape.input_channel_count;
      const int x = position % size * shape.stride - shape.padding + tap % shape.kernel_size;
      const int y = position / size % size * shape.stride - shape.padding + tap / shape.kernel_size;
      if (std::min(x, y) < 0 || std::max(x, y) >= shape.input_size) continue;
      const int input_position = (position / size / size * shape.input_size + y) * shape.input_size + x;
      const int input = input_position * shape.input_channel_count + k % shape.input_channel_count;
      outputs[output] += inputs[input] * weights[channel * fan_in + k];
      parameter_gradients[channel * (fan_in + 1) + k] += inputs[input] * output_gradients[output];
      if (inputs[input] > 0)
        input_gradients[input] += output_gradients[output] * weights[channel * fan_in + k];
    }
  }

  ConvShape shape;
  int channel_count = opencl::training::pad_channel_count(shape.output_channel_count);
  Floats inputs, weights, biases, output_gradients;
  Floats outputs, input_gradients;
  Floats parameter_gradients;  ///< For each output channel, its weights and then its bias.
};

class ConvRunner {
 public:
  explicit ConvRunner(ProductFormat format)
      : format_(format), program_(opencl_context(), make_tuning(format), "") {}

  Floats run_forward(const ConvCase& conv, opencl::training::ConvEpilogue epilogue) {
    const opencl::training::ProductPlan plan = plan_forward_product(conv.shape, format_);
    const ProductFormat output_format =
        epilogue == opencl::training::kEpilogueHead ? ProductFormat::float32 : format_;
    const cl::Buffer outputs = upload(Floats(conv.outputs.size(), -1000), output_format);
    run(make_product_call(program_.get_tuning(), plan.product, epilogue,
                          {.source = upload(conv.inputs, format_),
                           .weights = upload_weights(conv, plan),
                           .biases = context_.upload(conv.biases),
                           .destination = outputs,
                           .is_quantized = context_.upload(std::vector{0})}));
    return download(outputs, conv.outputs.size(), output_format);
  }

  /// The destination starts as ones.
  Floats run_backward(const ConvCase& conv, opencl::training::ConvEpilogue epilogue) {
    const opencl::training::ProductPlan plan = plan_backward_product(conv.shape, format_);
    const cl::Buffer gradients = upload(Floats(conv.inputs.size(), 1), format_);
    run(make_product_call(program_.get_tuning(), plan.product, epilogue,
                          {.source = upload(conv.output_gradients, format_),
                           .weights = upload_weights(conv, plan),
                           .activations = upload(conv.inputs, format_),
                           .destination = gradients,
                           .is_quantized = context_.upload(std::vector{0})}));
    return download(gradients, conv.inputs.size(), format_);
  }

  Floats compute_parameter_gradients(const ConvCase& conv) {
    const opencl::training::ConvProduct product = plan_forward_product(conv.shape, format_).product;
    const opencl::training::GradientSlices slices = plan_gradient_slices(program_.get_tuning(), product, 8);
    const size_t sum_count = size_t{1} * slices.slice_count * slices.slice_stride;
    const cl::Buffer partial_sums = upload(Floats(sum_count, -1000), ProductFormat::float32);
    run(make_weight_gradient_call(program_.get_tuning(), product, slices,
                                  {.source = upload(conv.inputs, format_),
                                   .output_gradients = upload(conv.output_gradients, format_),
                                   .partial_sums = partial_sums}));
    const Floats sums = download(partial_sums, sum_count, ProductFormat::float32);
    const int row_size = conv.shape.get_fan_in() + 1;
    Floats gradients(conv.parameter_gradients.size());
    for (int slice = 0; slice < slices.slice_count; ++slice) {
      for (int i = 0; i < std::ssize(gradients); ++i)
        gradients[i] +=
            sums[slice * slices.slice_stride + i / row_size * slices.channel_stride + i % row_size];
    }
    return gradients;
  }

 private:
  void run(const opencl::training::KernelCall& call) {
    program_.make_sequence({&call, 1}).enqueue(queue_);
    queue_.finish();
  }

  cl::Buffer upload(const Floats& values, ProductFormat format) {
    std::vector<uint16_t> halves;
    for (const float value : values) halves.push_back(std::bit_cast<uint32_t>(value) >> 16);
    cl::Buffer tensor = make_tensor(context_, queue_, format, values.size());
    const void* bytes =
        format == ProductFormat::float32 ? static_cast<const void*>(values.data()) : halves.data();
    queue_.enqueueWriteBuffer(tensor, true, 0, values.size() * get_value_bytes(format), bytes);
    return tensor;
  }

  cl::Buffer upload_weights(const ConvCase& conv, const opencl::training::ProductPlan& plan) {
    Floats packed;
    for (const int32_t index : plan.weight_indices) packed.push_back(index < 0 ? 0 : conv.weights[index]);
    return upload(packed, format_);
  }

  Floats download(const cl::Buffer& buffer, size_t count, ProductFormat format) {
    Floats values(count);
    std::vector<uint16_t> halves(count);
    void* bytes = format == ProductFormat::float32 ? static_cast<void*>(values.data()) : halves.data();
    queue_.enqueueReadBuffer(buffer, true, 0, count * get_value_bytes(format), bytes);
    if (format == ProductFormat::bfloat16) {
      for (size_t i = 0; i < count; ++i) values[i] = std::bit_cast<float>(uint32_t{halves[i]} << 16);
    }
    return values;
  }

  ProductFormat format_;
  opencl::Context& context_ = *opencl_context();
  opencl::DeviceQueue queue_ = context_.make_queue();
  opencl::training::TrainingProgram program_;
};

int count_mismatches(const Floats& actual, const Floats& expected, float (*transform)(float) = nullptr) {
  int count = 0;
  for (size_t i = 0; i < expected.size(); ++i)
    count += actual[i] != (transform ? transform(expected[i]) : expected[i]);
  return count;
}

TEST_CASE("training convolutions and both their gradients equal plain loops", "[opencl][dense_training]") {
  // Batch size, input size, input and output channels, kernel size, stride and padding.
  const ConvShape shape = GENERATE(ConvShape{3, 10, 24, 16, 3, 1, 1}, ConvShape{2, 8, 48, 96, 3, 1, 1},
                                   ConvShape{5, 12, 16, 32, 3, 2, 1}, ConvShape{3, 4, 32, 5, 1, 1, 0},
                                   ConvShape{7, 4, 32, 64, 4, 1, 0});
  const ProductFormat format = GENERATE(ProductFormat::float32, ProductFormat::bfloat16);
  CAPTURE(shape.input_channel_count, shape.output_channel_count, format);
  const ConvCase conv(shape);
  ConvRunner runner(format);

  if (shape.output_channel_count % opencl::training::kTileSize != 0) {
    CHECK(count_mismatches(runner.run_forward(conv, opencl::training::kEpilogueHead), conv.outputs) == 0);
  } else {
    CHECK(count_mismatches(runner.run_forward(conv, opencl::training::kEpilogueActivation), conv.outputs,
                           [](float sum) { return std::max(sum, 0.0F); }) == 0);
  }
  CHECK(count_mismatches(runner.compute_parameter_gradients(conv), conv.parameter_gradients) == 0);
  if (shape.stride == 2) {
    CHECK(count_mismatches(runner.run_backward(conv, opencl::training::kEpilogueAddGradient),
                           conv.input_gradients, [](float gradient) { return gradient + 1; }) == 0);
  } else if (shape.input_channel_count % opencl::training::kTileSize == 0) {
    CHECK(count_mismatches(runner.run_backward(conv, opencl::training::kEpilogueGradient),
                           conv.input_gradients) == 0);
  }
}

}  // namespace
}  // namespace detect::test
