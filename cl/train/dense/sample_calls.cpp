#include "cl/train/dense/sample_calls.hpp"

#include "core/train/dense/shared/patch.h"

namespace detect::opencl::training {

using train::dense::HeadConfig;

SampleCallFactory::SampleCallFactory(const TrainingProgram& program, const DeviceQueue& queue,
                                     const train::dense::TrainingTask& task, const PixelStore& pixels,
                                     cl::Buffer batch)
    : context_(program.get_context()),
      queue_(queue),
      task_(task),
      pixels_(pixels),
      group_size_(static_cast<int>(program.get_group_size())),
      patch_count_(task.batch_size * train::dense::kPatchesPerCrop),
      batch_(std::move(batch)),
      patches_(context_.make_buffer(patch_count_ * sizeof(train::dense::Patch))) {}

KernelCalls SampleCallFactory::make_crop_calls(const FloatNetwork& dense) const {
  const FloatNetwork::Tensor& input = dense.get_tensor(0);
  const int size = input.size, block_count = task_.batch_size * size * size, cell_count = block_count / 4;
  const cl::Buffer luma = context_.make_buffer(block_count * sizeof(cl_uchar16));
  const cl::Buffer block_sums = context_.make_buffer(block_count * sizeof(cl_int));
  const cl::Buffer means = context_.make_buffer(cell_count * sizeof(cl_int));
  const cl::Buffer deviations = context_.make_buffer(cell_count * sizeof(cl_int));
  return {
      make_kernel_call("render_crops", block_count, batch_, std::cref(pixels_.get_buffer(0)),
                       std::cref(pixels_.get_buffer(1)), size, block_count, luma, block_sums, input.values),
      make_kernel_call("smooth_cells", cell_count, block_sums, size, block_count, 0, means),
      make_kernel_call("sum_deviations", block_count, luma, means, size, block_count, block_sums),
      make_kernel_call("smooth_cells", cell_count, block_sums, size, block_count, 1, deviations),
      make_kernel_call("normalize_crops", block_count, luma, means, deviations, size, block_count,
                       input.values)};
}

KernelCalls SampleCallFactory::make_patch_calls(const FloatNetwork& dense,
                                                const FloatNetwork& verifier) const {
  const int crop_count = task_.batch_size;
  int crop_cell_count = 0;
  for (const HeadConfig& head : task_.heads)
    crop_cell_count += dense.get_tensor(head.tensor).size * dense.get_tensor(head.tensor).size;
  const cl::Buffer priorities = context_.make_buffer(sizeof(float) * crop_count * crop_cell_count);
  const cl::Buffer chosen_cells = context_.make_buffer(patch_count_ * sizeof(cl_int));

  KernelCalls calls, patch_calls;
  for (int first_cell = 0; const HeadConfig& head : task_.heads) {
    const FloatNetwork::Tensor& tensor = dense.get_tensor(head.tensor);
    const int cell_count = tensor.size * tensor.size;
    calls.push_back(make_kernel_call("compute_priorities", size_t{1} * crop_count * cell_count, batch_, head,
                                     tensor.values, tensor.size, tensor.channel_count, task_.loss.class_count,
                                     crop_count, first_cell, crop_cell_count, priorities));
    patch_calls.push_back(make_kernel_call("make_patches", patch_count_, batch_, head, tensor.values,
                                           tensor.size, tensor.channel_count, crop_count, first_cell,
                                           chosen_cells, patches_));
    first_cell += cell_count;
  }
  calls.push_back(make_kernel_call("choose_cells", size_t{1} * crop_count * group_size_, priorities,
                                   crop_cell_count, chosen_cells));
  append_calls(calls, patch_calls);
  calls.push_back(make_kernel_call("render_patches", size_t{1} * patch_count_ * group_size_, batch_,
                                   std::cref(pixels_.get_buffer(0)), std::cref(pixels_.get_buffer(1)),
                                   patches_, verifier.get_tensor(0).values));
  return calls;
}

KernelCalls SampleCallFactory::make_loss_calls(const FloatNetwork& network, GroupLosses& losses) const {
  const auto count_samples = [&](const FloatNetwork::Tensor& tensor) {
    return task_.proposer ? patch_count_ : task_.batch_size * tensor.size * tensor.size;
  };
  const auto count_groups = [&](const FloatNetwork::Tensor& tensor) {
    return (count_samples(tensor) + group_size_ - 1) / group_size_;
  };
  const FloatNetwork::Tensor& last_tensor =
      network.get_tensor(static_cast<int>(network.get_layout().layers.size()));
  losses.count = 0;
  for (const HeadConfig& head : task_.heads) {
    losses.count = task_.proposer ? count_groups(last_tensor)
                                  : losses.count + count_groups(network.get_tensor(head.tensor));
  }
  losses.buffer = context_.make_buffer(losses.count * sizeof(GroupLoss));

  int group_count = 0;
  const auto make_call = [&](std::string name, const FloatNetwork::Tensor& tensor, const auto&... arguments) {
    const int count = count_samples(tensor);
    return make_kernel_call(std::move(name), count, batch_, arguments..., tensor.channel_count, task_.loss,
                            count, make_zeros(context_, queue_, sizeof(float) * count * tensor.channel_count),
                            tensor.gradients, losses.buffer,
                            std::exchange(group_count, group_count + count_groups(tensor)));
  };
  if (task_.proposer) return {make_call("compute_patch_losses", last_tensor, patches_, last_tensor.values)};
  KernelCalls calls;
  for (const HeadConfig& head : task_.heads) {
    const FloatNetwork::Tensor& tensor = network.get_tensor(head.tensor);
    calls.push_back(make_call("compute_cell_losses", tensor, head, tensor.values, tensor.size));
  }
  return calls;
}

}  // namespace detect::opencl::training
