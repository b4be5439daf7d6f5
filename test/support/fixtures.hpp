// Inputs that many tests need.
#pragma once

#include <chrono>
#include <filesystem>
#include <random>

#include "core/image/image.hpp"

namespace detect::test {

/// Only a hang takes this long.
inline constexpr std::chrono::seconds kTimeout(120);

/// A file of the source tree, such as "data/astronaut.png". DETECT_SOURCE_DIR names a tree that has moved.
std::filesystem::path source_file(const std::filesystem::path& relative);

/// An empty folder that goes away with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// A whole number from `low` to `high`, both included.
int random_int(std::mt19937& random, int low, int high);

Image noise_image(std::mt19937& random, Size size, int channels = 1);

}  // namespace detect::test
