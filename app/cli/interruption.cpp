#include "app/cli/interruption.hpp"

#include <pthread.h>

#include "core/base/error.hpp"

namespace detect::app {
namespace {

/// Wakes the watcher so that it can go. By default this signal is ignored, so it is free for that.
constexpr int kDismiss = SIGURG;

}  // namespace

Interruption::Interruption(io::FileWriter& files) : files_(files) {
  sigemptyset(&signals_);
  sigaddset(&signals_, kDismiss);
  sigaddset(&signals_, SIGPIPE);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // nohup and a shell's background jobs ignore some of them, and that must stay so.
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset(&signals_, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  watcher_ = std::thread(&Interruption::watch, this);
}

Interruption::~Interruption() {
  leaving_ = true;
  pthread_kill(watcher_.native_handle(), kDismiss);
  watcher_.join();
  pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
}

void Interruption::set_exit_handler(std::function<void()> handler) {
  const auto held = defer_signals();
  exit_handler_ = std::move(handler);
}

void Interruption::end_if_reader_left() {
  if (sigset_t pending; sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE) == 1) end_by(SIGPIPE);
}

void Interruption::end_by(int signal) {
  files_.halt();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);
}

void Interruption::watch() {
  int signal = kDismiss;
  while (signal == kDismiss && !leaving_) sigwait(&signals_, &signal);
  if (signal == kDismiss) return;
  std::signal(signal, SIG_DFL);  // An OpenCL compiler may have set a handler of its own.
  sigset_t impatient = signals_;
  sigdelset(&impatient, SIGPIPE);
  pthread_sigmask(SIG_UNBLOCK, &impatient, nullptr);
  const auto held = defer_signals();
  try {
    if (exit_handler_) exit_handler_();
  } catch (const Error&) {
    // The output is gone; the signal says enough.
  }
  end_by(signal);
}

}  // namespace detect::app
