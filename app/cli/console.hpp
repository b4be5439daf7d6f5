#pragma once

#include <unistd.h>

#include <mutex>
#include <string>
#include <string_view>

namespace detect::app {

enum ExitCode : int { kSuccess = 0, kNothingFound = 1, kNothingRan = 2, kSomethingFailed = 3 };

/// Standard error, shared by messages from any thread and by one line of progress below them.
class Console {
 public:
  explicit Console(int descriptor = STDERR_FILENO);

  bool is_terminal() const { return is_terminal_; }

  /// Prints one line, after the program's name.
  void say(std::string_view message);
  /// Replaces the line of progress, on a terminal. An empty one clears it.
  void show_progress(std::string_view line);

 private:
  const int descriptor_;
  const bool is_terminal_;
  std::mutex mutex_;
  bool progress_shown_ = false;
};

/// `text` with its control characters spelled as \xNN, so that it can neither steer a terminal nor start a
/// line.
std::string printable(std::string_view text);

/// Lines of text or JSON, with the control characters other than the line feed spelled as JSON's \u00NN.
std::string escape_for_terminal(std::string_view text);

/// Writes to standard output. Throws `write_failed`.
void print(std::string_view text);
/// The same, escaped if that is a terminal.
void print_text(std::string_view text);

}  // namespace detect::app
