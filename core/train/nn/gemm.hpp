// Matrix products, by Eigen.
#pragma once

namespace detect::train::neural {

/// Row-major, without padding.
template <class Real>
struct Matrix {
  Real* data;
  int rows;
  int columns;
};

/// Each adds a product to `sum`; a `t` marks the factor that is transposed.
struct GemmKernels {
  /// Returns the fastest kernels that the processor supports.
  static GemmKernels select();

  using Add = void (*)(Matrix<const float> a, Matrix<const float> b, Matrix<float> sum);
  Add add_a_b;
  Add add_at_b;
  Add add_a_bt;
};

// Eigen selects its instruction set at compile time, so eigen_gemm.cpp is compiled once for each of these.
GemmKernels get_portable_gemm_kernels();
GemmKernels get_avx2_gemm_kernels();

inline GemmKernels GemmKernels::select() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return get_avx2_gemm_kernels();
#endif
  return get_portable_gemm_kernels();
}

}  // namespace detect::train::neural
