#include "core/train/verifier/hard_example_pool.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace detect::train {

void HardExamplePool::prune(size_t max_bytes) {
  size_t bytes = 0;
  std::vector<size_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return hardness_[index]; });
  std::vector<ObjectCrop> crops;
  std::vector<float> hardness;
  for (const size_t index : order) {
    if ((bytes += get_byte_count(crops_[index])) > max_bytes) break;
    crops.push_back(std::move(crops_[index]));
    hardness.push_back(hardness_[index]);
  }
  crops_ = std::move(crops);
  hardness_ = std::move(hardness);
}

void HardExamplePool::add(ObjectCrop crop) {
  constexpr float kInitialHardness = 0.1F;  // Above most, so that a new crop is sampled soon.
  crops_.push_back(std::move(crop));
  hardness_.push_back(kInitialHardness);
}

size_t HardExamplePool::sample(int rival_count, Random& random) const {
  size_t hardest = random.uniform_index(size());
  for (; rival_count > 0; --rival_count) {
    const size_t rival = random.uniform_index(size());
    if (hardness_[rival] > hardness_[hardest]) hardest = rival;
  }
  return hardest;
}

}  // namespace detect::train
