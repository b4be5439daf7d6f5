#pragma once

#include <map>

#include "core/backends/cpu/cascade/compiled_cascade.hpp"
#include "core/backends/cpu/common/progress.hpp"
#include "core/backends/cpu/common/workspace_pool.hpp"
#include "core/backends/cpu/pyramid/pyramids.hpp"

namespace detect::cpu {

/// Runs the cascade scans of pyramid plans, on all of a pool's threads. One thread resamples and scans each
/// band of a level, so no level is ever stored whole.
class CascadeRunner {
 public:
  CascadeRunner(const SimdKernels& kernels, ThreadPool& pool);
  ~CascadeRunner();

  /// `proposer` must outlive the runner.
  void add_model(int model_index, const model::CascadeProposer& proposer);

  /// Sets the `windows` of each search's result.
  void run(std::span<ActiveSearch> searches, RequestProgress& progress);

 private:
  class Workspace;

  SimdKernels kernels_;
  ThreadPool& pool_;
  std::map<int, CompiledCascade> cascades_;  ///< By model index.
  WorkspacePool<Workspace> workspaces_;
};

}  // namespace detect::cpu
