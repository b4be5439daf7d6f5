#include "core/render/precise.hpp"

#include <algorithm>

namespace detect::render {

template <class Sample>
Raster<float> to_floats(View<const Sample> image) {
  const int channels = image.channels;
  Raster<float> floats(image.size, channels);
  float* out = floats.row(0);
  for (int y = 0; y < image.size.height; ++y) {
    const Sample* in = image.row(y);
    for (int x = 0; x < image.size.width; ++x, in += channels) {
      const float opacity = channels == 4 ? in[3] / float{full_scale<Sample>} : 1;
      for (int c = 0; c < channels; ++c) *out++ = in[c] * (c == 3 ? 1 : opacity);
    }
  }
  return floats;
}

template <class Sample>
void from_floats(View<const float> floats, View<Sample> image) {
  constexpr float kFull = full_scale<Sample>;
  const int channels = image.channels;
  for (int y = 0; y < image.size.height; ++y) {
    const float* in = floats.row(y);
    Sample* out = image.row(y);
    for (int x = 0; x < image.size.width; ++x, in += channels) {
      const float factor = channels < 4 ? 1 : in[3] < 0.5F ? 0 : kFull / in[3];
      for (int c = 0; c < channels; ++c)
        *out++ = static_cast<Sample>(std::clamp(in[c] * (c == 3 ? 1 : factor) + 0.5F, 0.0F, kFull));
    }
  }
}

template Raster<float> to_floats(ImageView);
template Raster<float> to_floats(ImageView16);
template void from_floats(View<const float>, View<uint8_t>);
template void from_floats(View<const float>, View<uint16_t>);

}  // namespace detect::render
