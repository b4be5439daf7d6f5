#include "core/train/boosting/feature_evaluation.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/train/boosting/feature_evaluation.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace detect::train::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<int32_t, 16> kInts;
constexpr hn::Rebind<uint32_t, decltype(kInts)> kWords;
constexpr hn::Rebind<float, decltype(kInts)> kFloats;
using Ints = hn::Vec<decltype(kInts)>;
using Floats = hn::Vec<decltype(kFloats)>;

/// The corners of a rectangle in a batch's integral image.
class RectSum {
 public:
  RectSum(const IntegralBatch& batch, const Rect& rect)
      : corners_{batch.at({rect.x, rect.y}), batch.at({rect.right(), rect.y}),
                 batch.at({rect.x, rect.bottom()}), batch.at({rect.right(), rect.bottom()})} {}

  HWY_INLINE Ints load(size_t lane) const {
    return hn::Sub(hn::Add(hn::Load(kInts, corners_[0] + lane), hn::Load(kInts, corners_[3] + lane)),
                   hn::Add(hn::Load(kInts, corners_[1] + lane), hn::Load(kInts, corners_[2] + lane)));
  }

 private:
  std::array<const int32_t*, 4> corners_;
};

/// Calls `visit(lane, values)` for each vector, with the roundings of `haar_goes_left`.
template <class Visit>
HWY_INLINE void evaluate_haar(const IntegralBatch& batch, const cascade::Feature& feature,
                              const Visit& visit) {
  const std::array<cascade::WeightedRect, 3> rects = feature.rects;
  const std::array<RectSum, 3> sums = {
      {{batch, rects[0].rect}, {batch, rects[1].rect}, {batch, rects[2].rect}}};
  for (size_t lane = 0; lane < IntegralBatch::kLaneCount; lane += hn::Lanes(kInts)) {
    const auto term = [&](int i) HWY_ATTR {
      return hn::Mul(hn::Set(kFloats, rects[i].weight), hn::ConvertTo(kFloats, sums[i].load(lane)));
    };
    Floats value = hn::Add(term(0), term(1));
    if (rects[2].weight != 0) value = hn::Add(value, term(2));
    visit(lane, hn::Mul(value, hn::LoadU(kFloats, batch.scales() + lane)));
  }
}

HWY_INLINE void shift_in(Ints bytes, uint32_t* words) {
  hn::StoreU(hn::Or(hn::ShiftLeft<8>(hn::LoadU(kWords, words)), hn::BitCast(kWords, bytes)), kWords, words);
}

void compute_haar_values(const IntegralBatch& batch, const cascade::Feature& feature, float* values) {
  evaluate_haar(batch, feature,
                [&](size_t lane, Floats value) HWY_ATTR { hn::StoreU(value, kFloats, values + lane); });
}

LaneMask compare_haar_values(const IntegralBatch& batch, const cascade::Feature& feature, float threshold) {
  LaneMask below = 0;
  evaluate_haar(batch, feature, [&](size_t lane, Floats value) HWY_ATTR {
    std::array<uint8_t, 8> bits{};
    hn::StoreMaskBits(kFloats, hn::Lt(value, hn::Set(kFloats, threshold)), bits.data());
    below |= (bits[0] | LaneMask{bits[1]} << 8) << lane;
  });
  return below;
}

void append_haar_bins(const IntegralBatch& batch, const cascade::Feature& feature, Binning binning,
                      uint32_t* words) {
  evaluate_haar(batch, feature, [&](size_t lane, Floats value) HWY_ATTR {
    const Floats position =
        hn::Mul(hn::Sub(value, hn::Set(kFloats, binning.low)), hn::Set(kFloats, binning.bins_per_unit));
    const Floats bin = hn::Min(hn::Max(position, hn::Zero(kFloats)), hn::Set(kFloats, kHaarBinCount - 1));
    shift_in(hn::ConvertTo(kInts, bin), words + lane);
  });
}

void append_lbp_codes(const IntegralBatch& batch, const cascade::Feature& feature, uint32_t* words) {
  const Rect first = feature.rects[0].rect;
  const auto cell = [&](cascade::Corner position) {
    return RectSum(batch, {first.x + position.x * first.width, first.y + position.y * first.height,
                           first.width, first.height});
  };
  for (size_t lane = 0; lane < IntegralBatch::kLaneCount; lane += hn::Lanes(kInts)) {
    const Ints center = cell({1, 1}).load(lane);
    Ints darker = hn::Zero(kInts);
    HWY_UNROLL(8)
    for (const cascade::Corner neighbor : cascade::kLbpNeighbors) {
      const Ints minus_one_if_darker = hn::VecFromMask(kInts, hn::Lt(cell(neighbor).load(lane), center));
      darker = hn::Sub(hn::Add(darker, darker), minus_one_if_darker);
    }
    shift_in(hn::Xor(darker, hn::Set(kInts, 255)), words + lane);
  }
}

}  // namespace detect::train::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace detect::train {

HWY_EXPORT(compute_haar_values);
HWY_EXPORT(compare_haar_values);
HWY_EXPORT(append_haar_bins);
HWY_EXPORT(append_lbp_codes);

void compute_haar_values(const IntegralBatch& batch, const cascade::Feature& feature, float* values) {
  HWY_DYNAMIC_DISPATCH(compute_haar_values)(batch, feature, values);
}

LaneMask compare_haar_values(const IntegralBatch& batch, const cascade::Feature& feature, float threshold) {
  return HWY_DYNAMIC_DISPATCH(compare_haar_values)(batch, feature, threshold);
}

void append_haar_bins(const IntegralBatch& batch, const cascade::Feature& feature, Binning binning,
                      uint32_t* words) {
  HWY_DYNAMIC_DISPATCH(append_haar_bins)(batch, feature, binning, words);
}

void append_lbp_codes(const IntegralBatch& batch, const cascade::Feature& feature, uint32_t* words) {
  HWY_DYNAMIC_DISPATCH(append_lbp_codes)(batch, feature, words);
}

}  // namespace detect::train
#endif
