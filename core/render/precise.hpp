// The operators know 8 bits and floats, and treat alpha as one more colour. Pictures that are deep or
// transparent therefore go through floats, in which colours are multiplied by their alpha: what cannot be
// seen then lends no colour to its neighbours.
#pragma once

#include <type_traits>

#include "core/image/alpha.hpp"

namespace detect::render {

template <class Sample>
Raster<float> to_floats(View<const Sample> image);
template <class Sample>
void from_floats(View<const float> floats, View<Sample> image);

/// Calls `work` with the source and the target, or with floats that stand for them. The two may be the same.
template <class Sample, class Work>
void with_precision(View<const Sample> source, View<Sample> target, const Work& work) {
  if constexpr (std::is_same_v<Sample, uint8_t>) {
    if (!has_transparency(source)) return work(source, target);
  }
  const Raster<float> floats = to_floats(source);
  Raster<float> result(target.size, target.channels);
  work(floats.view(), result.view());
  from_floats(result.view(), target);
}

}  // namespace detect::render
