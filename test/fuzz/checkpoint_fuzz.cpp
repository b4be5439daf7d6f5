// libFuzzer target: any bytes as a training's checkpoint. One that is taken can be run, and stored again.
#include <cstdlib>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/train/boosting/integral_batch.hpp"
#include "core/train/progress/checkpoint.hpp"

namespace {

using namespace detect;

void read_checkpoint(const std::string& bytes) {
  train::Checkpoint checkpoint;
  try {
    checkpoint = train::Checkpoint::parse(bytes);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_argument) std::abort();
    return;
  }
  if (checkpoint.bytes().empty() || !checkpoint.state) return;
  ThreadPool pool(1);
  const cascade::Cascade& cascade = checkpoint.state->model.cascade();
  const train::MiningState& mining = checkpoint.state->mining;
  if (train::filter_patches(cascade.kind, mining.negatives, cascade.stages, pool).size() >
      mining.negatives.size())
    std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  read_checkpoint(bytes);
  read_checkpoint(bytes + hash_text(bytes) + "\n");  // No mutation would find the checksum.
  return 0;
}
