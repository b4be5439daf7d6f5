#include "core/operators/resize.hpp"

#include <type_traits>
#include <utility>

#include "core/base/error.hpp"

namespace detect::operators {
namespace {

/// A place along the source's axis.
struct Fraction {
  int64_t numerator;
  int64_t denominator;
};

Fraction position_of(int64_t x, int64_t from, int64_t to, const ResizeOptions& options) {
  if (options.align_corners) return {x * (from - 1), std::max<int64_t>(to - 1, 1)};
  if (options.sampling == Sampling::top_left) return {x * from, to};
  return {(2 * x + 1) * from - to, 2 * to};
}

/// Its pixels may be -1 or `from`.
ResizeTap unbounded_tap(int x, int from, int to, const ResizeOptions& options) {
  if (options.interpolation == Interpolation::nearest) {
    const int index = nearest_index(x, from, to, options);
    return {index, index, 0};
  }
  const auto [numerator, denominator] = position_of(x, from, to, options);
  // No place is below -1, so this division rounds down.
  const int first = static_cast<int>((numerator + denominator) / denominator - 1);
  const int64_t rest = numerator - first * denominator;
  return {first, rest == 0 ? first : first + 1,
          static_cast<float>(static_cast<double>(rest) / static_cast<double>(denominator))};
}

/// How many outputs at the start and at the end of an axis read outside it.
std::pair<int, int> margins(int from, int to, const ResizeOptions& options) {
  int before = 0;
  int after = 0;
  while (before < to && unbounded_tap(before, from, to, options).first < 0) ++before;
  while (after < to && unbounded_tap(to - 1 - after, from, to, options).second >= from) ++after;
  return {before, after};
}

/// This form keeps a flat image flat, and the result between its ends.
float blend(float first, float second, float weight) {
  return first + weight * (second - first);
}

template <class Sample>
void resize_samples(View<const Sample> source, View<Sample> target, const ResizeOptions& options) {
  const std::vector columns = resize_taps(source.size.width, target.size.width, options, source.channels);
  const std::vector rows = resize_taps(source.size.height, target.size.height, options);
  if (options.interpolation == Interpolation::nearest) {
    for (int y = 0; y < target.size.height; ++y) {
      const Sample* in = source.row(rows[y].first);
      std::ranges::transform(columns, target.row(y), [in](ResizeTap tap) { return in[tap.first]; });
    }
    return;
  }

  // When enlarging, many output rows lie between the same two source rows.
  struct Neighbors {
    std::vector<float> samples;
    int row = ResizeTap::kOutside;
  };
  const float outside = options.border.value;
  const auto scale_row = [&](int row, Neighbors& line) {
    if (std::exchange(line.row, row) == row) return;
    if (row == ResizeTap::kOutside) return line.samples.assign(columns.size(), outside);
    const auto at = [=, in = source.row(row)](int x) -> float { return x < 0 ? outside : in[x]; };
    std::ranges::transform(columns, line.samples.begin(),
                           [&](ResizeTap tap) { return blend(at(tap.first), at(tap.second), tap.weight); });
  };
  Neighbors above{std::vector(columns.size(), outside)};
  Neighbors below = above;
  for (int y = 0; y < target.size.height; ++y) {
    if (below.row == rows[y].first) std::swap(above, below);
    scale_row(rows[y].first, above);
    scale_row(rows[y].second, below);
    std::ranges::transform(above.samples, below.samples, target.row(y),
                           [weight = rows[y].weight](float first, float second) {
                             const float value = blend(first, second, weight);
                             return static_cast<Sample>(std::is_integral_v<Sample> ? value + 0.5F : value);
                           });
  }
}

}  // namespace

void ResizeOptions::validate() const {
  if (align_corners && sampling == Sampling::center)
    fail(ErrorCode::bad_argument, "aligned corners do not go with center sampling; add --sampling top-left");
}

int nearest_index(int x, int from, int to, const ResizeOptions& options) {
  const auto [numerator, denominator] = position_of(x, from, to, options);
  const bool rounds_down = options.sampling == Sampling::top_left && !options.align_corners;
  return static_cast<int>((numerator + (rounds_down ? 0 : denominator / 2)) / denominator);
}

std::vector<ResizeTap> resize_taps(int from, int to, const ResizeOptions& options, int channels) {
  const auto sample = [&](int pixel, int channel) {
    const int inside = std::clamp(pixel, 0, from - 1);
    return inside != pixel && options.border.mode == Border::constant ? ResizeTap::kOutside
                                                                      : inside * channels + channel;
  };
  std::vector<ResizeTap> taps;
  taps.reserve(size_t{1} * to * channels);
  for (int x = 0; x < to; ++x) {
    const ResizeTap tap = unbounded_tap(x, from, to, options);
    for (int c = 0; c < channels; ++c)
      taps.push_back({sample(tap.first, c), sample(tap.second, c), tap.weight});
  }
  return taps;
}

Rect resize_valid(Size from, Size to, const ResizeOptions& options) {
  if (options.border.mode != Border::undefined) return whole(to);
  const auto [left, right] = margins(from.width, to.width, options);
  const auto [top, bottom] = margins(from.height, to.height, options);
  return inset(whole(to), left, top, right, bottom);
}

void resize(ImageView source, View<uint8_t> target, const ResizeOptions& options) {
  resize_samples(source, target, options);
}

void resize(View<const float> source, View<float> target, const ResizeOptions& options) {
  resize_samples(source, target, options);
}

}  // namespace detect::operators
