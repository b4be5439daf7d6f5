// Each node's output tensor on OpenCL, against the reference.
#include "cl/nn/graph_runner.hpp"

#include "core/model/synthetic.hpp"
#include "test/support/catch.hpp"
#include "test/support/graphs.hpp"
#include "test/support/opencl.hpp"

namespace detect::test {
namespace {

/// Stands in for int8_mma.cl, in work-groups of one warp. It follows the fragment layout of the PTX manual.
constexpr std::string_view kInt8MmaEmulation = R"(
#define UNROLL _Pragma("unroll")
#define UNROLL_DEPTH _Pragma("unroll 1")
#define MAKE_OPAQUE(value)
typedef struct {
  __global const uint4* parameters;
  __global uchar* tensors;
  __local uint2* fragments;
} ConvBuffers;
#define DECLARE_CONV_BUFFERS(parameters, tensors) \
  __local uint2 fragments[3 * 32];                \
  const ConvBuffers buffers = {parameters, tensors, fragments}
#define multiply_fragments(...) emulate_mma(buffers.fragments, __VA_ARGS__)

__attribute__((noinline)) int multiply_vectors(__local const uint2* values, __local const uint2* weights) {
  int sum = 0;
  for (int i = 0; i < 32; ++i) sum += ((__local const uchar*)values)[i] * ((__local const char*)weights)[i];
  return sum;
}

INLINE int4 emulate_mma(__local uint2* fragments, uint2 upper, uint2 lower, uint2 weights, int4 sums) {
  const int lane = get_local_id(0);
  fragments[lane] = upper;
  fragments[32 + lane] = lower;
  fragments[64 + lane] = weights;
  barrier(CLK_LOCAL_MEM_FENCE);
  __local const uint2 *row = fragments + lane / 4 * 4, *column = fragments + 64 + lane % 4 * 8;
  sums += (int4)(multiply_vectors(row, column), multiply_vectors(row, column + 4),
                 multiply_vectors(row + 32, column), multiply_vectors(row + 32, column + 4));
  barrier(CLK_LOCAL_MEM_FENCE);
  return sums;
}
)";

reference::Tensor unpack_device_tensor(const nn::TensorShape& shape, bool is_output, const uint8_t* bytes) {
  reference::Tensor tensor = {shape};
  for (int64_t position = 0; position < shape.size().area(); ++position) {
    for (int channel = 0; channel < shape.channel_count; ++channel) {
      const int64_t index = position * opencl::get_stored_channel_count(shape.channel_count) + channel;
      tensor.values.push_back(is_output ? reinterpret_cast<const int32_t*>(bytes)[index] : bytes[index]);
    }
  }
  return tensor;
}

RunGraph make_device_graph_function(const opencl::Tuning& tuning) {
  return [tuning](const nn::Graph& graph, Size input_size, std::span<const uint8_t> input) {
    // No range is reused, so that all tensors can be read afterward.
    const std::vector<nn::TensorShape> shapes = nn::infer_shapes(graph, input_size);
    size_t byte_count = 0;
    std::vector<opencl::layout::TensorView> views;
    views.reserve(shapes.size());
    for (const nn::TensorShape& shape : shapes) {
      const size_t value_count = shape.size().area() * opencl::get_stored_channel_count(shape.channel_count);
      views.push_back(
          {opencl::allocate_range(byte_count, value_count * sizeof(int32_t)), shape.width, shape.height});
    }
    std::vector<uint8_t> bytes(byte_count, 0xAB);
    std::ranges::copy(input, bytes.begin());

    opencl::Context& context = *opencl_context();
    const opencl::GraphProgram program(context, graph, tuning);
    opencl::UploadTables tables;
    const std::vector launches = program.store_jobs({&views, 1}, tables);
    const cl::Buffer upload = context.upload(tables.bytes);
    const cl::Buffer buffer =
        context.make_buffer(byte_count, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, bytes.data());
    opencl::TimedQueue queue(context, false);
    opencl::GraphRunner runner(context, program, queue);
    runner.enqueue_nodes(upload, launches, buffer);
    queue.get().enqueueReadBuffer(buffer, CL_TRUE, 0, byte_count, bytes.data());

    std::vector<reference::Tensor> tensors;
    tensors.reserve(shapes.size());
    for (nn::TensorId id = 0; id < std::ssize(shapes); ++id)
      tensors.push_back(unpack_device_tensor(shapes[id], graph.is_output(id), &bytes[views[id].offset]));
    return tensors;
  };
}

TEST_CASE("the general kernel computes each node as the reference does", "[opencl]") {
  opencl::Tuning tuning = opencl::Tuning::for_device(opencl_context()->device());
  tuning.uses_tensor_cores = false;
  check_random_proposer_graphs(make_device_graph_function(tuning), 1, 20);
  check_random_patch_graphs(make_device_graph_function(tuning), 1, 40);
}

TEST_CASE("the tensor-core kernel computes each node as the reference does", "[opencl]") {
  opencl::Tuning tuning = opencl::Tuning::for_device(opencl_context()->device());
  if (tuning.uses_tensor_cores) {
    // Each graph is compiled, with the largest tiles or with the smallest.
    tuning.graph_warps_per_unit = GENERATE(0, 1000);
    check_random_proposer_graphs(make_device_graph_function(tuning), 1, 2);
    check_random_patch_graphs(make_device_graph_function(tuning), 1, 4);
    return;
  }
  // The emulation compiles slowly, so it gets one node, with partial tiles in every dimension.
  tuning.uses_tensor_cores = true;
  tuning.mma_emulation = kInt8MmaEmulation;
  tuning.graph_group_size = opencl::layout::kWarpSize;
  tuning.graph_warps_per_unit = 0;
  tuning.mma_operand_register_count = 0;
  std::mt19937 random(1);
  nn::Graph graph = {.input = {8, 8, 24}, .heads = {{nn::HeadKind::class_logits, 1, 0, 23}}};
  nn::append_conv(graph, {.kernel_size = 3, .stride = 2, .padding = 1, .output_channel_count = 23});
  model::randomize_weights(graph, random);
  check_tensors_against_reference(make_device_graph_function(tuning), graph, {13, 14}, random);
}

}  // namespace
}  // namespace detect::test
