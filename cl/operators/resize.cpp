#include "cl/operators/resize.hpp"

namespace detect::opencl {
namespace {

constexpr int kRows = 4;

/// `Tap` in cl/operators/resize.cl.
struct alignas(16) PaddedTap {
  operators::ResizeTap tap;
};
static_assert(sizeof(PaddedTap) == 16);

/// The taps of each word's first sample, then of each word's second, and so on, so that loads coalesce.
std::vector<PaddedTap> pack_column_taps(const std::vector<operators::ResizeTap>& taps, size_t lane_count) {
  const size_t words = divide_up(taps.size(), lane_count);
  std::vector<PaddedTap> columns(words * lane_count);
  for (size_t i = 0; i < taps.size(); ++i) columns[i % lane_count * words + i / lane_count].tap = taps[i];
  return columns;
}

template <class Sample>
std::vector<PaddedTap> pack_row_taps(const std::vector<operators::ResizeTap>& taps,
                                     const DeviceImage<Sample>& source) {
  std::vector<PaddedTap> rows;
  for (int image = 0; image < source.count; ++image) {
    const auto start = [&](int row) {
      return row == operators::ResizeTap::kOutside ? row : (image * source.size.height + row) * source.stride;
    };
    for (const operators::ResizeTap& tap : taps)
      rows.push_back({{start(tap.first), start(tap.second), tap.weight}});
  }
  rows.resize(round_up<size_t>(rows.size(), kRows));
  return rows;
}

}  // namespace

template <class Sample>
KernelCall make_resize_call(Context& context, const DeviceImage<Sample>& source,
                            const DeviceImage<Sample>& target, const operators::ResizeOptions& options) {
  constexpr int kLaneCount = sizeof(cl_uint) / sizeof(Sample);
  const Program program =
      context.get_program(define_sample<Sample>() + define("LANES", kLaneCount) + define("ROWS", kRows) +
                          define("CONSTANT_BORDER", options.border.mode == operators::Border::constant) +
                          get_kernel_source({"common.cl", "operators.cl", "resize.cl"}));
  const std::vector columns =
      operators::resize_taps(source.size.width, target.size.width, options, target.channels);
  const std::vector rows = operators::resize_taps(source.size.height, target.size.height, options);
  const Size words = {divide_up(target.size.width * target.channels, kLaneCount),
                      target.size.height * target.count};
  return KernelCall(
      program,
      options.interpolation == operators::Interpolation::nearest ? "resize_nearest" : "resize_bilinear",
      int64_t{words.width} * divide_up(words.height, kRows), source.buffer, target.buffer, target.stride,
      to_int2(words), context.upload(pack_column_taps(columns, kLaneCount)),
      context.upload(pack_row_taps(rows, source)), options.border.value);
}

template KernelCall make_resize_call(Context&, const DeviceImage<uint8_t>&, const DeviceImage<uint8_t>&,
                                     const operators::ResizeOptions&);
template KernelCall make_resize_call(Context&, const DeviceImage<float>&, const DeviceImage<float>&,
                                     const operators::ResizeOptions&);

}  // namespace detect::opencl
