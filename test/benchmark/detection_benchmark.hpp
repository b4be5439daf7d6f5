// Each function prints a table, and returns false or nothing if one of our back ends gave wrong output, which
// gets no time.
#pragma once

#include <optional>
#include <ostream>

#include "cl/runtime/devices.hpp"
#include "engine/options.hpp"

namespace detect::benchmark {

struct Setup {
  std::vector<std::string> cascades;  ///< Bundled ones, by name.
  std::optional<opencl::Device> device;
  int threads = 1;
  bool has_opencv = true;
};

/// From gray pixels in host memory to grouped boxes, on every back end and in OpenCV.
bool time_frame(const Setup& setup, ImageView gray, std::ostream& out);

/// The same with `--thorough`, and with `--pyramid none`, beside one pass.
bool time_other_searches(const Setup& setup, ImageView gray, std::ostream& out);

/// The default model beside OpenCV's `face`, each on one thread.
bool time_default_model(std::span<const Image> images, std::ostream& out);

/// Images a second, when all threads feed one back end with `count` of these images in turn.
std::optional<double> time_stream(const Setup& setup, std::span<const Image> images, int64_t count,
                                  std::ostream& out);

}  // namespace detect::benchmark
