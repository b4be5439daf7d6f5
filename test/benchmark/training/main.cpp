// Times training steps of the default face networks on the best OpenCL device, and then each of their
// kernels.
#include <format>
#include <iostream>

#include "cl/train/dense/opencl_training_backend.hpp"
#include "cl/train/dense/training_tuning.hpp"
#include "core/base/stopwatch.hpp"
#include "test/unit/cl/train/synthetic_task.hpp"

namespace detect::test {
namespace {

constexpr int kBatchSize = 256;
constexpr int kStepCount = 200;

double measure_step_seconds(const std::shared_ptr<opencl::Context>& context, const dense::TrainingTask& task,
                            opencl::training::KernelTimes* kernel_times) {
  static const SyntheticImages images(kBatchSize, 768);
  opencl::training::TrainingTuning tuning = opencl::training::get_training_tuning(context->device());
  tuning.kernel_times = kernel_times;
  const auto backend = opencl::make_opencl_training_backend(context, tuning);
  backend->set_pixels(images.get_pixels());
  const auto trainer = backend->make_trainer(task);
  trainer->set_state(make_initial_state(task));
  const dense::Batch batch = images.make_batch(task, 0);
  const Stopwatch stopwatch;
  for (int step = 0; step < kStepCount; ++step) trainer->train_step(batch, kTestRates);
  trainer->take_loss();
  return stopwatch.seconds() / kStepCount;
}

void report_task(const std::shared_ptr<opencl::Context>& context, const dense::TrainingTask& task) {
  opencl::training::KernelTimes kernel_times;
  measure_step_seconds(context, task, &kernel_times);
  const double seconds = measure_step_seconds(context, task, nullptr);
  // The forward pass and both gradients of the network that learns.
  const int sample_count = kBatchSize * (task.proposer ? dense::kPatchesPerCrop : 1);
  const double multiply_adds = 3.0 * sample_count * static_cast<double>(task.layout.count_multiply_adds());
  std::cout << std::format("{} on {}: {:.3f} ms a step, {:.1f} trillion multiply-adds a second\n",
                           task.proposer ? "Verifier" : "Dense network", context->device().name,
                           1e3 * seconds, multiply_adds / seconds / 1e12);
  for (const auto& [name, sum] : kernel_times)
    std::cout << std::format("{:9.1f} us  {}\n", 1e6 * sum / kStepCount, name);
}

}  // namespace
}  // namespace detect::test

// NOLINTNEXTLINE(bugprone-exception-escape): std::terminate prints the message, which is enough here.
int main() {
  using namespace detect;
  const std::optional<opencl::Device> device = opencl::find_best_device(false);
  if (!device) {
    std::cerr << "no OpenCL device was found\n";
    return 1;
  }
  const auto context = opencl::open_device(*device);
  const auto task = test::make_dense_task({{{32, 2}, {48, 3}, {96, 3}}}, 256, test::kBatchSize);
  test::report_task(context, task);
  test::report_task(context, test::make_verifier_task(task, 16));
}
