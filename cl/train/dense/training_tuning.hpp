#pragma once

#include <string>

#include "cl/runtime/context.hpp"
#include "cl/train/dense/conv_shape.hpp"

namespace detect::opencl::training {

/// The seconds that the device spent in each kernel, by name.
using KernelTimes = std::map<std::string, double>;

/// How the training kernels are compiled and launched. Results depend on it only through rounding.
struct TrainingTuning {
  ProductFormat format = ProductFormat::float32;
  /// The source that defines the tensor-core instructions. Tests replace it with an emulation.
  std::string mma_source = get_kernel_source({"mma_instruction.cl"});
  int mma_group_size = 64;
  int row_tiles = 2;         ///< The rows of a warp, in 16s.
  int max_column_tiles = 3;  ///< Its columns, in 16s.
  int max_output_tiles = 4;  ///< Its output channels for weight gradients, in 16s.
  int depth_tiles = 2;       ///< The rows that it reads at once for those, in 16s.
  /// Weight gradients are cut into slices until each compute unit has this many work-items, or half as
  /// many where their registers allow no more.
  int items_per_compute_unit = 512;
  int program_count = 8;  ///< The tensor-core kernels are compiled as this many programs, in parallel.
  /// The two pixel buffers overlap by this much, so that each image lies wholly in one of them.
  size_t max_image_bytes = 1 << 30;
  /// If set, the host waits for the kernels and adds their times here.
  KernelTimes* kernel_times = nullptr;
};

inline TrainingTuning get_training_tuning(const Device& device) {
  return {.format =
              device.nvidia_compute_capability >= 80 ? ProductFormat::bfloat16 : ProductFormat::float32};
}

}  // namespace detect::opencl::training
