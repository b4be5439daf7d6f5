#pragma once

#include "detect/detect.hpp"

namespace detect::v1 {

/// The code of the public error that `work` throws, if it throws one.
template <class Work>
std::optional<ErrorCode> error_of(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.code();
  }
  return std::nullopt;
}

}  // namespace detect::v1
