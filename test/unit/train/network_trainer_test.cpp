#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "cl/train/opencl_backprop.hpp"
#include "core/backends/reference/forward.hpp"
#include "core/train/nn/cpu_backprop.hpp"
#include "core/train/nn/network_trainer.hpp"
#include "core/train/verifier/training_plan.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"
#include "test/support/opencl.hpp"

namespace detect::test {
namespace {

using train::neural::kBlockSize;

constexpr int kPatchSize = 12;
constexpr size_t kBlockCount = 2;

model::VerifierStage make_small_network() {
  return train::make_network(kPatchSize, 1, {{2, 1, 16}, {3, 2, 32}, {2, 1, 16}});
}

/// Noise. Every second patch is a positive with one bright column, whose position is the box target.
train::neural::Batch make_bar_batch(std::mt19937& random) {
  train::neural::Batch batch;
  for (size_t patch = 0; patch < kBlockCount * kBlockSize; ++patch) {
    const int column = patch % 2 == 0 ? random_int(random, 1, 4) : -1;
    for (int i = 0; i < kPatchSize * kPatchSize; ++i)
      batch.inputs.push_back(random_int(random, 44, 84) + (i / 4 % (kPatchSize / 2) == column ? 30 : 0));
    batch.targets.push_back(column < 0 ? train::neural::TrainingTarget()
                                       : train::neural::BoxDeltas{0.05F * static_cast<float>(column)});
  }
  return batch;
}

std::vector<float> make_random_parameters(const train::neural::ParameterLayout& layout,
                                          std::mt19937& random) {
  std::vector<float> parameters;
  for (const train::neural::LayerShape& shape : layout) {
    while (std::ssize(parameters) < shape.end())
      parameters.push_back(
          static_cast<float>(random_int(random, -1000, 1000) / 412.345 / std::sqrt(shape.fan_in())));
  }
  return parameters;
}

/// Compares the gradients of each layer's weights and biases with central differences of the loss.
void check_gradients(train::neural::Backprop& backprop) {
  std::mt19937 random(1);
  const train::neural::ParameterLayout layout = train::neural::make_parameter_layout(make_small_network());
  const std::vector<float> parameters = make_random_parameters(layout, random);
  const train::neural::Batch batch = make_bar_batch(random);
  const auto compute_loss = [&](std::span<const float> point) {
    return train::neural::Loss(backprop.forward(point, std::vector<float>(layout.size()), batch.inputs),
                               batch.targets);
  };
  const std::span<const float> computed = backprop.backward(compute_loss(parameters).gradients);
  const std::vector<float> gradients(computed.begin(), computed.end());

  for (const train::neural::LayerShape& shape : layout) {
    for (const auto& [first, end] :
         {std::pair(shape.offset, shape.bias_offset()), {shape.bias_offset(), shape.end()}}) {
      // The direction is random, but has the gradients' signs, so that errors cannot cancel.
      std::vector<float> above = parameters;
      std::vector<float> below = parameters;
      double expected = 0;
      for (int i = first; i < end; ++i) {
        const auto move = static_cast<float>(std::copysign(random_int(random, 0, 100) * 2e-5, gradients[i]));
        above[i] += move;
        below[i] -= move;
        expected += 2.0 * move * gradients[i];
      }
      CAPTURE(first, expected);
      CHECK(expected > 0.01);
      CHECK(std::abs((compute_loss(above).total - compute_loss(below).total) / expected - 1) < 0.02);
    }
  }
}

TEST_CASE("the gradients match finite differences (cpu)", "[verifier]") {
  train::neural::CpuBackprop backprop(train::neural::make_parameter_layout(make_small_network()), kBlockCount,
                                      get_shared_thread_pool());
  check_gradients(backprop);
}

TEST_CASE("the gradients match finite differences (opencl)", "[verifier][opencl]") {
  check_gradients(*make_opencl_backprop(
      opencl_context(), train::neural::make_parameter_layout(make_small_network()), kBlockCount));
}

double compute_relative_error(std::span<const float> a, std::span<const float> b) {
  REQUIRE(a.size() == b.size());
  const auto square = [](double x, double y) { return (x - y) * (x - y); };
  return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(), square) /
                   std::inner_product(a.begin(), a.end(), a.begin(), 0.0));
}

TEST_CASE("a device gives the CPU's outputs and gradients with quantized activations",
          "[verifier][opencl][oclgrind]") {
  std::mt19937 random(2);
  const train::neural::ParameterLayout layout = train::neural::make_parameter_layout(make_small_network());
  const std::vector<float> parameters = make_random_parameters(layout, random);
  train::neural::Batch batch = make_bar_batch(random);
  batch.inputs.resize(batch.inputs.size() / kBlockCount);
  batch.targets.resize(kBlockSize);
  train::neural::CpuBackprop cpu(layout, 1, get_shared_thread_pool());
  const auto device = make_opencl_backprop(opencl_context(), layout, 1);

  const std::vector<float> steps(layout.size(), 1.0F / 128);
  const std::span<const float> outputs = cpu.forward(parameters, steps, batch.inputs);
  CHECK(compute_relative_error(outputs, device->forward(parameters, steps, batch.inputs)) < 2e-3);
  const train::neural::Loss loss(outputs, batch.targets);
  CHECK(compute_relative_error(cpu.backward(loss.gradients), device->backward(loss.gradients)) < 2e-2);
}

model::VerifierStage train_on_bars(int threads) {
  constexpr size_t kStepCount = 200;
  std::mt19937 random(3);
  ThreadPool pool(threads);
  train::neural::CpuBackprop backprop(train::neural::make_parameter_layout(make_small_network()), kBlockCount,
                                      pool);
  train::neural::NetworkTrainer trainer(
      make_small_network(), kStepCount, backprop, [&] { return random_int(random, -99, 99) / 99.0; }, pool);
  for (size_t i = 0; i < kStepCount; ++i) trainer.train_step(make_bar_batch(random));
  return trainer.get_quantized_network();
}

TEST_CASE("a trained network is accurate after quantization, and independent of the thread count",
          "[verifier]") {
  const model::VerifierStage network = train_on_bars(1);
  CHECK(train_on_bars(3) == network);

  std::mt19937 random(4);
  const train::neural::Batch test_batch = make_bar_batch(random);
  double box_error = 0;
  for (auto input = test_batch.inputs.begin();
       const train::neural::TrainingTarget& target : test_batch.targets) {
    const std::vector<int32_t> outputs = reference::run_graph(network.graph, network.graph.input.size(),
                                                              {input, input + kPatchSize * kPatchSize})
                                             .back()
                                             .values;
    input += kPatchSize * kPatchSize;
    CHECK((outputs[model::kLogit] > 0) == target.has_value());
    if (target)
      box_error += std::abs(1.0 * outputs[model::kDeltaX] / model::kBoxDeltaUnit - (*target)[0]) / kBlockSize;
  }
  CHECK(box_error < 0.02);  // Predicting the mean would give 0.05.
}

}  // namespace
}  // namespace detect::test
