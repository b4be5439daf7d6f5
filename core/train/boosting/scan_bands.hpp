// Subsampling of a search's windows for mining, and extraction of the windows that pass.
#pragma once

#include <vector>

#include "core/search/plan.hpp"
#include "core/train/random.hpp"

namespace detect::train {

/// The default search plan of an image, restricted to a random band of `row_fraction` of each level's rows.
class ScanBands {
 public:
  ScanBands(ImageView image, const model::Model& model, double row_fraction, Random& random);

  const search::Plan& plan() const { return plan_; }
  Rect get_box(search::WindowHit hit) const;
  /// Copies exactly the pixels that the back end evaluated.
  void copy_window(const search::WindowHit& hit, View<uint8_t> patch);

 private:
  ImageView get_octave(int index);

  ImageView image_;
  search::Plan plan_;
  std::vector<int> first_rows_;  ///< For each scan, the grid row at which its band starts.
  std::vector<Image> octaves_;   ///< Octaves 1 and above, computed on demand.
};

}  // namespace detect::train
