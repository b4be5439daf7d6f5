#pragma once

#include <ostream>

#include "cl/runtime/context.hpp"
#include "core/image/image.hpp"

namespace detect {

/// Prints a table of the operators' times beside those of OpenCV's OpenCL code, on `gray` scaled to 1080p and
/// to 4K. Throws where either side's output is wrong, rather than print its time.
void benchmark_operators(const std::shared_ptr<opencl::Context>& context, ImageView gray, std::ostream& out);

}  // namespace detect
