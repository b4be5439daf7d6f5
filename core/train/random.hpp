#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace detect::train {

/// Identifies an independent random stream. Checkpoints depend on the values.
enum class RandomStreamId : uint8_t {
  shuffle,
  template_rendering,
  jitter,
  features,
  view,
  compositing,
  weights,
  batch,
  sample_augmentation
};

/// SplitMix64, since the standard's distributions differ between libraries. Each work item has its own
/// stream, identified by `keys`, so results do not depend on thread scheduling.
class Random {
 public:
  Random(uint64_t seed, RandomStreamId stream, std::initializer_list<uint64_t> keys = {}) : state_(seed) {
    state_ = next() ^ static_cast<uint64_t>(stream);
    for (const uint64_t key : keys) state_ = next() ^ key;
  }

  uint64_t next() {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  /// From 0 to `count - 1`.
  size_t uniform_index(size_t count) { return next() % count; }
  /// In [`low`, `high`].
  int uniform_int(int low, int high) { return low + static_cast<int>(uniform_index(high - low + 1)); }
  double uniform(double low, double high) {
    return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
  }
  double uniform_symmetric(double radius) { return uniform(-radius, radius); }
  bool bernoulli(double probability) { return uniform(0, 1) < probability; }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (size_t remaining = items.size(); remaining > 1; --remaining)
      std::swap(items[remaining - 1], items[uniform_index(remaining)]);
  }

 private:
  uint64_t state_;
};

}  // namespace detect::train
