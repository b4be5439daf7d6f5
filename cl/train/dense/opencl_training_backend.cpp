#include "cl/train/dense/opencl_training_backend.hpp"

#include "cl/train/dense/sample_calls.hpp"

namespace detect::opencl::training {
namespace {

using train::dense::Batch;
using train::dense::TrainingTask;

std::string get_step_source() {
  return get_kernel_source({"dense_arithmetic.h", "render.h", "loss.h", "patch.h", "step_layout.h",
                            "batch_access.cl", "crop_input.cl", "patch_input.cl", "head_losses.cl",
                            "network_layers.cl", "optimizer.cl", "newton_schulz.cl"});
}

class OpenclNetworkTrainer : public train::dense::NetworkTrainer {
 public:
  OpenclNetworkTrainer(TrainingProgram& program, const DeviceQueue& queue, const PixelStore& pixels,
                       TrainingTask task)
      : context_(program.get_context()),
        queue_(queue),
        task_(std::move(task)),
        uploader_(context_, queue, pixels, task_),
        network_(program, queue, task_.layout,
                 task_.batch_size * (task_.proposer ? train::dense::kPatchesPerCrop : 1), true),
        optimizer_(program, queue, network_),
        maxima_(context_.make_buffer(task_.layout.channel_count() * sizeof(float))) {
    const SampleCallFactory factory(program, queue, task_, pixels, uploader_.get_buffer());
    KernelCalls crop_calls, proposer_calls, patch_calls;
    if (task_.proposer) {
      // The calls keep its buffers.
      const FloatNetwork proposer(program, queue, task_.proposer->layout, task_.batch_size, false);
      write_floats(queue, proposer.get_parameters(), task_.proposer->parameters);
      proposer.enable_quantization(queue, {});
      program.make_sequence(proposer.make_packing_calls()).enqueue(queue);
      crop_calls = factory.make_crop_calls(proposer);
      proposer_calls = proposer.make_forward_calls();
      patch_calls = factory.make_patch_calls(proposer, network_);
    } else {
      crop_calls = factory.make_crop_calls(network_);
    }
    GroupLosses losses;
    KernelCalls forward_calls = network_.make_packing_calls();
    append_calls(forward_calls, network_.make_forward_calls());
    KernelCalls update_calls = factory.make_loss_calls(network_, losses);
    append_calls(update_calls, network_.make_backward_calls());
    append_calls(update_calls, optimizer_.make_update_calls(uploader_.get_buffer(), losses));

    KernelCalls product_calls = proposer_calls;
    append_calls(product_calls, forward_calls);
    append_calls(product_calls, update_calls);
    program.compile(product_calls);
    render_crops_ = program.make_sequence(crop_calls);
    run_proposer_ = program.make_sequence(proposer_calls);
    render_patches_ = program.make_sequence(patch_calls);
    run_network_ = program.make_sequence(forward_calls);
    update_parameters_ = program.make_sequence(update_calls);
    find_maxima_ = program.make_sequence(network_.make_maxima_calls(maxima_));
  }

  void set_state(const train::dense::OptimizerState& state) override {
    run([&] { optimizer_.set_state(state); });
  }

  train::dense::OptimizerState get_state() override {
    return run([&] { return optimizer_.get_state(); });
  }

  void enable_quantization(std::span<const float> weight_steps) override {
    run([&] { network_.enable_quantization(queue_, weight_steps); });
  }

  void train_step(const Batch& batch, const StepRates& rates) override {
    run([&] {
      enqueue_forward_pass(batch, rates);
      update_parameters_.enqueue(queue_);
      queue_.flush();
    });
  }

  train::dense::LossSum take_loss() override {
    return run([&] { return optimizer_.take_loss(); });
  }

  std::vector<float> get_gradients() override {
    return run([&] { return optimizer_.get_gradients(); });
  }

  std::vector<float> measure_activation_maxima(const Batch& batch) override {
    return run([&] {
      enqueue_forward_pass(batch, {});
      queue_.enqueueFillBuffer(maxima_, 0.0F, 0, task_.layout.channel_count() * sizeof(float));
      find_maxima_.enqueue(queue_);
      return read_floats(queue_, maxima_);
    });
  }

 private:
  template <class Work>
  std::invoke_result_t<Work> run(const Work& work) const {
    return translate_errors(context_.device().name, work);
  }

  void enqueue_forward_pass(const Batch& batch, const StepRates& rates) {
    uploader_.upload(batch, rates);
    // The pixel buffers may have been replaced.
    render_crops_.update_arguments();
    render_patches_.update_arguments();
    for (const KernelSequence* sequence : {&render_crops_, &run_proposer_, &render_patches_, &run_network_})
      sequence->enqueue(queue_);
  }

  const Context& context_;
  const DeviceQueue& queue_;
  TrainingTask task_;
  BatchUploader uploader_;
  FloatNetwork network_;
  DeviceOptimizer optimizer_;
  cl::Buffer maxima_;
  KernelSequence render_crops_, run_proposer_, render_patches_, run_network_, update_parameters_,
      find_maxima_;
};

class OpenclTrainingBackend : public train::dense::TrainingBackend {
 public:
  OpenclTrainingBackend(const std::shared_ptr<Context>& context, const TrainingTuning& tuning)
      : program_(context, tuning, get_step_source()),
        queue_(context->make_queue(tuning.kernel_times != nullptr)),
        pixels_(*context, tuning.max_image_bytes) {}

  size_t get_pixel_capacity() const override { return pixels_.get_capacity(); }

  void set_pixels(std::span<const uint8_t> pixels) override {
    translate_errors(program_.get_context().device().name, [&] { pixels_.set_pixels(queue_, pixels); });
  }

  std::unique_ptr<train::dense::NetworkTrainer> make_trainer(const TrainingTask& task) override {
    return translate_errors(program_.get_context().device().name, [&] {
      return std::make_unique<OpenclNetworkTrainer>(program_, queue_, pixels_, task);
    });
  }

 private:
  TrainingProgram program_;
  DeviceQueue queue_;
  PixelStore pixels_;
};

}  // namespace
}  // namespace detect::opencl::training

namespace detect::opencl {

std::unique_ptr<train::dense::TrainingBackend> make_opencl_training_backend(
    const std::shared_ptr<Context>& context) {
  return make_opencl_training_backend(context, training::get_training_tuning(context->device()));
}

std::unique_ptr<train::dense::TrainingBackend> make_opencl_training_backend(
    const std::shared_ptr<Context>& context, const training::TrainingTuning& tuning) {
  return translate_errors(context->device().name,
                          [&] { return std::make_unique<training::OpenclTrainingBackend>(context, tuning); });
}

}  // namespace detect::opencl
