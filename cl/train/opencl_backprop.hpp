#pragma once

#include <memory>

#include "core/train/nn/backprop.hpp"

namespace detect::opencl {

class Context;

/// This function and the result's methods throw `device_failed`. Results are deterministic on one device.
std::unique_ptr<train::neural::Backprop> make_opencl_backprop(const std::shared_ptr<Context>& context,
                                                              const train::neural::ParameterLayout& layout,
                                                              size_t block_count);

}  // namespace detect::opencl
