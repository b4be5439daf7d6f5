#include "cl/scheduler/stream.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace detect::opencl {
namespace {

/// Waits for a queue when it is destroyed: after a failure, the device may still be reading the caller's
/// pixels.
using QueueGuard = std::unique_ptr<_cl_command_queue, decltype(&clFinish)>;

}  // namespace

DeviceSetup::DeviceSetup(std::shared_ptr<Context> device_context, search::BackendOptions backend_options,
                         const Tuning& device_tuning, ThreadPool& pool)
    : context(std::move(device_context)),
      options(std::move(backend_options)),
      tuning(device_tuning),
      pinned(*context, tuning.pinned_pool_bytes),
      pool_(pool) {
  build(options.first_kind);
}

std::unique_ptr<Runner> DeviceSetup::make_runner(search::PlanKind kind, TimedQueue& queue) {
  build(kind);
  if (kind == search::PlanKind::scaled) return std::make_unique<ScaledRunner>(*scaled_, queue);
  return std::make_unique<PyramidRunner>(*pyramid_, pinned, pool_, queue);
}

void DeviceSetup::build(search::PlanKind kind) {
  const std::lock_guard lock(mutex_);
  if (kind == search::PlanKind::scaled && !scaled_) scaled_.emplace(*context, *options.models, tuning);
  if (kind == search::PlanKind::pyramid && !pyramid_) pyramid_.emplace(*context, *options.models, tuning);
}

Stream::Stream(DeviceSetup& setup) : setup_(setup), queue_(*setup.context, setup.options.profile) {
  get_runner(setup.options.first_kind);
}

void Stream::start(std::vector<search::Search> searches, int64_t max_hits) {
  searches_ = std::move(searches);
  budget_ = {.max_hits = max_hits};
  QueueGuard guard(queue_.get().get(), clFinish);
  if (!searches_.empty()) submit_searches(0);
  std::ignore = guard.release();
}

std::vector<search::SearchResult> Stream::finish(search::Phases& phases) {
  const QueueGuard guard(queue_.get().get(), clFinish);
  std::vector<search::SearchResult> results(searches_.size());
  for (size_t first_index = 0; first_index < searches_.size(); first_index += submitted_count_) {
    if (first_index > 0) submit_searches(first_index);
    runner_->collect_results(std::span(searches_).subspan(first_index, submitted_count_),
                             std::span(results).subspan(first_index, submitted_count_), budget_);
  }
  queue_.add_times(phases);
  return results;
}

void Stream::submit_searches(size_t first_index) {
  const std::span<const search::Search> remaining = std::span(searches_).subspan(first_index);
  const search::PlanKind kind = remaining[0].plan->kind;
  const auto other_kind =
      std::ranges::find_if(remaining, [&](const search::Search& s) { return s.plan->kind != kind; });
  runner_ = &get_runner(kind);
  submitted_count_ = runner_->submit({remaining.begin(), other_kind}, budget_);
}

Runner& Stream::get_runner(search::PlanKind kind) {
  std::unique_ptr<Runner>& runner = runners_[kind];
  if (!runner) runner = setup_.make_runner(kind, queue_);
  return *runner;
}

}  // namespace detect::opencl
