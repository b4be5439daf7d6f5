// What a detector requires of the image decoder and of the pipeline. Every caller that decodes files uses
// this.
#pragma once

#include "core/pipeline/pipeline.hpp"
#include "engine/detector.hpp"

namespace detect::engine {

/// Selects the planes to decode, and their allocator. `detector` must outlive the decoded images.
void configure_decoding(const Detector& detector, io::DecodeOptions& options);

/// As `configure_decoding`. It also sets the scheduling mode and the memory estimate.
void configure_pipeline(const Detector& detector, pipeline::PipelineOptions& options);

}  // namespace detect::engine
