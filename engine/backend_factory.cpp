#include "engine/backend_factory.hpp"

#include <algorithm>
#include <utility>

#include "cl/scheduler/opencl_backend.hpp"
#include "cl/scheduler/self_test.hpp"
#include "core/backends/reference/reference_backend.hpp"

namespace detect::engine {

BackendFactory::BackendFactory(const search::DeviceChoice& choice, ThreadPool& pool, BackendLog log)
    : choice_(choice), pool_(pool), log_(std::move(log)) {
  if (!choice.names_opencl()) return;
  context_ = opencl::open_device(opencl::choose_device(choice));
  holds_gpu_ = context_->device().is_gpu;
}

std::unique_ptr<search::Backend> BackendFactory::make_backend(search::BackendOptions options) {
  if (choice_.kind == search::DeviceChoice::automatic) {
    auto on_gpu = [this, options]() -> std::unique_ptr<search::Backend> {
      const std::shared_ptr<opencl::Context> gpu = open_gpu();
      return gpu ? make_device_backend(gpu, options) : nullptr;
    };
    const double cost = holds_gpu_ && options.is_short_lived ? 0.05 : AutoBackend::kGpuStartupSeconds;
    return std::make_unique<AutoBackend>(std::move(options), pool_, std::move(on_gpu), log_, cost);
  }
  std::unique_ptr<search::Backend> backend;
  if (choice_.names_opencl()) {
    backend = make_device_backend(context_, std::move(options));
  } else if (choice_.kind == search::DeviceChoice::cpu) {
    backend = std::make_unique<cpu::CpuBackend>(std::move(options), pool_);
  } else {
    backend = reference::make_reference_backend(std::move(options));
  }
  log_.explain("using " + backend->name() + ", as asked");
  return backend;
}

// OpenCL on a CPU is always slower than the `cpu` back end.
std::shared_ptr<opencl::Context> BackendFactory::open_gpu() {
  const std::lock_guard lock(mutex_);
  if (std::exchange(has_probed_gpu_, true)) return context_;
  holds_gpu_ = true;  // Looking may take as long as opening.
  if (const std::optional<opencl::Device> gpu = opencl::find_best_device(true))
    context_ = opencl::open_device(*gpu);
  holds_gpu_ = context_ != nullptr;
  return context_;
}

std::unique_ptr<search::Backend> BackendFactory::make_device_backend(
    const std::shared_ptr<opencl::Context>& context, search::BackendOptions options) {
  opencl::check_device(context, opencl::get_required_features(*options.models), options.first_kind);
  opencl::Tuning tuning = opencl::Tuning::for_device(context->device());
  if (options.is_short_lived) {
    tuning.generated_read_count = 0;
    tuning.uses_tensor_cores = false;
  }
  // A chroma plane has a quarter of the pixels of its frame, and is pinned if that is.
  if (std::ranges::contains(*options.models, InputSpec::luma_chroma, &model::Model::input))
    tuning.min_pinned_bytes /= 4;
  return opencl::make_opencl_backend(context, std::move(options), pool_, tuning);
}

}  // namespace detect::engine
