#include "core/train/dense/quantization.hpp"

#include "core/backends/reference/dense_reference.hpp"
#include "core/backends/reference/forward.hpp"
#include "core/train/dense/architecture.hpp"
#include "core/train/dense/cpu/input.hpp"
#include "core/train/dense/image_shard.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

namespace dense = train::dense;

TEST_CASE("quantization-aware training computes what detection does", "[dense_training]") {
  std::mt19937 random(1);
  const Image luma = noise_image(random, {64, 64}), cb = noise_image(random, {32, 32}),
              cr = noise_image(random, {32, 32});
  const std::vector<dense::ImageAnnotations> images = {{luma.size()}};
  dense::ImageShard shard(images, 0);
  shard.store(0, luma.view(), cb.view(), cr.view());
  constexpr dense::Affine kIdentity = {1, 0, 0, 0, 1, 0};
  const dense::Crop crop = {.luma = {shard.get_view(0, false, 0, kIdentity)},
                            .chroma = {shard.get_view(0, true, 0, kIdentity)},
                            .right = 64,
                            .bottom = 64,
                            .gain = 1,
                            .chroma_gain = 1};

  const dense::LossConfig config = {2, 1, 1};
  nn::Graph graph = dense::make_proposer_graph({{{16, 1}, {32, 1}, {16, 1}}}, config);
  const auto layout = dense::NetworkLayout::from_graph(graph, {16, 16});
  const std::vector<float> initial = dense::initialize_parameters(layout, config, {1, -4}, 1);
  const std::vector<float> weight_steps = dense::choose_weight_steps(layout, initial);
  graph = dense::quantize_graph(graph, initial, weight_steps);
  const std::vector<float> parameters = dense::dequantize_graph(graph);
  CHECK((dense::quantize_graph(graph, parameters, weight_steps) == graph));

  dense::PackedParameters packed(layout);
  for (size_t i = 0; i < layout.layers.size(); ++i)
    packed.pack_layer(i, layout.layers[i], initial, weight_steps);
  dense::NetworkWorkspace network(layout);
  dense::render_crop_input(shard.get_pixels().data(), crop, network.get_tensor(0));
  network.run_forward(packed, true);

  const auto expected = reference::run_graph(
      graph, {16, 16}, reference::compute_dense_input({luma.view(), cb.view(), cr.view()}));
  for (const nn::Head& head : graph.heads) {
    const dense::Tensor& tensor = network.get_tensor(head.tensor);
    float max_error = 0;
    for (int y = 0; y < tensor.shape.height; ++y) {
      for (int x = 0; x < tensor.shape.width; ++x) {
        const float* output = tensor.values.data() + tensor.get_offset(x, y);
        for (const int32_t value : expected[head.tensor].at(x, y))
          max_error = std::max(max_error, std::abs(*output++ * nn::kLogitUnit - static_cast<float>(value)));
      }
    }
    CHECK(max_error <= 0.51F);
  }
}

}  // namespace
}  // namespace detect::test
