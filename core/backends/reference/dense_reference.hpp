// A dense model in scalar loops, on whole levels.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/backends/reference/pyramid.hpp"

namespace detect::reference {

/// The input tensor for a level whose sides are multiples of `kDenseAlignment`. It may have no chroma.
std::vector<uint8_t> compute_dense_input(const InputImage& level);

/// The candidates of the plan's dense scans. `count_proposal` is called for each proposal before suppression.
std::vector<search::DenseCandidate> run_dense_scans(const search::Plan& plan, const Pyramids& pyramids,
                                                    std::span<const model::Model> models,
                                                    const std::function<void()>& count_proposal);

}  // namespace detect::reference
