// Hard negative mining: finds the background windows that pass the existing stages.
#pragma once

#include <functional>
#include <memory>

#include "core/search/backend.hpp"
#include "core/train/boosting/schedule.hpp"
#include "core/train/boosting/state.hpp"
#include "core/train/dataset/dataset.hpp"

namespace detect::train {

/// Creates a back end for one cascade. The trainer destroys each before it creates the next.
using MakeBackend = std::function<std::unique_ptr<search::Backend>(search::BackendOptions)>;

class NegativeMiner {
 public:
  NegativeMiner(const Dataset& dataset, const Options& options, MakeBackend make_backend);

  /// The cost of one epoch, in windows.
  int64_t epoch_cost() const;

  /// Searches until `mining` has `schedule.sample_count` negatives that pass `cascade`, the budget is
  /// exhausted, or the target false positive rate is reached. Calls `on_progress` after each batch of views.
  void fill(MiningState& mining, const cascade::Cascade& cascade, const StageSchedule& schedule,
            const std::function<void()>& on_progress) const;

 private:
  struct MiningPass;
  struct MiningResult;
  MiningResult search(const AnnotatedImage& image, uint64_t view_index, const MiningPass& pass) const;

  const Dataset& dataset_;
  const ImageCache& images_;
  const Options& options_;
  MakeBackend make_backend_;
};

/// The augmented region of `image` that is searched as view `view_index`. See `MiningState`.
AnnotatedImage make_mining_view(const AnnotatedImage& image, uint64_t view_index, const Dataset& dataset,
                                const Options& options, Random& random);

/// Whether `window` overlaps every box of the image little enough to be a negative.
bool is_background(const BoxF& window, const AnnotatedImage& view, const WindowGeometry& geometry);

}  // namespace detect::train
