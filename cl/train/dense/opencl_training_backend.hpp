#pragma once

#include <memory>

#include "core/train/dense/backend.hpp"

namespace detect::opencl {

class Context;
namespace training {
struct TrainingTuning;
}

/// Runs whole steps on the device, in bfloat16 on NVIDIA's tensor cores and otherwise in floats. It, and all
/// its calls, throw `device_failed`. The same device gives the same numbers every time.
std::unique_ptr<train::dense::TrainingBackend> make_opencl_training_backend(
    const std::shared_ptr<Context>& context);
std::unique_ptr<train::dense::TrainingBackend> make_opencl_training_backend(
    const std::shared_ptr<Context>& context, const training::TrainingTuning& tuning);

}  // namespace detect::opencl
