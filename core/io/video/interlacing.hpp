// An interlaced frame weaves two fields that were captured at different times. A moving object is in a
// different position in each, and cannot be detected in the woven frame.
#pragma once

#include <functional>
#include <vector>

#include "core/image/input_image.hpp"
#include "core/postprocess/detection.hpp"

namespace detect::io {

/// Whether the even and odd rows of some region show different images. It ignores the stream's flags, which
/// are lost when interlaced video is encoded as progressive.
bool has_combing(ImageView luma);

/// Keeps the rows whose index has `parity`, and interpolates the others.
Image extract_field(ImageView plane, int parity);

/// Enlarges each of `detections` to enclose the one of `field_detections` that it overlaps most, and appends
/// the rest of those.
void merge_field_detections(std::vector<postprocess::Detection>& detections,
                            const std::vector<postprocess::Detection>& field_detections);

using DetectFunction = std::function<std::vector<postprocess::Detection>(const InputImage&)>;

/// If `frame` has combing, merges the detections in both its fields into `detections`. `orientation` is the
/// Exif orientation that has been applied to it.
void add_field_detections(std::vector<postprocess::Detection>& detections, const InputImage& frame,
                          int orientation, const DetectFunction& detect);

}  // namespace detect::io
