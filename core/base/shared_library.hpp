#pragma once

#include <dlfcn.h>

#include <string_view>

#include "core/base/error.hpp"

namespace detect::inline base {

/// A library that is loaded when it is first needed, so that runs without it start sooner. A derived class
/// lists its functions with `DETECT_IMPORT`. It is never closed: it serves until the process ends.
class SharedLibrary {
 public:
  /// `remedy` is the message of the `unsupported` that is thrown if the library or a function is missing.
  SharedLibrary(const char* file, const char* remedy)
      : handle_(dlopen(file, RTLD_LAZY | RTLD_LOCAL)), remedy_(remedy) {
    // Neither `errno` nor a code tells this cause, so it is glibc's text.
    const std::string_view error = handle_ ? "" : dlerror();
    if (error.contains("failed to map") || error.contains("cannot map") || error.contains("allocate"))
      fail(ErrorCode::too_large, "cannot load {}, probably for lack of memory: {}", file, error);
  }

 protected:
  template <class Function>
  Function* find(const char* name) const {
    void* function = handle_ ? dlsym(handle_, name) : nullptr;
    if (!function) fail(ErrorCode::unsupported, "{}", remedy_);
    return reinterpret_cast<Function*>(function);
  }

 private:
  void* handle_;
  const char* remedy_;
};

/// Declares the member `name`, which is the library's function of that name after `prefix`.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name being declared.
#define DETECT_IMPORT(prefix, name) decltype(&prefix##name) name = find<decltype(prefix##name)>(#prefix #name)

}  // namespace detect::inline base
