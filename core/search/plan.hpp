// What to search, as plain data. Every rule about scales and rounding is here, so back ends cannot differ.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/model/model.hpp"
#include "core/search/results.hpp"
#include "core/search/rotation.hpp"
#include "core/search/scaling.hpp"
#include "core/search/tap.hpp"

namespace detect::search {

enum class Pyramid {
  gaussian,  ///< Levels come from Gaussian octaves.
  linear,    ///< Levels come from the full image, with OpenCV's quirks.
  none,      ///< There are no levels: the cascade is enlarged instead. Only for Haar cascades.
};

enum class PlanKind {
  pyramid,  ///< The image is scaled, to levels.
  scaled,   ///< The cascade is scaled.
};

inline PlanKind to_plan_kind(Pyramid pyramid) {
  return pyramid == Pyramid::none ? PlanKind::scaled : PlanKind::pyramid;
}

/// Closer to 1, there would be hundreds of thousands of levels.
inline constexpr double kMinScaleFactor = 1.001;

/// The subset of the scales, which are the powers of the scale factor, that one cascade scans.
struct ScaleSelection {
  double min_scale = 1;  ///< Below 1 the image is enlarged, for objects a little smaller than the window.
  int stride = 1;        ///< Every `stride`-th power is scanned, from power `phase` on.
  int phase = 0;
  std::optional<double> factor;  ///< For a cascade with a verifier, in place of its own scale factor.

  bool contains(double scale, double scale_factor) const;
};

/// A dense model's pass over its levels.
struct DensePass {
  double zoom = 1;  ///< Multiplies the model's scale.
  bool is_mirrored = false;

  auto operator<=>(const DensePass&) const = default;
};

struct PlanOptions {
  Pyramid pyramid = Pyramid::gaussian;
  double scale_factor = 1.1;
  Size min_size;
  Size max_size;  ///< Empty for no limit.
  double angle = 0;
  int margin = 0;                        ///< Pixels by which windows may overhang the image.
  std::map<int, ScaleSelection> scales;  ///< By model index, where not all scales from 1 up are scanned.
  DensePass dense_pass;
  bool keeps_raw_proposals = false;  ///< Dense proposals are neither suppressed nor verified.

  ScaleSelection get_scales(int model_index) const {
    return scales.contains(model_index) ? scales.at(model_index) : ScaleSelection{};
  }
};

/// A plane at one scale.
struct Level {
  Size size;
  int octave = 0;  ///< The one that it is resampled from.
  std::vector<Tap> columns;
  std::vector<Tap> rows;
};

/// The object boxes of a grid of windows.
struct AnchorGrid {
  // In 256ths of a pixel.
  int64_t first_x = 0;
  int64_t first_y = 0;
  int64_t pitch = 0;
  Size size;  ///< In the units of a `FixedBox`.

  FixedBox get_box(int column, int row) const {
    return {static_cast<int>((first_x + column * pitch) >> 4), static_cast<int>((first_y + row * pitch) >> 4),
            size.width, size.height};
  }
};

/// One cascade's windows on one level: `grid` of them, `step` pixels apart.
struct Scan {
  int model_index = 0;
  int level = 0;
  int step = 1;
  Size grid;
  float scale = 1;
  Size box;
  int skipped_stage_count = 0;        ///< The cascade's last stages, which these windows need not pass.
  std::optional<AnchorGrid> anchors;  ///< In place of `box`, if the windows that pass go on to a verifier.
};

/// One run of a dense model's graph.
struct DenseScan {
  int model_index = 0;
  Size size;     ///< Of the level, before padding.
  Level luma;    ///< With the padding, which repeats the last tap. A mirrored level's columns descend.
  Level chroma;  ///< Half as large, on the octaves of the chroma planes.
  /// Whether the taps are the octave's own pixels in order, so that no resampling is needed.
  bool is_octave = false;
  // The arguments of `to_image_position`. `step_x` is negative for a mirrored level.
  int64_t origin_x = 0;
  int64_t origin_y = 0;
  int64_t step_x = 0;
  int64_t step_y = 0;
  // A proposal's area, in squared 16ths of a pixel of the level, must lie strictly between these.
  int64_t min_area = 0;
  int64_t max_area = 0;
};

struct Plan {
  PlanKind kind = PlanKind::pyramid;
  std::optional<RotationTransform> rotation;
  /// Octave 0 is the image or, after a rotation, the canvas. Each later one is HALF of the one before.
  std::vector<Size> octaves;
  std::vector<Level> levels;
  std::vector<Scan> scans;  ///< In the order of their levels.

  // A scaled plan has no levels. Its scans are in the order of their models, and each has a scaling.
  std::vector<Scaling> scalings;
  bool wide_sums = false;  ///< Whether the sum of a window's pixels may need more than 32 bits.

  /// In the order of their models. The proposals of one model's scans are suppressed together. The chroma
  /// planes have as many octaves as the luma, and octave k of theirs is half the size of the luma's.
  std::vector<DenseScan> dense_scans;
  bool keeps_raw_proposals = false;

  bool empty() const { return scans.empty() && dense_scans.empty(); }

  /// A measure of the work. Each pixel of a dense level counts as a window, which takes about as long.
  int64_t window_count() const;

  /// A window's box on octave 0, which it may overhang.
  Rect get_box(const WindowHit& hit) const;

  /// Adds octaves up to index `octave`, but none after one with a side of 1 if `stops_at_line`.
  void extend_octaves(int octave, bool stops_at_line = false);
};

/// One finer than the nearest octave, which is too blurred for cascades that were trained on sharp crops.
inline int select_level_octave(float scale) {
  return std::max(0, std::ilogb(scale) - 1);
}

/// An octave along one axis.
struct OctaveAxis {
  int origin = 0;  ///< The pixel of octave 0 on which its first pixel is centered.
  int length = 0;
};

OctaveAxis locate_octave(int plane_length, int octave);

/// The positions of `count` samples on an octave of an axis of `length` pixels. They are `ratio` pixels
/// apart, and the first one's pixel begins at `start`.
std::vector<Tap> make_taps(int length, int count, int octave, double ratio, double start = 0);

/// Plans a search with the `models` that `model_indices` names. They share the pyramid.
Plan make_plan(Size image_size, std::span<const model::Model> models, std::span<const int> model_indices,
               const PlanOptions& options);

}  // namespace detect::search
