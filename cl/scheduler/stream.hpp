#pragma once

#include <map>

#include "cl/scaled/scaled_runner.hpp"
#include "cl/scheduler/pyramid_runner.hpp"

namespace detect::opencl {

/// What all streams share. The part for each kind of plan is built when it is first needed.
class DeviceSetup {
 public:
  DeviceSetup(std::shared_ptr<Context> device_context, search::BackendOptions backend_options,
              const Tuning& device_tuning, ThreadPool& pool);

  std::unique_ptr<Runner> make_runner(search::PlanKind kind, TimedQueue& queue);

  const std::shared_ptr<Context> context;
  const search::BackendOptions options;
  const Tuning tuning;
  PinnedPool pinned;

 private:
  void build(search::PlanKind kind);

  ThreadPool& pool_;
  std::mutex mutex_;
  std::optional<PyramidSetup> pyramid_;
  std::optional<ScaledSetup> scaled_;
};

/// A command queue with its own buffers and kernels. One thread uses it at a time; streams overlap on the
/// device.
class Stream {
 public:
  explicit Stream(DeviceSetup& setup);

  /// Returns while the device works on the first submission, or on its last set of levels if it has several.
  /// The images and plans are in use until `finish` returns, or this throws.
  void start(std::vector<search::Search> searches, int64_t max_hits);
  /// Waits for that submission, runs any further ones, and returns the result of each search.
  std::vector<search::SearchResult> finish(search::Phases& phases);

 private:
  /// Submits as many searches as fit, from `first_index` on.
  void submit_searches(size_t first_index);
  Runner& get_runner(search::PlanKind kind);

  DeviceSetup& setup_;
  TimedQueue queue_;

  std::map<search::PlanKind, std::unique_ptr<Runner>> runners_;

  std::vector<search::Search> searches_;
  HitBudget budget_;

  // Of the current submission.
  Runner* runner_ = nullptr;
  size_t submitted_count_ = 0;
};

}  // namespace detect::opencl
