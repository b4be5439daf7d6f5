// libFuzzer target: any bytes give the reader of .vec files either whole examples or a refusal.
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/train/dataset/vec.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace detect;
  for (const Size window : {Size{}, Size{6, 6}}) {
    try {
      const train::PatchSet examples = train::parse_vec(std::string(data, data + size), window);
      if (examples.size() == 0 || examples.pixels.size() % examples.patch_bytes() != 0) std::abort();
    } catch (const Error& error) {
      if (error.code() != ErrorCode::bad_argument) std::abort();
    }
  }
  return 0;
}
