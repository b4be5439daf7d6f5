#pragma once

#include <filesystem>

#include "test/benchmark/detection_benchmark.hpp"

namespace detect::benchmark {

/// Times the whole process of `detect FOLDER` over `count` links to `file`, beside decoding alone and the
/// `streamed` images a second. Returns false on wrong output.
bool time_folder(const Setup& setup, const std::filesystem::path& file, int64_t count, double streamed,
                 std::ostream& out);

}  // namespace detect::benchmark
