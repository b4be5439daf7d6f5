#pragma once

#include "core/backends/cpu/common/workspace_pool.hpp"
#include "core/backends/cpu/nn/compiled_network.hpp"
#include "core/backends/cpu/pyramid/pyramids.hpp"

namespace detect::cpu {

/// Runs the verifiers of a back end's models, on all of a pool's threads.
class VerifierRunner {
 public:
  /// `models` and `pool` must outlive it.
  VerifierRunner(std::span<const model::Model> models, const SimdKernels& kernels,
                 const NetworkKernels& network_kernels, ThreadPool& pool);
  ~VerifierRunner();

  /// Verifies the windows and the dense candidates in `search.result`.
  void run(ActiveSearch& search);

 private:
  struct Stage {
    model::PatchSpec patch;
    CompiledNetwork network;
    int batch_size;
    int output_count;
  };
  class Workspace;

  /// The output tensors of the patches around `boxes`, concatenated.
  std::vector<int32_t> run_stage(const Stage& stage, const ActiveSearch& search,
                                 std::span<const FixedBox> boxes);
  void verify_windows(ActiveSearch& search);
  void verify_dense_candidates(int model_index, ActiveSearch& search);

  std::span<const model::Model> models_;
  SimdKernels kernels_;
  ThreadPool& pool_;
  std::vector<std::vector<Stage>> stages_;  ///< By model.
  WorkspacePool<Workspace> workspaces_;
};

}  // namespace detect::cpu
