#include "core/backends/cpu/common/simd.hpp"

#include <hwy/aligned_allocator.h>

#include <bit>
#include <cstring>

#include "core/backends/cpu/cascade/compiled_cascade.hpp"
#include "core/backends/reference/window.hpp"
#include "core/operators/half.hpp"

// Highway includes this file again for each instruction set. The "-inl" headers are its parts: they have no
// include guards, and rely on the includes above.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/backends/cpu/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace detect::cpu::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

std::optional<SimdKernels> get_simd_kernels() {
  return std::nullopt;
}

#else

// clang-format off
#include "core/backends/cpu/common/vectors-inl.hpp"
#include "core/backends/cpu/pyramid/pyramid-inl.hpp"
#include "core/backends/cpu/cascade/integral-inl.hpp"
#include "core/backends/cpu/cascade/contrast-inl.hpp"
#include "core/backends/cpu/cascade/windows-inl.hpp"
#include "core/backends/cpu/cascade/lbp-inl.hpp"
#include "core/backends/cpu/cascade/int32_stage-inl.hpp"
#include "core/backends/cpu/cascade/int16_stage-inl.hpp"
#include "core/backends/cpu/cascade/queues-inl.hpp"
#include "core/backends/cpu/cascade/scanner-inl.hpp"
// clang-format on

std::optional<SimdKernels> get_simd_kernels() {
  return SimdKernels{hwy::TargetName(HWY_TARGET), kVectorBytes, downsample_rows, resample_rows, make_scanner};
}

#endif

}  // namespace detect::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace detect::cpu {

HWY_EXPORT(get_simd_kernels);

std::optional<SimdKernels> SimdKernels::select() {
  return HWY_DYNAMIC_DISPATCH(get_simd_kernels)();
}

}  // namespace detect::cpu
#endif
