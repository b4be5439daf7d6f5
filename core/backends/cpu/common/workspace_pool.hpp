#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace detect::cpu {

/// Reuses per-thread scratch memory across requests. One that is not released, as after an exception, is
/// destroyed, so no inconsistent state is reused.
template <class Workspace>
class WorkspacePool {
 public:
  /// An idle workspace, or else a new one that is constructed from `arguments`.
  std::unique_ptr<Workspace> acquire(const auto&... arguments) {
    if (const std::lock_guard lock(mutex_); !idle_.empty()) {
      std::unique_ptr<Workspace> workspace = std::move(idle_.back());
      idle_.pop_back();
      return workspace;
    }
    return std::make_unique<Workspace>(arguments...);
  }

  void release(std::unique_ptr<Workspace> workspace) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(workspace));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Workspace>> idle_;
};

}  // namespace detect::cpu
