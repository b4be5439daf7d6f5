#include "cl/scheduler/dispatcher.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace detect::opencl {
namespace {

/// This many pixels saturate a large GPU; a larger batch would only add latency.
constexpr int64_t kMaxBatchPixels = 2'000'000;

/// Calls `work` with the lock released, and returns what it threw.
template <class Work>
std::exception_ptr run_unlocked(std::unique_lock<std::mutex>& lock, const Work& work) {
  std::exception_ptr error;
  lock.unlock();
  try {
    work();
  } catch (...) {
    error = std::current_exception();
  }
  lock.lock();
  return error;
}

}  // namespace

Dispatcher::Dispatcher(DeviceSetup& setup) : tuning_(setup.tuning) {
  for (int i = 0; i < tuning_.stream_count; ++i) streams_.emplace_back(setup);
  running_.reserve(streams_.size());
}

Dispatcher::Entry::Entry(Dispatcher& dispatcher, const search::Request& request)
    : dispatcher_(dispatcher),
      searches_(request.searches.begin(), request.searches.end()),
      max_hits_(request.max_hits) {
  for (const search::Search& search : searches_) {
    pixel_count_ += search.plan->octaves[0].area();
    is_scaled_ |= search.plan->kind == search::PlanKind::scaled;
  }
  Lock lock(dispatcher.mutex_);
  dispatcher.pending_.push_back(this);
  dispatcher.start_free_streams(lock);
}

std::vector<search::SearchResult> Dispatcher::Entry::take_results(search::Phases& phases) {
  dispatcher_.wait_for(*this);
  if (error_) std::rethrow_exception(error_);
  phases = phases_;
  return std::move(results_);
}

void Dispatcher::wait_for(Entry& entry) {
  // A pending entry needs any stream to be finished, since the threads that started them may be busy.
  const auto blocks_entry = [&](const StreamSlot* slot) {
    return entry.state_ == Entry::State::pending || std::ranges::count(slot->entries, &entry) > 0;
  };
  Lock lock(mutex_);
  while (entry.state_ != Entry::State::finished) {
    if (const auto found = std::ranges::find_if(running_, blocks_entry); found != running_.end()) {
      StreamSlot& slot = **found;
      running_.erase(found);
      finish(slot, lock);
      start_free_streams(lock);
    } else {
      changed_.wait(lock);
    }
  }
}

void Dispatcher::start_free_streams(Lock& lock) {
  while (StreamSlot* slot = pending_.empty() ? nullptr : find_free_stream(*pending_.front())) {
    slot->entries = take_pending_batch();
    const std::exception_ptr error = run_unlocked(lock, [&] {
      // Entries that together exceed the smallest of their limits fail, and are then retried one by one.
      std::vector<search::Search> searches;
      int64_t max_hits = std::numeric_limits<int64_t>::max();
      for (const Entry* entry : slot->entries) {
        searches.insert(searches.end(), entry->searches_.begin(), entry->searches_.end());
        max_hits = std::min(max_hits, entry->max_hits_);
      }
      slot->stream.start(std::move(searches), max_hits);
    });
    error ? release(*slot, error) : running_.push_back(slot);
    changed_.notify_all();
  }
}

// The first, so that a stream that is never needed allocates nothing.
Dispatcher::StreamSlot* Dispatcher::find_free_stream(const Entry& entry) {
  const auto end =
      streams_.begin() +
      std::min(tuning_.stream_count, entry.is_scaled_ ? tuning_.scaled_stream_count : tuning_.stream_count);
  const auto found =
      std::find_if(streams_.begin(), end, [](const StreamSlot& slot) { return slot.entries.empty(); });
  return found == end ? nullptr : &*found;
}

/// Takes the oldest entry, and those that fit in a batch with it.
Dispatcher::Entries Dispatcher::take_pending_batch() {
  const Entry& first = *pending_.front();
  Entries batch;
  int64_t pixel_count = 0;
  for (auto next = pending_.begin(); next != pending_.end();) {
    const auto position = next++;
    Entry& entry = **position;
    const bool fits = !first.runs_alone_ && !entry.runs_alone_ && entry.is_scaled_ == first.is_scaled_ &&
                      pixel_count + entry.pixel_count_ <= kMaxBatchPixels;
    if (&entry != &first && !fits) continue;
    pixel_count += entry.pixel_count_;
    entry.state_ = Entry::State::running;
    batch.splice(batch.end(), pending_, position);
  }
  return batch;
}

void Dispatcher::finish(StreamSlot& slot, Lock& lock) {
  const std::exception_ptr error = run_unlocked(lock, [&] {
    std::vector<search::SearchResult> results = slot.stream.finish(slot.entries.front()->phases_);
    auto next = std::make_move_iterator(results.begin());
    for (Entry* entry : slot.entries) {
      entry->results_.assign(next, next + std::ssize(entry->searches_));
      next += std::ssize(entry->searches_);
    }
  });
  release(slot, error);
  changed_.notify_all();
}

void Dispatcher::release(StreamSlot& slot, const std::exception_ptr& error) {
  Entries entries = std::exchange(slot.entries, {});
  if (error && entries.size() > 1) {
    for (Entry* entry : entries) {
      entry->state_ = Entry::State::pending;
      entry->runs_alone_ = true;
    }
    pending_.splice(pending_.begin(), entries);
    return;
  }
  for (Entry* entry : entries) {
    entry->state_ = Entry::State::finished;
    entry->error_ = error;
  }
}

}  // namespace detect::opencl
