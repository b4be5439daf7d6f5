#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace detect::inline base {

/// Returns the directories of this process's cgroups for `controller`, and of their ancestors, each of which
/// may have a limit. They need not exist. `root` is the root directory.
std::vector<std::filesystem::path> list_cgroups(std::string_view controller,
                                                const std::filesystem::path& root);

}  // namespace detect::inline base
