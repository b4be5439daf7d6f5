#include "cl/operators/gaussian_pyramid.hpp"

namespace detect::opencl {

KernelCall make_next_level_call(Context& context, const DeviceImage<uint8_t>& source,
                                const DeviceImage<uint8_t>& target, operators::PyramidKind kind,
                                operators::Border border) {
  const Program program = context.get_program(
      get_kernel_source({"common.cl", "operators.cl", "half.cl", "gaussian_pyramid.cl"}), 128);
  const auto call = [&](const char* name, int64_t item_count, const auto&... tables) {
    return KernelCall(program, name, item_count, source.buffer, source.stride, to_int2(source.size),
                      target.buffer, target.stride, to_int2(target.size), to_border_value(border), tables...);
  };
  const auto [width, height] = target.size;
  const int64_t pair_count = divide_up(width, 2);
  if (kind == operators::PyramidKind::half)
    return call("compute_half_level", pair_count * divide_up(height, 4));

  std::vector<int> columns = operators::pyramid_centers(source.size.width, width, kind);
  columns.resize(2 * pair_count);
  return call("compute_orb_level", pair_count * height, context.upload(columns),
              context.upload(operators::pyramid_centers(source.size.height, height, kind)));
}

}  // namespace detect::opencl
