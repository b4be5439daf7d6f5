#include "app/cli/console.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <format>

#include "core/base/error.hpp"
#include "core/base/files.hpp"

namespace detect::app {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";

/// The length of the UTF-8 sequence that starts `text`, or 1 if there is none.
size_t get_sequence_length(std::string_view text) {
  const size_t length = std::countl_one(static_cast<uint8_t>(text[0]));
  const auto is_continuation = [](unsigned char byte) { return (byte & 0xC0) == 0x80; };
  const bool is_sequence = length >= 2 && length <= std::min<size_t>(4, text.size()) &&
                           std::ranges::all_of(text.substr(1, length - 1), is_continuation);
  return is_sequence ? length : 1;
}

/// Replaces C0 controls, DEL and C1 controls. The last are U+0080 to U+009F, or those bytes outside UTF-8.
std::string escape_controls(std::string_view text, std::string (*escape)(std::string_view control)) {
  std::string escaped;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, get_sequence_length(text));
    const auto code = static_cast<uint8_t>(character.back());
    const bool is_control =
        (character.size() == 1 || character[0] == '\xC2') && (code < 0x20 || (code >= 0x7F && code < 0xA0));
    is_control ? escaped += escape(character) : escaped += character;
    text.remove_prefix(character.size());
  }
  return escaped;
}

}  // namespace

Console::Console(int descriptor) : descriptor_(descriptor), is_terminal_(isatty(descriptor) == 1) {
  // The next file to be opened would take a closed stream's place. This stand-in fails as that stream would.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

void Console::say(std::string_view message) {
  const std::lock_guard lock(mutex_);
  write_all(descriptor_,
            std::format("{}detect: {}\n", std::exchange(progress_shown_, false) ? kClearLine : "",
                        printable(message)));
}

void Console::show_progress(std::string_view line) {
  const std::lock_guard lock(mutex_);
  if (!is_terminal_ || (line.empty() && !progress_shown_)) return;
  // A line that wraps could not be cleared.
  if (winsize window{}; ioctl(descriptor_, TIOCGWINSZ, &window) == 0 && window.ws_col > 0)
    line = line.substr(0, window.ws_col - 1);
  progress_shown_ = !line.empty();
  write_all(descriptor_, std::string(kClearLine).append(printable(line)));
}

std::string printable(std::string_view text) {
  return escape_controls(text, [](std::string_view control) {
    std::string escaped;
    for (const unsigned char byte : control) escaped += std::format("\\x{:02x}", byte);
    return escaped;
  });
}

std::string escape_for_terminal(std::string_view text) {
  return escape_controls(text, [](std::string_view control) {
    return control == "\n" ? std::string(control)
                           : std::format("\\u{:04x}", static_cast<uint8_t>(control.back()));
  });
}

void print_text(std::string_view text) {
  isatty(STDOUT_FILENO) == 1 ? print(escape_for_terminal(text)) : print(text);
}

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text))
    fail(ErrorCode::write_failed, "cannot write to standard output: {}", errno_text());
}

}  // namespace detect::app
