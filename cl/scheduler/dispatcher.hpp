#pragma once

#include <condition_variable>
#include <deque>
#include <list>

#include "cl/scheduler/stream.hpp"

namespace detect::opencl {

/// Shares a few streams among all requests, so that uploads, kernels and read-backs overlap. While none is
/// free, requests are queued, and small ones then share a stream's launches. It has no thread of its own: a
/// thread that adds a request, or waits for one, advances the others too.
class Dispatcher {
 public:
  explicit Dispatcher(DeviceSetup& setup);

  /// One request, from its creation until its results are taken.
  class Entry {
   public:
    /// Does not wait for a stream.
    Entry(Dispatcher& dispatcher, const search::Request& request);
    ~Entry() { dispatcher_.wait_for(*this); }
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;

    /// Waits for the results. `phases` gets the times of the whole batch, or nothing if another entry got
    /// those.
    std::vector<search::SearchResult> take_results(search::Phases& phases);

   private:
    friend Dispatcher;

    Dispatcher& dispatcher_;
    const std::vector<search::Search> searches_;
    const int64_t max_hits_;
    int64_t pixel_count_ = 0;
    bool is_scaled_ = false;
    enum class State { pending, running, finished } state_ = State::pending;
    bool runs_alone_ = false;  ///< Its batch failed, so it is retried alone to isolate the error.
    std::vector<search::SearchResult> results_;
    search::Phases phases_;
    std::exception_ptr error_;
  };

 private:
  using Lock = std::unique_lock<std::mutex>;
  using Entries = std::list<Entry*>;
  struct StreamSlot {
    explicit StreamSlot(DeviceSetup& setup) : stream(setup) {}
    Stream stream;
    Entries entries;  ///< Empty if the stream is free.
  };

  void wait_for(Entry& entry);
  void start_free_streams(Lock& lock);
  StreamSlot* find_free_stream(const Entry& entry);
  Entries take_pending_batch();
  void finish(StreamSlot& slot, Lock& lock);
  void release(StreamSlot& slot, const std::exception_ptr& error);

  const Tuning& tuning_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Entries pending_;
  std::deque<StreamSlot> streams_;
  std::vector<StreamSlot*> running_;  ///< Those that no thread is starting or finishing, the oldest first.
};

}  // namespace detect::opencl
