#include "cl/operators/conv.hpp"

#include <format>

namespace detect::opencl {
namespace {

/// Converting a byte costs more than loading a float, so each one should serve more rows.
template <class Sample>
constexpr int kRowsPerItem = sizeof(Sample) == 1 ? 16 : 8;
/// On a GPU, kernels with up to this many taps get a program of their own, with their loops unrolled.
constexpr int kMaxUnrolledTaps = 81;

/// One kernel's run over an image.
struct ConvPass {
  Rect region;
  operators::ConvMode mode;
  const DeviceImage<float>& sums;
  /// If there are any, they get the result instead of `sums`.
  const DeviceImage<uint8_t>* bytes = nullptr;
  operators::Border border;
};

std::string define_kernel(const Device& device, const operators::ConvKernel& kernel, int channels) {
  if (!device.is_gpu || kernel.size.area() > kMaxUnrolledTaps) {
    return define("TAPS", "runtime_taps") + define("CHANNELS", "runtime_channels") +
           define("UNROLL_TAPS", "") + define("PER_CHANNEL", true) + define("WEIGHTS", "__global");
  }
  return define("TAPS", std::format("(int2)({}, {})", kernel.size.width, kernel.size.height)) +
         define("CHANNELS", channels) + define("UNROLL_TAPS", R"(_Pragma("unroll"))") +
         define("PER_CHANNEL", kernel.per_channel()) +
         define("WEIGHTS", kernel.per_channel() ? "__global" : "__constant");
}

std::vector<float> pack_conv_weights(const operators::ConvKernel& kernel, int channels) {
  std::vector<float> weights;
  for (int channel = 0; channel < channels; ++channel) {
    for (int i = 0; i < kernel.size.width; ++i) {
      for (int j = 0; j < kernel.size.height; ++j) weights.push_back(kernel.weight(i, j, channel));
    }
  }
  return weights;
}

template <class Sample>
KernelCall make_pass_call(Context& context, const DeviceImage<Sample>& source,
                          const operators::ConvKernel& kernel, const ConvPass& pass) {
  const Program program =
      context.get_program(define_sample<Sample>() + define("ROWS", kRowsPerItem<Sample>) +
                          define_kernel(context.device(), kernel, source.channels) +
                          define("CONSTANT_BORDER", pass.border.mode == operators::Border::constant) +
                          get_kernel_source({"common.cl", "operators.cl", "conv.cl"}));
  const int64_t item_count =
      int64_t{pass.region.width} * source.channels * divide_up(pass.region.height, kRowsPerItem<Sample>);
  return KernelCall(program, "convolve", item_count, source.buffer, source.stride, to_int2(source.size),
                    source.channels, pass.border.value,
                    context.upload(pack_conv_weights(kernel, source.channels)), to_int2(kernel.size),
                    cl_int2{{kernel.anchor_x, kernel.anchor_y}}, kernel.divisor, 1 / kernel.divisor,
                    kernel.bias, to_int4(pass.region), pass.sums.buffer, pass.sums.stride,
                    cl_int{pass.mode == operators::ConvMode::merge},
                    pass.bytes ? pass.bytes->buffer : cl::Buffer(), cl_int{pass.bytes != nullptr});
}

}  // namespace

KernelCall make_conv_call(Context& context, const DeviceImage<float>& source,
                          const DeviceImage<float>& target, const operators::ConvKernel& kernel,
                          operators::ConvMode mode) {
  return make_pass_call(context, source, kernel, {operators::conv_valid(source.size, kernel), mode, target});
}

std::vector<KernelCall> make_filter_calls(Context& context, const DeviceImage<uint8_t>& source,
                                          const DeviceImage<uint8_t>& target,
                                          std::span<const operators::ConvKernel> kernels,
                                          operators::Border border) {
  // A single kernel goes from bytes to bytes, and never touches the sums.
  const DeviceImage<float> sums(context, kernels.size() > 1 ? source.size : Size{1, 1}, source.channels);
  std::vector<KernelCall> calls;
  for (const operators::ConvKernel& kernel : kernels) {
    const ConvPass pass = {whole(source.size),
                           calls.empty() ? operators::ConvMode::replace : operators::ConvMode::merge, sums,
                           &kernel == &kernels.back() ? &target : nullptr, border};
    calls.push_back(make_pass_call(context, source, kernel, pass));
  }
  return calls;
}

}  // namespace detect::opencl
