#include "cl/operators/harris.hpp"

#include <format>

namespace detect::opencl {
namespace {

/// Two floats for each of its pixels leave a little of 16 KiB of local memory.
constexpr Size kTile = {64, 28};

static_assert(sizeof(operators::HarrisCorner) == 12, "cl/operators/harris.cl writes these");

std::string define_list(std::string_view name, const std::vector<int>& numbers) {
  std::string list;
  for (const int number : numbers) list += std::format("{},", number);
  return define(name, list);
}

Program build_harris_program(Context& context, const operators::HarrisOptions& options) {
  const operators::SobelTaps taps = operators::sobel_taps(options.gradient_size);
  return context.get_program(define("GRADIENT", options.gradient_size) + define("BLOCK", options.block_size) +
                             define_list("DERIVATIVE", taps.derivative) +
                             define_list("SMOOTHING", taps.smoothing) + define("TILE_WIDTH", kTile.width) +
                             define("TILE_HEIGHT", kTile.height) +
                             get_kernel_source({"common.cl", "operators.cl", "half.cl", "harris.cl"}));
}

/// How many cells of one size cover another.
int64_t count_cells(Size image, Size cell) {
  return Size{divide_up(image.width, cell.width), divide_up(image.height, cell.height)}.area();
}

int64_t count_tiles(Size image, int block_size) {
  return count_cells(image, {kTile.width - block_size + 1, kTile.height - block_size + 1});
}

cl::Buffer make_zeroed_word(const Context& context) {
  const cl_uint zero = 0;
  return context.make_buffer(sizeof zero, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, &zero);
}

}  // namespace

DeviceHarris::DeviceHarris(Context& context, const DeviceImage<uint8_t>& gray,
                           const operators::HarrisOptions& options)
    : context_(context),
      options_(options),
      program_(build_harris_program(context, options)),
      scores_(context, gray.size),
      peak_(make_zeroed_word(context)),
      score_call_(program_, "compute_harris_scores",
                  count_tiles(gray.size, options.block_size) * program_.group_size, gray.buffer, gray.stride,
                  to_int2(gray.size), to_border_value(options.border), options.sensitivity,
                  operators::harris_norm(options), scores_.buffer, scores_.stride,
                  to_int4(operators::harris_valid(gray.size, options)), peak_) {}

std::vector<operators::HarrisCorner> DeviceHarris::read_maxima(const DeviceQueue& queue) const {
  const Size size = scores_.size;
  const cl::Buffer counter = make_zeroed_word(context_);
  const cl::Buffer list = context_.make_buffer(count_cells(size, {2, 2}) * sizeof(operators::HarrisCorner));
  const KernelCall maxima_call(
      program_, "find_harris_maxima", count_cells(size, {4, 1}), scores_.buffer, scores_.stride,
      to_int2(size), to_int4(operators::corners_valid(size, options_)), options_.threshold.value_or(0),
      options_.threshold ? 0 : options_.quality, peak_, counter, list);
  maxima_call.enqueue(queue);
  cl_uint count = 0;
  queue.enqueueReadBuffer(counter, CL_TRUE, 0, sizeof count, &count);
  std::vector<operators::HarrisCorner> maxima(count);
  if (count > 0)
    queue.enqueueReadBuffer(list, CL_TRUE, 0, count * sizeof(operators::HarrisCorner), maxima.data());
  return maxima;
}

}  // namespace detect::opencl
