// The input of a verifier's network.
#pragma once

#include <cstdint>
#include <span>

#include "core/search/plan.hpp"

namespace detect::search {

/// The octave in which a patch's pixels are from one to two apart, or else the nearest of the first
/// `octave_count`.
int select_patch_octave(const FixedBox& box, const model::PatchSpec& spec, int octave_count);

/// Sets `level` to the patch around `box`, on octave `octave` of a plane of `plane_size`. Outside the plane,
/// its edge pixels repeat.
void compute_patch_taps(const FixedBox& box, const model::PatchSpec& spec, Size plane_size, int octave,
                        Level& level);

/// The same on the octave that suits the patch. `octaves` are the sizes of the plane's.
void compute_patch_taps(const FixedBox& box, const model::PatchSpec& spec, std::span<const Size> octaves,
                        Level& level);

/// Normalizes `values`, which are luma of `patch`, by the mean and the mean deviation of the patch's central
/// quarter, where the object is.
void normalize_patch_luma(ImageView patch, std::span<uint8_t> values);

/// Writes the input tensor of a `PatchFormat::luma_2x2` patch.
void normalize_patch(ImageView patch, uint8_t* input);

}  // namespace detect::search
