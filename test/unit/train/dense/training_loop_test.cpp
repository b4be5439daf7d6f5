#include "core/train/dense/training_loop.hpp"

#include <fstream>

#include "core/train/dense/architecture.hpp"
#include "core/train/dense/cpu/cpu_backend.hpp"
#include "core/train/dense/quantization.hpp"
#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

namespace dense = train::dense;

/// Six images of noise with one box each, and a plan of 11 and 3 steps on two small crops.
struct TinyTraining {
  TinyTraining() {
    std::mt19937 random(1);
    std::vector<io::LabelledImage> images;
    for (int i = 0; i < 6; ++i) {
      images.push_back({.file = directory / std::format("{}.ppm", i),
                        .boxes = {{.bounds = {20, 10, 40, 44}, .details = {.label = "a"}}}});
      const Image image = noise_image(random, {80, 64}, 3);
      std::ofstream(images.back().file) << "P6 80 64 255\n"
                                        << std::string(image.bytes().begin(), image.bytes().end());
    }
    ThreadPool pool(1);
    dataset = dense::load_dataset(images, std::array{io::LabelClass{"a"}}, 1, pool, [] {});
    plan = dense::make_plan(dataset, {}, {11, 3});
    plan.sampling.crop_size = 64;
    for (dense::NetworkPlan& network : plan.networks)
      network.task.crop_size = 64, network.task.batch_size = 2;
    dense::NetworkPlan& proposer = plan.networks[0];
    proposer.graph = dense::make_proposer_graph({{{16, 1}, {16, 0}, {32, 0}}}, proposer.task.loss);
    dense::TrainingTask& verifier_task = plan.networks[1].task;
    verifier_task.heads = proposer.task.heads = dense::make_head_configs(proposer.graph);
    verifier_task.proposer->layout = proposer.task.layout =
        dense::NetworkLayout::from_graph(proposer.graph, {16, 16});
    proposer.initial_parameters =
        dense::initialize_parameters(proposer.task.layout, proposer.task.loss, {1, -4}, 1);
  }

  /// The pixel capacity makes two shards.
  bool run(int thread_count, const dense::LoopCallbacks& callbacks, dense::TrainingState& state) const {
    ThreadPool pool(thread_count);
    return dense::run_training(dataset, plan, *dense::make_cpu_backend(pool, 40'000), pool, callbacks, state);
  }

  ScratchFolder directory;
  dense::Dataset dataset;
  dense::TrainingPlan plan;
};

TEST_CASE("a dense training that resumes after each step equals an uninterrupted one", "[dense_training]") {
  const TinyTraining training;
  dense::TrainingState expected;
  REQUIRE(training.run(3, {}, expected));
  CHECK(expected.size() == 2);

  std::string stored = dense::serialize_state(training.plan, {});
  const dense::LoopCallbacks callbacks = {
      .save =
          [&](const dense::TrainingState& state) { stored = dense::serialize_state(training.plan, state); },
      .should_stop = [] { return true; }};
  int run_count = 0;
  for (bool is_finished = false; !is_finished; ++run_count) {
    dense::TrainingState state = dense::parse_state(training.plan, stored).value();
    is_finished = training.run(1, callbacks, state);
  }
  CHECK(run_count == 13);
  CHECK((dense::parse_state(training.plan, stored) == expected));
  CHECK_FALSE(dense::parse_state(training.plan, stored.substr(0, stored.size() - 1)));
}

TEST_CASE("rescaling the activations leaves the loss unchanged", "[dense_training]") {
  const TinyTraining training;
  const dense::NetworkPlan& network = training.plan.networks[0];
  ThreadPool pool(1);
  dense::ImageShard shard(training.dataset.training.annotations, 0);
  shard.load(training.dataset.training.files, pool);
  const dense::Batch batch = dense::CropSampler(shard, training.plan.sampling).make_batch({}, 0, 2);
  const auto backend = dense::make_cpu_backend(pool);
  backend->set_pixels(shard.get_pixels());
  const auto trainer = backend->make_trainer(network.task);
  const auto compute_loss = [&](const dense::OptimizerState& state) {
    trainer->set_state(state);
    trainer->train_step(batch, {});
    return trainer->take_loss().loss;
  };
  const std::vector<float> zeros(network.initial_parameters.size());
  dense::OptimizerState state = {network.initial_parameters, zeros, zeros};
  const double loss = compute_loss(state);
  dense::rescale_activations(network.task.layout, trainer->measure_activation_maxima(batch), state);
  CHECK(state.parameters != network.initial_parameters);
  CHECK(compute_loss(state) == Approx(loss).epsilon(1e-4));
}

}  // namespace
}  // namespace detect::test
