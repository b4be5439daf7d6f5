// Hard negative mining for a verifier: the false positives of its stages and its existing networks.
#pragma once

#include "core/train/boosting/negative_miner.hpp"

namespace detect::train {

class HardNegativeMiner {
 public:
  /// `dataset` and `options` must outlive it.
  HardNegativeMiner(const Dataset& dataset, const Options& options, model::Model model,
                    const MakeBackend& make_backend);

  using Visit = std::function<void(size_t k, const AnnotatedImage& view,
                                   std::span<const search::Candidate> candidates)>;

  /// Searches `count` views, from index `first` on. For the kth, calls `visit` from any thread with the
  /// shuffled false positives.
  void search(uint64_t first, size_t count, const Visit& visit) const;

 private:
  const Dataset& dataset_;
  const Options& options_;
  std::shared_ptr<const std::vector<model::Model>> models_;
  std::unique_ptr<search::Backend> backend_;
};

}  // namespace detect::train
