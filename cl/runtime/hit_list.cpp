#include "cl/runtime/hit_list.hpp"

#include <algorithm>
#include <cstring>

namespace detect::opencl {
namespace {

size_t count_list_bytes(size_t hit_count) {
  return sizeof(cl_uint) + hit_count * sizeof(layout::WindowHit);
}

}  // namespace

void HitList::start(const HitBudget& budget, bool reads_count_only) {
  budget_ = budget;
  reads_count_only_ = reads_count_only;
  list_.reserve(count_list_bytes(capacity_));
  enqueue_run();
}

void HitList::collect_windows(std::span<const search::Search> searches,
                              std::span<search::SearchResult> results, HitBudget& budget) {
  cl_uint count = 0;
  while ((count = wait_for_count()) > capacity_) {
    list_.reserve(count_list_bytes(count));
    capacity_ = count;
    enqueue_run();
  }
  previous_count_ = count;
  budget.add(count);
  if (reads_count_only_) return;
  if (count > read_count_) {
    enqueue_read(count);
    wait_for_count();
  }
  if (results.size() == 1) results[0].windows.reserve(count);
  const ScanIndexMap scan_map(searches);
  const auto* first = reinterpret_cast<const layout::WindowHit*>(host_copy_.bytes().data() + sizeof count);
  for (const layout::WindowHit& hit : std::span(first, count)) {
    const auto [index, window] = scan_map.locate_window(hit);
    if (!searches[index].plan->scans[window.scan].anchors) results[index].windows.push_back(window);
  }
}

void HitList::check_count() {
  enqueue_read(0);
  wait_for_count();
}

void HitList::enqueue_run() {
  queue_.get().enqueueFillBuffer(list_.get(), cl_uint{0}, 0, sizeof(cl_uint));
  enqueue_kernels_();
  // Reading the likely number of hits together with the count saves a second read-back.
  enqueue_read(reads_count_only_ ? 0 : std::min(capacity_, 2 * previous_count_ + 2048));
}

void HitList::enqueue_read(size_t hit_count) {
  const size_t byte_count = count_list_bytes(hit_count);
  queue_.read(list_.get(), 0, byte_count, host_copy_.reserve(byte_count));
  read_count_ = hit_count;
}

cl_uint HitList::wait_for_count() {
  // NVIDIA's driver keeps other queues waiting during a blocking read, but not during `finish`.
  queue_.get().finish();
  cl_uint count = 0;
  std::memcpy(&count, host_copy_.bytes().data(), sizeof count);
  budget_.check(count);
  return count;
}

}  // namespace detect::opencl
