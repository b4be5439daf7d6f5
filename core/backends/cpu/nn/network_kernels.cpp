#include "core/backends/cpu/nn/network_kernels.hpp"

#include <cstring>
#include <limits>

#include "core/search/dense_arithmetic.h"

// Only the networks use VNNI, so only this file enables the target that has it. Highway includes the file
// again for each target. The "-inl" headers have no include guards, and rely on the includes above.
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/backends/cpu/nn/network_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace detect::cpu::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

std::optional<NetworkKernels> get_network_kernels() {
  return std::nullopt;
}

#else

namespace hn = hwy::HWY_NAMESPACE;

#define UNROLLED_FOR(index, count) HWY_UNROLL(16) for (int index = 0; (index) < (count); ++(index))

// clang-format off
#include "core/backends/cpu/nn/dot_product-inl.hpp"
#include "core/backends/cpu/nn/layers-inl.hpp"
#include "core/backends/cpu/nn/winograd-inl.hpp"
#include "core/backends/cpu/nn/dense_input-inl.hpp"
// clang-format on

#undef UNROLLED_FOR

std::optional<NetworkKernels> get_network_kernels() {
  return NetworkKernels{
      kGroupSize,        kHasVnni,     divide_into_runs,   convolve, compute_winograd_weights,
      convolve_winograd, upsample_add, compute_dense_input};
}

#endif

}  // namespace detect::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace detect::cpu {

HWY_EXPORT(get_network_kernels);

std::optional<NetworkKernels> NetworkKernels::select() {
  return HWY_DYNAMIC_DISPATCH(get_network_kernels)();
}

}  // namespace detect::cpu
#endif
