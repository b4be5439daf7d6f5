#include "core/search/dense_plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/error.hpp"
#include "core/search/dense_arithmetic.h"

namespace detect::search {
namespace {

// Every level but the first has at least these sides.
constexpr int kMinLongerSide = 40;
constexpr int kMinShorterSide = 8;

/// A level along one axis.
struct LevelAxis {
  int length = 0;
  std::vector<Tap> luma;
  std::vector<Tap> chroma;
  int64_t origin = 0;
  int64_t step = 0;
};

/// The taps of an octave's own pixels.
std::vector<Tap> make_identity_taps(int length) {
  std::vector<Tap> taps(length);
  for (int i = 0; i < length; ++i) taps[i].position = 256U * i;
  return taps;
}

/// `ratio` is the distance between the level's pixels, in pixels of octave 0.
LevelAxis make_level_axis(int image_length, double ratio, int octave, bool is_octave, bool is_mirrored) {
  const auto [octave_origin, octave_length] = locate_octave(image_length, octave);
  LevelAxis axis = {.length = is_octave ? octave_length : std::max(1, nearest(image_length / ratio)),
                    .step = std::llrint(65536 * ratio)};
  const int chroma_length = divide_up(axis.length, 2);
  if (is_octave) {
    axis.luma = make_identity_taps(axis.length);
    axis.chroma = make_identity_taps(chroma_length);
    axis.origin = 65536 * (16L * octave_origin + 8) - 8 * axis.step;
  } else {
    axis.luma = make_taps(image_length, axis.length, octave, ratio);
    axis.chroma = make_taps(divide_up(image_length, 2), chroma_length, octave, ratio);
  }
  if (is_mirrored) {
    std::ranges::reverse(axis.luma);
    std::ranges::reverse(axis.chroma);
    axis.origin += 16 * axis.step * axis.length;
    axis.step = -axis.step;
  }
  const int padded_length = round_up<int>(axis.length, kDenseAlignment);
  axis.luma.resize(padded_length, axis.luma.back());
  axis.chroma.resize(padded_length / 2, axis.chroma.back());
  return axis;
}

DenseScan make_dense_scan(Size image_size, double ratio, bool is_mirrored) {
  if (std::max(image_size.width, image_size.height) > ratio * kMaxImageSide)
    fail(ErrorCode::too_large, "the model enlarges a side to more than {} pixels; cut the image in parts",
         kMaxImageSide);
  const int octave = std::max(0, std::ilogb(ratio));
  const bool is_octave = ratio == std::ldexp(1, octave);
  LevelAxis columns = make_level_axis(image_size.width, ratio, octave, is_octave, is_mirrored);
  LevelAxis rows = make_level_axis(image_size.height, ratio, octave, is_octave, false);
  const auto to_level = [&](std::vector<Tap>& column_taps, std::vector<Tap>& row_taps) {
    const Size size = {static_cast<int>(column_taps.size()), static_cast<int>(row_taps.size())};
    return Level{size, octave, std::move(column_taps), std::move(row_taps)};
  };
  return {.size = {columns.length, rows.length},
          .luma = to_level(columns.luma, rows.luma),
          .chroma = to_level(columns.chroma, rows.chroma),
          .is_octave = is_octave && !is_mirrored,
          .origin_x = columns.origin,
          .origin_y = rows.origin,
          .step_x = columns.step,
          .step_y = rows.step};
}

/// The `ratio` of each level of a pass.
std::vector<double> compute_level_ratios(Size image_size, const model::DenseProposer& proposer,
                                         const DensePass& pass) {
  const auto [shorter, longer] = std::minmax({image_size.width, image_size.height});
  std::vector<double> ratios = {1 / (proposer.scale * pass.zoom)};
  for (double ratio = ratios[0] * proposer.level_ratio;
       longer >= kMinLongerSide * ratio && shorter >= kMinShorterSide * ratio;
       ratio *= proposer.level_ratio) {
    ratios.push_back(ratio);
  }
  return ratios;
}

int64_t to_fixed_area(int size) {
  return int64_t{size} * size * FixedBox::kUnit * FixedBox::kUnit;
}

}  // namespace

void add_dense_scans(Plan& plan, const model::Model& model, int model_index, const PlanOptions& options) {
  const model::DenseProposer& proposer = *model.dense();
  const Size image_size = plan.octaves[0];
  // The size limits, as square roots of areas.
  const double min_size = std::sqrt(static_cast<double>(options.min_size.area()));
  const double max_size =
      options.max_size.empty() ? INFINITY : std::sqrt(static_cast<double>(options.max_size.area()));
  const DensePass& pass = options.dense_pass;
  const std::vector<double> ratios = compute_level_ratios(image_size, proposer, pass);
  for (size_t level = 0; level < ratios.size(); ++level) {
    const bool is_last = level + 1 == ratios.size();
    // The next level finds all that is larger than its own minimum, with room for the verifier's
    // correction.
    if (!is_last && min_size >= 1.25 * proposer.min_size * ratios[level + 1]) continue;
    if (level > 0 && 1.25 * max_size <= proposer.min_size * ratios[level]) break;
    DenseScan& scan =
        plan.dense_scans.emplace_back(make_dense_scan(image_size, ratios[level], pass.is_mirrored));
    scan.model_index = model_index;
    scan.min_area = level == 0 ? 0 : to_fixed_area(proposer.min_size);
    scan.max_area = is_last ? std::numeric_limits<int64_t>::max() : to_fixed_area(proposer.max_size);
    plan.extend_octaves(scan.luma.octave);
  }
  if (model.verifier.empty()) return;
  // The patch of a box as large as the image.
  const model::PatchSpec& patch = model.verifier[0].patch;
  const double max_step = std::max(image_size.width, image_size.height) * (patch.context / 16.0) / patch.size;
  plan.extend_octaves(std::ilogb(max_step), true);
}

}  // namespace detect::search
