// From the windows that pass a cascade's stages to the candidates that pass its verifier.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/model/verifier.hpp"
#include "core/search/plan.hpp"

namespace detect::search {

using VerifierOutputs = std::array<int32_t, model::kVerifierOutputCount>;

/// Runs stage `stage_index` of the verifier of model `model_index` on the patch of each candidate.
using ForwardFunction = std::function<std::vector<VerifierOutputs>(int model_index, int stage_index,
                                                                   std::span<const Candidate> candidates)>;

/// Replaces the windows of the plan's verified scans by candidates. The kernels in cl/verify do the same on a
/// device.
void verify_windows(const Plan& plan, std::span<const model::Model> models, const ForwardFunction& forward,
                    SearchResult& result);

/// Candidates of about one size and position share a grid cell, and only the strongest of them reaches the
/// next stage. A cell's side is a power of two, from a half to a quarter of the box's shorter side, with
/// these limits on its exponent.
inline constexpr int kMinCellBits = 7;
inline constexpr int kMaxCellBits = 24;

/// Of all cell sizes together.
int64_t count_grid_cells(Size image_size);

}  // namespace detect::search
