#pragma once

#include <exception>
#include <format>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/text.hpp"

namespace detect::inline base {

enum class ErrorCode {
  // One input failed; the others go on.
  unreadable,
  unsupported,
  corrupt,
  too_large,
  too_many_candidates,
  bad_region,
  device_failed,
  write_failed,
  // Nothing can run.
  bad_argument,
  bad_cascade,
  no_device,
};

/// The one exception that we throw. Its message gives the cause and, where there is one, the remedy.
class Error : public std::exception {
 public:
  Error(ErrorCode code, const std::string& message)
      : code_(code), message_(std::make_shared<const std::string>(message)) {}
  const char* what() const noexcept override { return message_->c_str(); }
  ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
  /// Copies go to other threads. Those of a `std::runtime_error` are counted where ThreadSanitizer cannot see
  /// it.
  std::shared_ptr<const std::string> message_;
};

/// The code as records spell it.
std::string_view name_of(ErrorCode code);

/// The system's words for the present `errno`.
std::string errno_text();

/// Throws an `Error` whose message is `std::vformat(format, arguments)`.
[[noreturn]] void throw_formatted(ErrorCode code, std::string_view format, std::format_args arguments);

template <class... Arguments>
[[noreturn]] void fail(ErrorCode code, std::format_string<Arguments...> format, Arguments&&... arguments) {
  throw_formatted(code, format.get(), std::make_format_args(arguments...));
}

/// Throws `bad_argument` unless `is_valid`.
template <class... Arguments>
void check_argument(bool is_valid, std::format_string<Arguments...> format, Arguments&&... arguments) {
  if (!is_valid) throw_formatted(ErrorCode::bad_argument, format.get(), std::make_format_args(arguments...));
}

/// An image that a device has no room for. Unlike other failures of a device, it says nothing about the next
/// image.
class DoesNotFit : public Error {
 public:
  explicit DoesNotFit(const std::string& message) : Error(ErrorCode::device_failed, message) {}
};

}  // namespace detect::inline base
