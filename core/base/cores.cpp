#include "core/base/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "core/base/cgroups.hpp"

namespace detect::inline base {
namespace {

namespace fs = std::filesystem;

// Version 2 has "QUOTA PERIOD" or "max PERIOD" in one file; version 1 has two files, and -1 for no limit.
std::optional<int> quota_of_group(const fs::path& group) {
  int64_t quota = 0;
  int64_t period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>(std::min<int64_t>((quota - 1) / period + 1, CPU_SETSIZE));
}

}  // namespace

std::optional<int> cgroup_quota(const fs::path& root) {
  std::optional<int> min_quota;
  for (const fs::path& group : list_cgroups("cpu", root)) {
    if (const auto quota = quota_of_group(group)) min_quota = std::min(*quota, min_quota.value_or(*quota));
  }
  return min_quota;
}

int usable_cores() {
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : static_cast<int>(std::thread::hardware_concurrency());
  return std::max(1, std::min(cores, cgroup_quota().value_or(cores)));
}

}  // namespace detect::inline base
