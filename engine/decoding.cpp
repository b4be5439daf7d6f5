#include "engine/decoding.hpp"

#include <algorithm>

namespace detect::engine {
namespace {

/// As a multiple of the image's size. The octaves take a third of it, a rotated copy about twice as much, and
/// full-size integral images 16 bytes per pixel.
double estimate_extra_memory(const DetectionOptions& options) {
  const double rotated_copies = options.thorough || !options.angles.empty() ? 2 : 0;
  return rotated_copies +
         std::max(1.0, rotated_copies) * (options.pyramid == search::Pyramid::none ? 16 : 0.5);
}

}  // namespace

void configure_decoding(const Detector& detector, io::DecodeOptions& options) {
  // The other pyramids reproduce OpenCV, whose scripts convert decoded colors to gray.
  options.gray_from_color = detector.options().pyramid != search::Pyramid::gaussian;
  options.planes = detector.input_spec();
  options.allocate_plane = std::bind_front(&search::Backend::allocate, &detector.backend());
}

void configure_pipeline(const Detector& detector, pipeline::PipelineOptions& options) {
  configure_decoding(detector, options.decode);
  options.is_asynchronous = std::bind_front(&search::Backend::is_on_device, &detector.backend());
  options.extra_memory_factor = estimate_extra_memory(detector.options());
}

}  // namespace detect::engine
