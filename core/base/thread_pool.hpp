#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

namespace detect::inline base {

/// Fork and join on a number of cores. Its threads start on demand, so a pool that is not used costs nothing.
class ThreadPool {
 public:
  explicit ThreadPool(int size) : size_(size), free_cores_(size) {}
  ~ThreadPool();

  int size() const { return size_; }

  /// Runs `work` on the caller, and on free cores beside it: at most `copies` or `size()` in all.
  /// The copies draw their pieces from a common counter, and none starts once one has ended.
  /// Rethrows the first exception when all have ended.
  void share(size_t copies, const std::function<void()>& work);

  /// Calls `piece` for each number below `count`, in parallel.
  void parallel_for(size_t count, const std::function<void(size_t)>& piece);

  /// One of the cores, for a thread that is not the pool's. Threads that compute only while they hold one
  /// never take more than `size()` cores, together with the pool's own.
  class Core {
   public:
    /// Waits until one is free.
    explicit Core(ThreadPool& pool);
    ~Core();
    Core(const Core&) = delete;
    Core& operator=(const Core&) = delete;

   private:
    ThreadPool& pool_;
  };

 private:
  struct Fork {
    const std::function<void()>* work = nullptr;
    size_t vacancies = 0;
    int running = 0;
    std::exception_ptr error;
  };

  void start_threads(size_t count);
  void serve();
  Fork* fork_to_join();
  void join(Fork& fork, std::unique_lock<std::mutex>& lock);
  void release_core();

  const int size_;
  std::mutex mutex_;
  std::condition_variable may_join_;
  std::condition_variable fork_ended_;
  std::condition_variable core_freed_;
  std::list<Fork> forks_;
  int free_cores_;
  int waiting_for_core_ = 0;  ///< These go before the pool's own threads.
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace detect::inline base
