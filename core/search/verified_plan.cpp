#include "core/search/verified_plan.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace detect::search {
namespace {

constexpr int kVerifiedStep = 2;

/// In 256ths, so that a window's position is a whole number of those.
using FixedScale = int64_t;

/// The verifier changes a box's size, so windows somewhat beyond the size limits are searched too.
bool may_meet_size_limits(double scale, const model::VerifiedScanSpec& spec, const PlanOptions& options) {
  constexpr double kTolerance = 1.5;
  const double width = scale * spec.object_size.width / FixedBox::kUnit;
  const double height = scale * spec.object_size.height / FixedBox::kUnit;
  const Size min = options.min_size;
  const Size max = options.max_size;
  return kTolerance * width >= min.width && kTolerance * height >= min.height &&
         (max.empty() || (width <= kTolerance * max.width && height <= kTolerance * max.height));
}

std::vector<FixedScale> compute_verified_scales(Size image_size, Size window,
                                                const model::VerifiedScanSpec& spec,
                                                const ScaleSelection& selection, const PlanOptions& options) {
  const double factor = selection.factor.value_or(spec.scale_factor);
  double power = 1;
  while (power / factor >= selection.min_scale) power /= factor;
  // The window of an object that fills the image is larger than the image.
  const double max_scale =
      1.5 * std::min(1.0 * image_size.width / window.width, 1.0 * image_size.height / window.height);
  std::vector<FixedScale> scales;
  for (; spec.first_scale * power <= max_scale; power *= factor) {
    const double scale = spec.first_scale * power;
    if (selection.contains(power, factor) && may_meet_size_limits(scale, spec, options))
      scales.push_back(std::llrint(256 * scale));
  }
  scales.erase(std::unique(scales.begin(), scales.end()), scales.end());
  return scales;
}

int count_stages(double scale, const model::VerifiedScanSpec& spec) {
  const double growth = scale / spec.first_scale;
  // The factor 1.1 keeps rounding from deciding at a scale that is a power of two.
  return std::clamp(spec.stage_count - std::ilogb(1.1 * growth * growth), spec.min_stage_count,
                    spec.stage_count);
}

/// The windows along one axis, which overhang both ends equally.
struct WindowAxis {
  WindowAxis(int length, int window_length, FixedScale scale)
      : window_count(1 + static_cast<int>(std::max(
                             0.0, 256.0 * length / static_cast<double>(scale) - window_length / 2.0)) /
                             kVerifiedStep),
        pixel_count(window_length + (window_count - 1) * kVerifiedStep),
        first_center(128L * length - (window_count - 1) * scale * kVerifiedStep / 2) {}

  int window_count;
  int pixel_count;
  int64_t first_center;
};

std::vector<Tap> make_centered_taps(int length, int count, FixedScale scale, int octave) {
  const double ratio = static_cast<double>(scale) / 256;
  return make_taps(length, count, octave, ratio, (length - count * ratio) / 2);
}

}  // namespace

void add_verified_scans(Plan& plan, std::span<const model::Model> models, std::span<const int> model_indices,
                        const PlanOptions& options) {
  const Size image_size = plan.octaves[0];
  std::map<std::pair<FixedScale, Size>, std::vector<int>> models_by_level;
  for (const int index : model_indices) {
    const Size window = models[index].cascade().window;
    for (const FixedScale scale : compute_verified_scales(
             image_size, window, models[index].verified_scan().value(), options.get_scales(index), options)) {
      models_by_level[{scale, window}].push_back(index);
    }
  }

  for (const auto& [key, indices] : models_by_level) {
    const auto [scale, window] = key;
    const WindowAxis columns(image_size.width, window.width, scale);
    const WindowAxis rows(image_size.height, window.height, scale);
    const float ratio = static_cast<float>(scale) / 256;
    const int octave = select_level_octave(ratio);
    for (const int index : indices) {
      const model::VerifiedScanSpec& spec = models[index].verified_scan().value();
      const Size size = {static_cast<int>(spec.object_size.width * scale / 256),
                         static_cast<int>(spec.object_size.height * scale / 256)};
      plan.scans.push_back(
          {.model_index = index,
           .level = static_cast<int>(plan.levels.size()),
           .step = kVerifiedStep,
           .grid = {columns.window_count, rows.window_count},
           .scale = ratio,
           .skipped_stage_count =
               static_cast<int>(models[index].cascade().stages.size()) - count_stages(ratio, spec),
           .anchors = AnchorGrid{columns.first_center, rows.first_center, kVerifiedStep * scale, size}});
    }
    plan.levels.push_back({{columns.pixel_count, rows.pixel_count},
                           octave,
                           make_centered_taps(image_size.width, columns.pixel_count, scale, octave),
                           make_centered_taps(image_size.height, rows.pixel_count, scale, octave)});
    // A patch may need a coarser octave than its window's level does.
    plan.extend_octaves(octave + 1, true);
  }
}

}  // namespace detect::search
