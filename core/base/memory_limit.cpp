#include "core/base/memory_limit.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "core/base/cgroups.hpp"

namespace detect::inline base {

uint64_t get_memory_limit(const std::filesystem::path& root) {
  uint64_t limit = static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit value{}; getrlimit(resource, &value) == 0) limit = std::min<uint64_t>(limit, value.rlim_cur);
  }
  for (const std::filesystem::path& group : list_cgroups("memory", root)) {
    for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {  // Versions 2 and 1.
      if (uint64_t bytes = 0; std::ifstream(group / name) >> bytes) limit = std::min(limit, bytes);
    }
  }
  return limit;
}

}  // namespace detect::inline base
