#include "core/base/cgroups.hpp"

#include <format>
#include <fstream>
#include <string>

namespace detect::inline base {

std::vector<std::filesystem::path> list_cgroups(std::string_view controller,
                                                const std::filesystem::path& root) {
  std::vector<std::filesystem::path> directories;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    if (!controllers.empty() && !("," + controllers + ",").contains(std::format(",{},", controller)))
      continue;
    // A container sees its own group as the topmost.
    for (std::filesystem::path group = std::filesystem::path(path).relative_path();;
         group = group.parent_path()) {
      directories.push_back(root / "sys/fs/cgroup" / controllers / group);
      if (group.empty()) break;
    }
  }
  return directories;
}

}  // namespace detect::inline base
