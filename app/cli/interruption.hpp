#pragma once

#include <atomic>
#include <csignal>
#include <functional>
#include <mutex>
#include <thread>

#include "core/io/files/file_writer.hpp"

namespace detect::app {

/// Puts off Ctrl-C and `kill` while a record or a file is being written. A second signal does not wait,
/// unless it is SIGPIPE.
/// Make it before any other thread, since each inherits its blocking of those signals.
class Interruption {
 public:
  explicit Interruption(io::FileWriter& files);
  ~Interruption();

  /// The process is not terminated while the result is held. Calls may nest.
  [[nodiscard]] std::unique_lock<std::recursive_mutex> defer_signals() { return std::unique_lock(mutex_); }

  /// Sets what is done just before the process ends; `handler` may be empty.
  void set_exit_handler(std::function<void()> handler);

  /// SIGPIPE is put off too, at the latest until this object goes. If this thread has written to a pipe that
  /// nobody reads, this ends the process.
  void end_if_reader_left();

 private:
  void watch();
  void end_by(int signal);

  io::FileWriter& files_;
  sigset_t signals_{};
  std::recursive_mutex mutex_;
  std::function<void()> exit_handler_;
  std::atomic<bool> leaving_ = false;
  std::thread watcher_;
};

}  // namespace detect::app
