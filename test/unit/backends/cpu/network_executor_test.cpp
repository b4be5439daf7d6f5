#include "core/backends/cpu/nn/network_executor.hpp"

#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/graphs.hpp"
#include "test/support/simd_targets.hpp"

namespace detect::test {
namespace {

/// Collects all tensors of the last item of a batch.
class TensorRecorder {
 public:
  TensorRecorder(const nn::Graph& graph, Size input_size, std::span<const uint8_t> input, int batch_size = 1)
      : network_(graph, cpu::NetworkKernels::select().value()), input_(input), batch_size_(batch_size) {
    for (const nn::TensorShape& shape : nn::infer_shapes(graph, input_size))
      tensors.push_back({shape, std::vector(shape.element_count(), kNotComputed)});
  }

  /// Makes each node that supports it use Winograd's algorithm, however small its output.
  void force_winograd() {
    for (size_t i = 0; i < network_.operations.size(); ++i)
      network_.request_winograd_weights(i, cpu::CompiledNetwork::kMinWinogradPositionCount);
  }

  void start(const Rect& tile) { executor.start(network_, tensors[0].shape.size(), tile, batch_size_); }

  void advance(int row_count) {
    executor.advance(row_count, std::bind_front(&TensorRecorder::write_input, this),
                     std::bind_front(&TensorRecorder::read_tensor, this));
  }

  void finish(int band_row_count) {
    do advance(band_row_count);
    while (!executor.is_finished());
  }

  cpu::NetworkExecutor executor;
  std::vector<reference::Tensor> tensors;

 private:
  void write_input(const Rect& region, cpu::TensorBuffer& buffer) const {
    const nn::TensorShape& shape = tensors[0].shape;
    for (int y = region.y; y < region.bottom(); ++y) {
      std::copy_n(&input_[(y * shape.width + region.x) * shape.channel_count],
                  region.width * shape.channel_count, buffer.at(region.x, y, batch_size_ - 1));
    }
  }

  void read_tensor(nn::TensorId id, const Rect& region, const cpu::TensorBuffer& buffer) {
    const nn::TensorShape& shape = tensors[id].shape;
    const bool is_output = network_.graph.is_output(id);
    for (int y = region.y; y < region.bottom(); ++y) {
      for (int x = region.x; x < region.right(); ++x) {
        int32_t* values = &tensors[id].values[(y * shape.width + x) * shape.channel_count];
        const uint8_t* bytes = buffer.at(x, y, batch_size_ - 1);
        if (is_output) {
          // A second tile with the same cell would propose its box twice.
          if (values[0] != kNotComputed)
            FAIL("tensor " << id << " is written twice at x=" << x << ", y=" << y);
          std::memcpy(values, bytes, shape.channel_count * sizeof(int32_t));
        } else {
          std::copy_n(bytes, shape.channel_count, values);
        }
      }
    }
  }

  cpu::CompiledNetwork network_;
  std::span<const uint8_t> input_;
  int batch_size_;
};

TEST_CASE("every tensor of a batch of patches equals the reference's", "[cpu][graphs]") {
  const bool uses_winograd = GENERATE(false, true);
  CAPTURE(uses_winograd);
  std::mt19937 random(1);
  const RunGraph run = [&](const nn::Graph& graph, Size size, std::span<const uint8_t> input) {
    TensorRecorder recorder(graph, size, input, random_int(random, 1, 5));
    if (uses_winograd) recorder.force_winograd();
    recorder.start(whole(size));
    recorder.finish(size.height);
    return recorder.tensors;
  };
  for_each_simd_target([&] { check_random_patch_graphs(run, 1, 40); });
}

TEST_CASE("every tensor of a graph that is streamed in tiles equals the reference's", "[cpu][graphs]") {
  const bool uses_winograd = GENERATE(false, true);
  CAPTURE(uses_winograd);
  std::mt19937 random(2);
  const RunGraph run = [&](const nn::Graph& graph, Size size, std::span<const uint8_t> input) {
    TensorRecorder recorder(graph, size, input);
    if (uses_winograd) recorder.force_winograd();
    const int tile_width = 8 * random_int(random, 1, 4);
    const int band_row_count = random_int(random, 1, 16);
    for (int x = 0; x < size.width; x += tile_width) {
      // Each tile loses its lower part after its first band, as to a thread that steals it.
      for (int y = 0; y < size.height;) {
        recorder.start(intersect({x, y, tile_width, size.height}, whole(size)));
        recorder.advance(band_row_count);
        y = std::max(y + 8, round_up(recorder.executor.next_input_row(), 8));
        y = std::min(size.height, y + 8 * random_int(random, 0, 2));
        recorder.executor.truncate_tile(y);
        recorder.finish(band_row_count);
      }
    }
    return recorder.tensors;
  };
  for_each_simd_target([&] { check_random_proposer_graphs(run, 1, 30); });
}

TEST_CASE("16-bit runs do not overflow on the largest input", "[cpu][graphs]") {
  // A run's weights may have a total magnitude of 516, which is 12 * 43. 11 * 47 is one more.
  const int weight = GENERATE(-127, -47, -43, 1, 43, 47, 127);
  nn::Graph graph = {.input = {8, 8, 24}, .heads = {{nn::HeadKind::box, 1, 0, 4}}};
  nn::Conv& conv =
      nn::append_conv(graph, {.kernel_size = 8, .output_channel_count = 4, .biases = {0, 0, 0, 0}});
  // Each 16-bit lane gets one weight from each quad.
  for (int i = 0; i < 4 * conv.fan_in(); ++i) conv.weights.push_back(static_cast<int8_t>(i % 2 * weight));
  const std::vector<uint8_t> input(graph.input.element_count(), nn::kMaxActivation);
  for_each_simd_target([&] {
    TensorRecorder recorder(graph, {8, 8}, input);
    recorder.start({0, 0, 8, 8});
    recorder.finish(8);
    CHECK(recorder.tensors[1].values == reference::run_graph(graph, {8, 8}, input)[1].values);
  });
}

TEST_CASE("Winograd's algorithm is exact for extreme weights, inputs and biases", "[cpu][graphs]") {
  // The first pair is just within the limit on the sums, and the others exceed it.
  const auto [channel_count, bias] =
      GENERATE(std::pair(224, 780'000), std::pair(240, 0), std::pair(16, 1 << 29));
  const int sign = GENERATE(-1, 1);
  nn::Graph graph = {.input = {8, 8, channel_count}, .heads = {{nn::HeadKind::box, 2, 0, 4}}};
  nn::Conv& conv =
      nn::append_conv(graph, {.kernel_size = 3, .padding = 1, .output_channel_count = 16, .shift = 19});
  conv.biases.assign(16, sign * bias);
  // Each output channel has one pattern of signs over the kernel, and channel 0 has the same sign everywhere.
  for (int i = 0; i < 16 * conv.fan_in(); ++i) {
    const int pattern = i / conv.fan_in() * 0b010101011;
    conv.weights.push_back(static_cast<int8_t>(sign * (pattern >> i / channel_count % 9 & 1 ? -127 : 127)));
  }
  nn::append_conv(graph,
                  {.output_channel_count = 4, .biases = {0, 0, 0, 0}, .weights = std::vector<int8_t>(64, 1)});
  std::vector<uint8_t> input(graph.input.element_count(), nn::kMaxActivation);
  // The lower half is a checkerboard.
  for (int i = 32; i < 64; ++i)
    std::fill_n(&input[i * channel_count], channel_count, (i + i / 8) % 2 * nn::kMaxActivation);
  for_each_simd_target([&] {
    TensorRecorder recorder(graph, {8, 8}, input);
    recorder.force_winograd();
    recorder.start({0, 0, 8, 8});
    recorder.finish(8);
    CHECK(recorder.tensors[1].values == reference::run_graph(graph, {8, 8}, input)[1].values);
  });
}

}  // namespace
}  // namespace detect::test
