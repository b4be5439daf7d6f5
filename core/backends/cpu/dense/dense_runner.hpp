#pragma once

#include <map>

#include "core/backends/cpu/common/progress.hpp"
#include "core/backends/cpu/common/workspace_pool.hpp"
#include "core/backends/cpu/nn/compiled_network.hpp"
#include "core/backends/cpu/pyramid/pyramids.hpp"
#include "core/search/dense.hpp"

namespace detect::cpu {

/// Runs the dense scans of plans, on all of a pool's threads.
class DenseRunner {
 public:
  DenseRunner(const SimdKernels& kernels, const NetworkKernels& network_kernels, ThreadPool& pool);
  ~DenseRunner();

  /// `proposer` must outlive the runner.
  void add_model(int model_index, const model::DenseProposer& proposer);

  /// Sets the `dense_candidates` of each search's result to its proposals, after suppression.
  void run(std::span<ActiveSearch> searches, RequestProgress& progress);

 private:
  struct CompiledProposer {
    const model::DenseProposer& source;
    CompiledNetwork network;
    std::vector<search::OutputLayout> layouts;
  };
  class Workspace;

  static void suppress_proposals(ActiveSearch& search);

  SimdKernels kernels_;
  NetworkKernels network_kernels_;
  ThreadPool& pool_;
  std::map<int, CompiledProposer> proposers_;  ///< By model index.
  WorkspacePool<Workspace> workspaces_;
};

}  // namespace detect::cpu
