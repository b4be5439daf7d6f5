#include "app/options/device_option.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "cl/runtime/program_cache.hpp"

namespace detect::app {

Option device_option(search::DeviceChoice& choice, const std::string& help) {
  return {"--device", "auto|gpu|opencl|cpu|reference",
          help + " opencl:N is one of those that 'detect devices' lists.",
          [&choice](const std::string& value) {
            choice = search::DeviceChoice::parse(value);
            if (choice.names_opencl()) lend_pocl_a_cache();
          }};
}

void lend_pocl_a_cache() {
  std::error_code ignored;
  const std::filesystem::path usual = opencl::ProgramCache::get_default_directory().parent_path();
  std::filesystem::create_directories(usual, ignored);
  if (access((usual / ".").c_str(), W_OK) == 0) return;

  // It will hold code, so it must be ours alone.
  const auto spare =
      std::filesystem::temp_directory_path(ignored) / ("detect-pocl-" + std::to_string(getuid()));
  mkdir(spare.c_str(), S_IRWXU);
  struct stat status{};
  if (lstat(spare.c_str(), &status) == 0 && status.st_uid == getuid() &&
      status.st_mode == (S_IFDIR | S_IRWXU)) {
    setenv("POCL_CACHE_DIR", spare.c_str(), 0);
  }
}

}  // namespace detect::app
