// Part of simd.cpp: the contrast of Haar windows.

/// Stores the contrast of a vector of windows, and returns the lanes that are not flat.
class ContrastMeter {
 public:
  ContrastMeter(const CompiledCascade& compiled_cascade, const IntegralLayout& layout)
      : area_(static_cast<int32_t>(compiled_cascade.cascade.inner().size().area())),
        min_contrast_(compiled_cascade.min_contrast),
        inner_(layout.get_offsets(compiled_cascade.cascade.inner())) {
    if (!compiled_cascade.int16) return;
    norm_factor_ = static_cast<float>(compute_norm_factor(compiled_cascade.cascade));
    for_each_subrect(compiled_cascade.cascade.inner(), false,
                     [&](const Rect& subrect) { subrects_.push_back(layout.get_offsets(subrect)); });
  }

  /// Stores exact scales.
  HWY_INLINE LaneBits measure(const int32_t* integral, const int32_t* squares_integral, float* scales) const {
    constexpr auto d = kTag<double>;
    constexpr hn::Half<hn::ScalableTag<int32_t>> kHalf;
    const Ints sum = sum_corners(kInts, integral, inner_.data());
    // Highway has no conversion from unsigned, so the range is offset by 2^31 around it.
    const Ints squares = sum_corners(kInts, squares_integral, inner_.data()) ^
                         hn::Set(kInts, std::numeric_limits<int32_t>::min());
    const auto measure_half = [&](auto half_sum, auto half_squares, float* out) HWY_ATTR {
      const auto s = hn::PromoteTo(d, half_sum);
      const auto contrast = hn::Set(d, area_) * (hn::PromoteTo(d, half_squares) + hn::Set(d, 0x1p31)) - s * s;
      const hn::Rebind<float, hn::ScalableTag<double>> narrow;
      hn::StoreU(hn::DemoteTo(narrow, hn::Set(d, 1) / hn::Sqrt(hn::Max(contrast, hn::Set(d, 1)))), narrow,
                 out);
      return to_lane_bits<double>(contrast >= hn::Set(d, static_cast<double>(min_contrast_)));
    };
    return measure_half(hn::LowerHalf(kHalf, sum), hn::LowerHalf(kHalf, squares), scales) |
           measure_half(hn::UpperHalf(kHalf, sum), hn::UpperHalf(kHalf, squares), scales + kLanes<double>)
               << kLanes<double>;
  }

  /// Stores rounded norms. The flatness test is still exact.
  HWY_INLINE LaneBits measure(const int16_t* integral, const int32_t* squares_integral,
                              int16_t* norms) const {
    constexpr hn::Half<hn::ScalableTag<uint16_t>> kHalf;
    constexpr int kCount = kLanes<int32_t>;
    Ints lower = hn::Zero(kInts);
    Ints upper = hn::Zero(kInts);
    for (const auto& subrect : subrects_) {
      const auto sums = hn::BitCast(kTag<uint16_t>, sum_corners(kShorts, integral, subrect.data()));
      lower += hn::PromoteTo(kInts, hn::LowerHalf(kHalf, sums));
      upper += hn::PromoteTo(kInts, hn::UpperHalf(kHalf, sums));
    }
    return measure_norms(lower, sum_corners(kInts, squares_integral, inner_.data()), norms) |
           measure_norms(upper, sum_corners(kInts, squares_integral + kCount, inner_.data()), norms + kCount)
               << kCount;
  }

 private:
  HWY_INLINE LaneBits measure_norms(Ints sum, Ints squares, int16_t* norms) const {
    constexpr hn::Half<hn::ScalableTag<int16_t>> kHalf;
    const Floats s = hn::ConvertTo(kFloats, sum);
    const Floats approximate =
        hn::Set(kFloats, static_cast<float>(area_)) * hn::ConvertTo(kFloats, squares) - s * s;
    const Floats norm = hn::Sqrt(hn::Abs(approximate)) * hn::Set(kFloats, norm_factor_);
    hn::StoreU(hn::DemoteTo(kHalf, hn::NearestInt(norm)), kHalf, norms);
    // This overflows only for contrasts far above the flatness limit.
    const Ints exact = hn::Set(kInts, area_) * squares - sum * sum;
    return to_lane_bits<int32_t>(hn::Or(hn::RebindMask(kInts, approximate > hn::Set(kFloats, 0x1p30F)),
                                        exact > hn::Set(kInts, static_cast<int32_t>(min_contrast_ - 1))));
  }

  int32_t area_;
  int64_t min_contrast_;
  std::array<int32_t, 4> inner_;
  float norm_factor_ = 0;
  std::vector<std::array<int32_t, 4>> subrects_;  ///< Of the inner rectangle.
};

/// The scale of one window that is not flat, from its pixels. LBP needs none.
inline float compute_exact_scale(const cascade::Cascade& cascade, const uint8_t* window, ptrdiff_t stride) {
  if (cascade.kind != cascade::FeatureKind::haar) return 0;
  const Rect inner = cascade.inner();
  uint32_t sum = 0;
  uint32_t squares = 0;
  for (int y = inner.y; y < inner.bottom(); ++y) {
    for (const uint8_t gray : std::span(window + y * stride + inner.x, inner.width)) {
      sum += gray;
      squares += gray * gray;
    }
  }
  return reference::compute_contrast_scale(inner.size().area(), sum, squares).value_or(0);
}
