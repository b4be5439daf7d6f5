// The build defines GET_GEMM_KERNELS, and renames Eigen's namespace for each instruction set, so that the
// linker does not merge their symbols.
#include <Eigen/Core>

#include "core/train/nn/gemm.hpp"

namespace detect::train::neural {
namespace {

using Dense = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::Map<const Dense> view(Matrix<const float> matrix) {
  return {matrix.data, matrix.rows, matrix.columns};
}

template <bool TransposeA, bool TransposeB>
void add_product(Matrix<const float> a, Matrix<const float> b, Matrix<float> sum) {
  Eigen::Map<Dense> result(sum.data, sum.rows, sum.columns);
  if constexpr (TransposeA) {
    result.noalias() += view(a).transpose() * view(b);
  } else if constexpr (TransposeB) {
    result.noalias() += view(a) * view(b).transpose();
  } else {
    result.noalias() += view(a) * view(b);
  }
}

}  // namespace

GemmKernels GET_GEMM_KERNELS() {
  return {add_product<false, false>, add_product<true, false>, add_product<false, true>};
}

}  // namespace detect::train::neural
