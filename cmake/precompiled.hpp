// The standard headers that most translation units need. Parsing them again for each would dominate a build.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <charconv>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <format>
#include <fstream>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <thread>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

// Instantiating std::format takes seconds for each translation unit. libstdc++ 16 shares one instance only up
// to C++20, so format_instance.cpp provides it.
#if _GLIBCXX_RELEASE == 16
#define DETECT_FORMAT_INSTANCE                                                      \
  template std::__format::_Sink_iter<char> std::__format::__do_vformat_to<char, 1>( \
      _Sink_iter<char>, string_view, format_context&)
extern DETECT_FORMAT_INSTANCE;
#endif
