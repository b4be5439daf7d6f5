#pragma once

#include <filesystem>
#include <optional>

namespace detect::inline base {

/// How many threads can run at once, given the affinity mask and any CPU quota.
int usable_cores();

/// The tightest CPU quota on this process's cgroups, in whole cores. Tests pass another `root`.
std::optional<int> cgroup_quota(const std::filesystem::path& root = "/");

}  // namespace detect::inline base
