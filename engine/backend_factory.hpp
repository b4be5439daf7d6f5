#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "core/search/device_choice.hpp"
#include "engine/auto_backend.hpp"

namespace detect::opencl {
class Context;
}

namespace detect::engine {

/// What `--device` names. It opens an OpenCL device once, and makes any number of back ends on it.
class BackendFactory {
 public:
  /// Throws `no_device` or `device_failed`.
  BackendFactory(const search::DeviceChoice& choice, ThreadPool& pool, BackendLog log = {});

  /// A back end for these models. It must not outlive this. Throws `device_failed`.
  std::unique_ptr<search::Backend> make_backend(search::BackendOptions options);

  /// The OpenCL device that the choice names, or for `auto` a GPU. Null if there is none.
  std::shared_ptr<opencl::Context> device() {
    return choice_.kind == search::DeviceChoice::automatic ? open_gpu() : context_;
  }

  /// Whether a GPU is open, or being opened. Closing one takes longer than most jobs.
  bool holds_gpu() const { return holds_gpu_; }

 private:
  /// Null if there is none.
  std::shared_ptr<opencl::Context> open_gpu();
  std::unique_ptr<search::Backend> make_device_backend(const std::shared_ptr<opencl::Context>& context,
                                                       search::BackendOptions options);

  const search::DeviceChoice choice_;
  ThreadPool& pool_;
  const BackendLog log_;
  std::mutex mutex_;
  bool has_probed_gpu_ = false;
  std::shared_ptr<opencl::Context> context_;
  std::atomic<bool> holds_gpu_ = false;
};

}  // namespace detect::engine
