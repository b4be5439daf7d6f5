#include "test/support/fixtures.hpp"

#include <cstdlib>
#include <stdexcept>

namespace detect::test {

std::filesystem::path source_file(const std::filesystem::path& relative) {
  const char* moved = std::getenv("DETECT_SOURCE_DIR");
  return (moved ? moved : DETECT_SOURCE_DIR) / relative;
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "detect-test-XXXXXX";
  if (!mkdtemp(name.data())) throw std::runtime_error("cannot create " + name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

int random_int(std::mt19937& random, int low, int high) {
  return std::uniform_int_distribution<int>(low, high)(random);
}

Image noise_image(std::mt19937& random, Size size, int channels) {
  Image image(size, channels);
  for (uint8_t& byte : image.bytes()) byte = static_cast<uint8_t>(random());
  return image;
}

}  // namespace detect::test
