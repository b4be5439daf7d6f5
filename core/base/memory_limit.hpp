#pragma once

#include <cstdint>
#include <filesystem>

namespace detect::inline base {

/// Returns the minimum of the physical memory, the process's resource limits and its cgroups' limits, in
/// bytes. Tests pass another `root`.
uint64_t get_memory_limit(const std::filesystem::path& root = "/");

}  // namespace detect::inline base
