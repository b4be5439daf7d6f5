#include "cl/runtime/uncached_copier.hpp"

#include "test/support/catch.hpp"
#include "test/support/fixtures.hpp"

namespace detect::test {
namespace {

TEST_CASE("an uncached copy of any length and alignment writes its bytes and no others") {
  std::mt19937 random(1);
  const Image noise = noise_image(random, {300, 1});
  int mismatch_count = 0;
  for (size_t offset = 0; offset < 70; ++offset) {
    for (size_t count = 0; count < 280; ++count) {
      const std::span<const uint8_t> source = noise.bytes().subspan(count % 17, count);
      std::vector<uint8_t> expected(400);
      std::vector<uint8_t> copied(400);
      std::ranges::copy(source, &expected[offset]);
      opencl::UncachedCopier().copy(source, &copied[offset]);
      mismatch_count += copied != expected;
    }
  }
  CHECK(mismatch_count == 0);
}

}  // namespace
}  // namespace detect::test
