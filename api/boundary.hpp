// Between the public types, in detect::v1, and the private ones, which are spelled `detect::` here.
#pragma once

#include "core/base/error.hpp"
#include "detect/detect.hpp"

namespace detect::v1 {

/// The entry of `choices` for a public enumerator, so that the private ones are free to change.
template <class Choice, class Enum>
Choice map_enum(Enum value, std::initializer_list<Choice> choices, const char* what) {
  check_argument(static_cast<size_t>(value) < choices.size(), "there is no {} {}", what,
                 static_cast<int>(value));
  return choices.begin()[static_cast<size_t>(value)];
}

inline ErrorCode to_public_code(detect::ErrorCode code) {
  switch (code) {
    case detect::ErrorCode::bad_cascade:
      return ErrorCode::bad_cascade;
    case detect::ErrorCode::no_device:
      return ErrorCode::no_device;
    case detect::ErrorCode::device_failed:
      return ErrorCode::device_failed;
    case detect::ErrorCode::bad_region:
      return ErrorCode::bad_region;
    case detect::ErrorCode::too_large:
      return ErrorCode::too_large;
    case detect::ErrorCode::too_many_candidates:
      return ErrorCode::too_many_candidates;
    default:  // The other codes are about image files, which the library does not read.
      return ErrorCode::bad_argument;
  }
}

/// Calls `work`, and turns the private error into the public one.
template <class Work>
auto translate_errors(const Work& work) {
  try {
    return work();
  } catch (const detect::Error& error) {
    throw Error(to_public_code(error.code()), error.what());
  }
}

}  // namespace detect::v1
