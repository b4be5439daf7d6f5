#include "core/base/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <system_error>

namespace detect::inline base {

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  may_join_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::share(size_t copies, const std::function<void()>& work) {
  copies = std::min<size_t>(copies, size_);
  if (copies <= 1) return work();

  std::unique_lock lock(mutex_);
  start_threads(copies - 1);
  const auto fork = forks_.insert(forks_.end(), {&work, copies});
  if (fork_to_join()) may_join_.notify_all();
  join(*fork, lock);
  fork_ended_.wait(lock, [&] { return fork->running == 0; });
  const std::exception_ptr error = fork->error;
  forks_.erase(fork);
  if (error) std::rethrow_exception(error);
}

void ThreadPool::parallel_for(size_t count, const std::function<void(size_t)>& piece) {
  std::atomic<size_t> next = 0;
  share(count, [&] {
    for (size_t i = next++; i < count; i = next++) piece(i);
  });
}

ThreadPool::Core::Core(ThreadPool& pool) : pool_(pool) {
  std::unique_lock lock(pool.mutex_);
  ++pool.waiting_for_core_;
  pool.core_freed_.wait(lock, [&] { return pool.free_cores_ > 0; });
  --pool.waiting_for_core_;
  --pool.free_cores_;
}

ThreadPool::Core::~Core() {
  const std::lock_guard lock(pool_.mutex_);
  pool_.release_core();
}

void ThreadPool::start_threads(size_t count) {
  try {
    while (threads_.size() < count) threads_.emplace_back(&ThreadPool::serve, this);
  } catch (const std::system_error&) {
    return;  // Under a limit on memory or processes, the threads that there are do all the work.
  }
}

void ThreadPool::serve() {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    if (Fork* fork = fork_to_join()) {
      --free_cores_;
      join(*fork, lock);
      release_core();
    } else {
      may_join_.wait(lock);
    }
  }
}

ThreadPool::Fork* ThreadPool::fork_to_join() {
  const auto found = std::ranges::find_if(forks_, [](const Fork& fork) { return fork.vacancies > 0; });
  return found == forks_.end() || free_cores_ <= waiting_for_core_ ? nullptr : &*found;
}

void ThreadPool::join(Fork& fork, std::unique_lock<std::mutex>& lock) {
  --fork.vacancies;
  ++fork.running;
  lock.unlock();
  std::exception_ptr error;
  try {
    (*fork.work)();
  } catch (...) {
    error = std::current_exception();
  }
  lock.lock();
  if (!fork.error) fork.error = error;
  fork.vacancies = 0;
  if (--fork.running == 0) fork_ended_.notify_all();
}

void ThreadPool::release_core() {
  ++free_cores_;
  core_freed_.notify_one();
  if (fork_to_join()) may_join_.notify_one();
}

}  // namespace detect::inline base
