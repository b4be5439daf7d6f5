// Whole training steps on OpenCL, against those of the CPU back end.
#include "cl/train/dense/opencl_training_backend.hpp"
#include "core/train/dense/cpu/cpu_backend.hpp"
#include "test/support/catch.hpp"
#include "test/unit/cl/train/synthetic_task.hpp"
#include "test/unit/cl/train/tunings.hpp"

namespace detect::test {
namespace {

struct StepResult {
  std::vector<float> maxima, gradients;
  dense::LossSum loss;
  dense::OptimizerState state;
};

const SyntheticImages& get_images() {
  static const SyntheticImages images(6, 128);
  return images;
}

dense::TrainingTask make_small_task(bool is_verifier) {
  const dense::TrainingTask task = make_dense_task({{{16, 1}, {32, 0}, {48, 1}}}, 96, is_verifier ? 3 : 6);
  return is_verifier ? make_verifier_task(task, 8) : task;
}

/// The pixels are set after the trainer is made, as when a shard is replaced.
StepResult run_steps(dense::TrainingBackend& backend, const dense::TrainingTask& task, bool is_quantized,
                     int step_count, size_t first_pixel = 0) {
  const auto trainer = backend.make_trainer(task);
  std::vector<uint8_t> pixels(first_pixel);
  pixels.insert(pixels.end(), get_images().get_pixels().begin(), get_images().get_pixels().end());
  backend.set_pixels(pixels);
  const auto make_batch = [&](int step) {
    dense::Batch batch = get_images().make_batch(task, step);
    for (dense::Crop& crop : batch.crops) {
      for (dense::PlaneView& view : crop.luma) view.offset += first_pixel;
      for (dense::PlaneView& view : crop.chroma) view.offset += first_pixel;
    }
    return batch;
  };
  trainer->set_state(make_initial_state(task));
  if (is_quantized) trainer->enable_quantization(std::vector(task.layout.layers.size(), 1.0F / 128));
  StepResult result{.maxima = trainer->measure_activation_maxima(make_batch(0))};
  for (int step = 0; step < step_count; ++step) trainer->train_step(make_batch(step), kTestRates);
  result.loss = trainer->take_loss();
  CHECK(trainer->take_loss().sample_count == 0);
  result.gradients = trainer->get_gradients();
  result.state = trainer->get_state();
  backend.set_pixels({});
  return result;
}

std::vector<float> compute_changes(const dense::TrainingTask& task, std::vector<float> parameters) {
  std::ranges::transform(parameters, make_initial_state(task).parameters, parameters.begin(), std::minus());
  return parameters;
}

TEST_CASE("a training step on OpenCL equals that on the CPU", "[opencl][dense_training]") {
  const bool is_verifier = GENERATE(false, true), is_quantized = GENERATE(false, true);
  // The emulation of tensor cores is too slow to compile for a whole network.
  const opencl::training::TrainingTuning tuning = GENERATE(
      opencl::training::TrainingTuning{}, opencl::training::get_training_tuning(opencl_context()->device()));
  CAPTURE(is_verifier, is_quantized, tuning.format);
  // Relative errors. Rounding switches a fraction of the ReLUs, and the error of the gradients is its square
  // root. Even in floats, a few rendered samples round the other way.
  const double tolerance = tuning.format == opencl::training::ProductFormat::float32 ? 0.02 : 0.25;

  const dense::TrainingTask task = make_small_task(is_verifier);
  const StepResult expected =
      run_steps(*dense::make_cpu_backend(get_shared_thread_pool()), task, is_quantized, 1);
  const StepResult actual =
      run_steps(*opencl::make_opencl_training_backend(opencl_context(), tuning), task, is_quantized, 1);

  CHECK(actual.loss.sample_count == expected.loss.sample_count);
  CHECK(actual.loss.loss == Approx(expected.loss.loss).epsilon(tolerance / 20));
  for (const dense::Layer& layer : task.layout.layers) {
    CAPTURE(layer.first_channel);
    const auto compare = [](std::span<const float> a, std::span<const float> b, int first, int count) {
      return compute_relative_error(a.subspan(first, count), b.subspan(first, count));
    };
    CHECK(compare(actual.gradients, expected.gradients, layer.first_weight, layer.weight_count()) <
          tolerance);
    CHECK(compare(actual.gradients, expected.gradients, layer.first_bias(), layer.bias_count()) < tolerance);
    if (layer.kind == dense::LayerKind::head) continue;
    CHECK(compare(actual.maxima, expected.maxima, layer.first_channel, layer.output_shape.channel_count) <
          tolerance / 4);
  }
  CHECK(compute_relative_error(actual.state.first_moments, expected.state.first_moments) < tolerance);
  CHECK(compute_relative_error(actual.state.second_moments, expected.state.second_moments) < tolerance);
  // Orthogonalization magnifies the errors in a gradient's weak directions.
  CHECK(compute_relative_error(compute_changes(task, actual.state.parameters),
                               compute_changes(task, expected.state.parameters)) < 2 * tolerance);
}

TEST_CASE("training on OpenCL is reproducible, also with the images in two buffers",
          "[opencl][dense_training]") {
  const dense::TrainingTask task = make_small_task(GENERATE(false, true));
  const StepResult expected =
      run_steps(*opencl::make_opencl_training_backend(opencl_context()), task, false, 6);

  // The first buffer ends within an image.
  constexpr size_t kBufferBytes = 64 << 20;
  const auto context =
      make_limited_context([](opencl::DeviceLimits& limits) { limits.max_buffer_bytes = kBufferBytes; });
  opencl::training::TrainingTuning tuning = opencl::training::get_training_tuning(context->device());
  tuning.max_image_bytes = get_images().get_image_bytes();
  const auto backend = opencl::make_opencl_training_backend(context, tuning);
  CHECK(backend->get_pixel_capacity() == 2 * kBufferBytes - tuning.max_image_bytes);
  const size_t first_pixel = kBufferBytes - get_images().get_pixels().size() / 2 - 100;
  const StepResult actual = run_steps(*backend, task, false, 6, first_pixel);

  CHECK(actual.state == expected.state);
  CHECK(actual.loss.loss == expected.loss.loss);
}

TEST_CASE("training on OpenCL refuses pixels and batches that do not fit", "[opencl][dense_training]") {
  const auto context = make_limited_context([](opencl::DeviceLimits& limits) { limits.memory_bytes = 2000; });
  const auto backend = opencl::make_opencl_training_backend(context);
  CHECK_THROWS_WITH(backend->set_pixels(std::vector<uint8_t>(1001)),
                    ContainsSubstring("room for 1000 bytes"));

  const dense::TrainingTask task = make_small_task(false);
  const auto trainer = backend->make_trainer(task);
  dense::Batch batch = get_images().make_batch(task, 0);
  CHECK_THROWS_WITH(trainer->train_step(batch, kTestRates), ContainsSubstring("fits in no pixel buffer"));
  batch.crops.pop_back();
  CHECK_THROWS_WITH(trainer->train_step(batch, kTestRates), ContainsSubstring("has 5 crops"));
}

}  // namespace
}  // namespace detect::test
