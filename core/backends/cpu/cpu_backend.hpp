#pragma once

#include "core/backends/cpu/common/progress.hpp"
#include "core/base/thread_pool.hpp"

namespace detect::cpu {

/// Vector code on all of a pool's threads.
class CpuBackend : public search::Backend {
 public:
  CpuBackend(search::BackendOptions options, ThreadPool& pool);
  ~CpuBackend() override;

  std::vector<search::SearchResult> run(const search::Request& request) override;
  std::string name() const override;

  /// As `run`, but calls `on_band` from any thread, and returns nothing if that cancels the request.
  std::optional<std::vector<search::SearchResult>> run_while(const search::Request& request,
                                                             BandCallback on_band);

 private:
  class PyramidPipeline;

  search::BackendOptions options_;
  ThreadPool& pool_;
  std::unique_ptr<PyramidPipeline> pipeline_;  ///< Null if the processor has no supported vector unit.
};

}  // namespace detect::cpu
