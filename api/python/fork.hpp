// A forked child has its parent's memory, but only the thread that forked. A lock that another thread held
// stays locked for ever, and an OpenCL driver waits for workers that are gone.
#pragma once

#include <unistd.h>

#include <atomic>
#include <mutex>

namespace detect::python {

/// For an object with threads or locks of its own. A child abandons its copy, whose destructor would hang.
struct DeleteUnlessForked {
  template <class Object>
  void operator()(Object* object) const {
    if (getpid() == owner) delete object;
  }

  pid_t owner = getpid();
};

/// Keeps a fork out of code whose locks belong to the whole process, as those of the image libraries do.
class ForkGate {
 public:
  /// While one of these lives, `close` waits.
  class Guard {
   public:
    explicit Guard(ForkGate& gate) : gate_(gate) {
      const std::lock_guard lock(gate.mutex_);
      ++gate.guard_count_;
    }
    ~Guard() {
      --gate_.guard_count_;
      gate_.guard_count_.notify_all();
    }
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;

   private:
    ForkGate& gate_;
  };

  /// Before a fork.
  void close() {
    mutex_.lock();
    while (const int count = guard_count_) guard_count_.wait(count);
  }
  /// After it, in both processes.
  void open() { mutex_.unlock(); }

 private:
  std::mutex mutex_;
  std::atomic<int> guard_count_ = 0;
};

}  // namespace detect::python
