#include "core/image/orientation.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace detect::inline image {
namespace {

/// A way through the stored pixels that visits them in the order of the upright picture.
template <class Sample>
struct Walk {
  const Sample* start;
  ptrdiff_t right;
  ptrdiff_t down;
};

template <class Sample, int channels>
void copy_along(Walk<Sample> walk, View<Sample> target) {
  // Tile by tile, so that a quarter turn uses all of each cache line that it loads.
  constexpr int tile = 64;
  const auto [width, height] = target.size;
  for (int top = 0; top < height; top += tile) {
    for (int left = 0; left < width; left += tile) {
      const int columns = std::min(tile, width - left);
      for (int y = top; y < std::min(top + tile, height); ++y) {
        const Sample* in = walk.start + y * walk.down + left * walk.right;
        Sample* out = target.row(y) + left * channels;
        for (int x = 0; x < columns; ++x)
          std::memcpy(out + x * channels, in + x * walk.right, channels * sizeof(Sample));
      }
    }
  }
}

template <class Sample>
Raster<Sample> turned_upright(View<const Sample> stored, int orientation) {
  const auto [width, height] = stored.size;
  Walk<Sample> walk{stored.data, stored.channels, stored.stride};
  if (orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8) {
    walk.start += (width - 1) * walk.right;
    walk.right = -walk.right;
  }
  if (orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7) {
    walk.start += (height - 1) * walk.down;
    walk.down = -walk.down;
  }
  const bool sideways = orientation >= 5;
  if (sideways) std::swap(walk.right, walk.down);

  Raster<Sample> result(sideways ? Size{height, width} : stored.size, stored.channels);
  constexpr std::array by_channels = {copy_along<Sample, 1>, copy_along<Sample, 2>, copy_along<Sample, 3>,
                                      copy_along<Sample, 4>};
  by_channels.at(stored.channels - 1)(walk, result.view());
  return result;
}

}  // namespace

Image upright(ImageView stored, int orientation) {
  return turned_upright(stored, orientation);
}

Image16 upright(ImageView16 stored, int orientation) {
  return turned_upright(stored, orientation);
}

}  // namespace detect::inline image
