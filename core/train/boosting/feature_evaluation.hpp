// SIMD evaluation of features on all lanes of a batch. Results are identical on every instruction set.
#pragma once

#include "core/train/boosting/integral_batch.hpp"

namespace detect::train {

inline constexpr int kHaarBinCount = 64;
inline constexpr int kLbpBinCount = 256;

/// Uniform bins for the values of a Haar feature. Values outside the range go to the first or last bin.
struct Binning {
  float low = 0;
  float bins_per_unit = 1;

  float get_lower_edge(int bin) const { return low + static_cast<float>(bin) / bins_per_unit; }
};

// Each array has an element for each lane.

void compute_haar_values(const IntegralBatch& batch, const cascade::Feature& feature, float* values);
LaneMask compare_haar_values(const IntegralBatch& batch, const cascade::Feature& feature, float threshold);

/// Shifts each word left by 8 bits, and stores its lane's bin index in the low byte.
void append_haar_bins(const IntegralBatch& batch, const cascade::Feature& feature, Binning binning,
                      uint32_t* words);
/// The same with the code of an LBP feature.
void append_lbp_codes(const IntegralBatch& batch, const cascade::Feature& feature, uint32_t* words);

}  // namespace detect::train
