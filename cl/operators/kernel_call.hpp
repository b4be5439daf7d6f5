#pragma once

#include <format>
#include <type_traits>

#include "cl/runtime/context.hpp"
#include "core/operators/border.hpp"

namespace detect::opencl {

/// A kernel with its arguments, ready to run any number of times. It keeps their buffers alive.
class KernelCall {
 public:
  /// Runs `item_count` work-items, rounded up to whole work-groups.
  template <class... Arguments>
  KernelCall(const Program& program, const char* name, int64_t item_count, const Arguments&... arguments)
      : kernel_(program.handle, name),
        group_size_(program.group_size),
        item_count_(round_up<size_t>(item_count, group_size_)) {
    set_arguments(kernel_, arguments...);
    (retain(arguments), ...);
  }

  void enqueue(const DeviceQueue& queue) const { queue.launch(kernel_, item_count_, group_size_); }

 private:
  template <class Argument>
  void retain(const Argument& argument) {
    if constexpr (std::is_same_v<Argument, cl::Buffer>) buffers_.push_back(argument);
  }

  cl::Kernel kernel_;
  size_t group_size_;
  size_t item_count_;
  std::vector<cl::Buffer> buffers_;
};

template <class Value>
std::string define(std::string_view name, const Value& value) {
  return std::format("#define {} {}\n", name, value);
}

template <class Sample>
std::string define_sample() {
  return define("SAMPLE", std::is_same_v<Sample, float> ? "float" : "uchar");
}

inline cl_int2 to_int2(Size size) {
  return {{size.width, size.height}};
}

inline cl_int4 to_int4(const Rect& rect) {
  return {{rect.x, rect.y, rect.width, rect.height}};
}

/// A border as `read_pixel` in cl/pyramid/half.cl takes it.
inline cl_int to_border_value(operators::Border border) {
  return border.mode == operators::Border::constant ? static_cast<cl_int>(border.value) : -1;
}

}  // namespace detect::opencl
