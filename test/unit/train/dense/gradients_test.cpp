#include <set>

#include "core/train/dense/architecture.hpp"
#include "core/train/dense/cpu/network.hpp"
#include "core/train/dense/shared/patch.h"
#include "core/train/random.hpp"
#include "test/support/catch.hpp"

namespace detect::test {
namespace {

namespace dense = train::dense;

/// The central difference of `compute_loss` with respect to `value`.
double differentiate(float& value, float step, const std::function<double()>& compute_loss) {
  const float original = value;
  value = original + step;
  const double above = compute_loss();
  value = original - step;
  const double below = compute_loss();
  value = original;
  return (above - below) / (2 * step);
}

TEST_CASE("the losses' gradients match finite differences", "[dense_training]") {
  const dense::LossConfig config = {2, 2, 3};
  const dense::Object object = {{30, 22, 20, 28}, 1, 0};
  const std::vector<dense::Keypoint> keypoints = {{25, 15, 1}, {33, 30, 0}};
  const dense::BoxCoder coder =
      GENERATE(dense::make_cell_coder({0, 16, 0, 0}, 1, 1), dense::BoxCoder{{27, 25, 24, 22}, 6, 0.25F});
  const bool is_focal = GENERATE(false, true);
  train::Random random(1, train::RandomStreamId::jitter);
  int mismatch_count = 0;
  for (int trial = 0; trial < 50; ++trial) {
    std::vector<float> outputs(dense::count_head_channels(config)), gradients(outputs.size());
    for (float& output : outputs) output = static_cast<float>(random.uniform_symmetric(1.5));
    const auto compute_loss = [&] {
      return dense::compute_class_loss(config, 1, 0.7F, is_focal, 0.8F, outputs.data(), gradients.data()) +
             dense::compute_regression_loss(config, coder, object, 0.6F, keypoints.data(), outputs.data(),
                                            gradients.data());
    };
    compute_loss();
    const std::vector<float> analytic = gradients;
    for (size_t i = 0; i < outputs.size(); ++i)
      mismatch_count += std::abs(differentiate(outputs[i], 5e-4F, compute_loss) - analytic[i]) > 1e-3;
  }
  // A difference may straddle a kink of the IoU or of an absolute value.
  CHECK(mismatch_count <= 1);
}

TEST_CASE("backpropagation matches finite differences in every layer", "[dense_training]") {
  const dense::LossConfig config = {2, 1, 1};
  const bool is_verifier = GENERATE(false, true);
  const nn::Graph graph = is_verifier ? dense::make_verifier_graph(8, config)
                                      : dense::make_proposer_graph({{{16, 1}, {32, 0}, {16, 1}}}, config);
  const auto layout = dense::NetworkLayout::from_graph(graph, {16, 16});
  std::vector<float> parameters = dense::initialize_parameters(layout, config, {}, 1);
  dense::NetworkWorkspace network(layout);
  train::Random random(2, train::RandomStreamId::jitter);
  const auto randomize = [&](const dense::Tensor& tensor, float* values) {
    for (int y = 0; y < tensor.shape.height; ++y) {
      for (int x = 0; x < tensor.shape.width; ++x)
        std::generate_n(values + tensor.get_offset(x, y), tensor.shape.channel_count,
                        [&] { return random.uniform_symmetric(1); });
    }
  };
  randomize(network.get_tensor(0), network.get_tensor(0).values.data());
  std::vector<const dense::Tensor*> heads;
  for (const nn::Head& head : graph.heads) {
    if (head.kind != nn::HeadKind::box) continue;
    heads.push_back(&network.get_tensor(head.tensor));
    randomize(*heads.back(), heads.back()->gradients.data());
  }

  // The loss is the dot product of the outputs and those random gradients.
  dense::PackedParameters packed(layout);
  std::set<std::vector<bool>> activation_patterns;
  const auto compute_loss = [&] {
    for (size_t i = 0; i < layout.layers.size(); ++i) packed.pack_layer(i, layout.layers[i], parameters, {});
    network.run_forward(packed, false);
    std::vector<bool> pattern;
    for (nn::TensorId id = 1; id <= std::ssize(layout.layers); ++id) {
      for (const float value : network.get_tensor(id).values.values()) pattern.push_back(value == 0);
    }
    activation_patterns.insert(std::move(pattern));
    double loss = 0;
    for (const dense::Tensor* head : heads) {
      for (size_t i = 0; const float value : head->values.values())
        loss += value * head->gradients.data()[i++];
    }
    return loss;
  };
  compute_loss();
  dense::TransposedParameters transposed(layout);
  network.run_backward(packed, false, transposed);

  std::vector<float> gradients(parameters.size());
  for (size_t index = 0; index < layout.layers.size(); ++index) {
    const dense::Layer& layer = layout.layers[index];
    if (layer.kind == dense::LayerKind::upsample_add) continue;
    transposed.copy_to(index, layer, gradients);
    double error = 0, magnitude = 0;
    for (int trial = 0, checked_count = 0; trial < 200 && checked_count < 12; ++trial) {
      const int i = trial % 3 != 0 ? layer.first_weight + random.uniform_int(0, layer.weight_count() - 1)
                                   : layer.first_bias() + random.uniform_int(0, layer.bias_count() - 1);
      activation_patterns.clear();
      const double difference = differentiate(parameters[i], 5e-4F, compute_loss);
      if (activation_patterns.size() > 1) continue;  // The difference straddles the kink of a ReLU.
      ++checked_count;
      error += std::abs(difference - gradients[i]);
      magnitude += std::abs(gradients[i]);
    }
    CAPTURE(is_verifier, index);
    CHECK(error < 0.03 * magnitude);
  }
}

TEST_CASE("a cell learns the nearest object of its size, and nothing in a crowd", "[dense_training]") {
  const dense::HeadConfig head = {0, 8, 4.5F, 40};
  const std::vector<dense::Object> objects = {{{22, 20, 20, 20}, 0, -1},
                                              {{19, 20, 20, 20}, 1, -1},
                                              {{60, 20, 45, 45}, 0, -1},
                                              {{140, 20, 90, 90}, 0, -1},
                                              {{20, 60, 40, 100}, -1, -1}};
  const auto assign = [&](int column, int row) {
    return dense::assign_cell(head, column, row, objects.data(), 5);
  };
  CHECK(assign(2, 2) == 1);
  CHECK(assign(3, 2) == 0);
  CHECK(assign(7, 2) == dense::kIgnored);    // Slightly too large.
  CHECK(assign(17, 2) == dense::kNegative);  // Far too large.
  CHECK(assign(1, 9) == dense::kIgnored);
  CHECK(assign(9, 9) == dense::kNegative);
}

}  // namespace
}  // namespace detect::test
