// Reads a detector's result file, and pairs its entries with the images of the ground truth.
#pragma once

#include <string>
#include <vector>

#include "core/io/annotations/labels.hpp"

namespace detect::evaluation {

/// For each image of `ground_truth`, its detections in the records or the COCO result file at `path`. An
/// element is `failed` if its record is an error. Unless the results use the image ids of `ground_truth`, its
/// entries for one image are merged. Appends to its notes. Throws `bad_argument` for an image without a
/// record, or a result without an image.
std::vector<io::LabelledImage> read_results(const std::string& path, io::Labels& ground_truth,
                                            io::LabelOrientation orientation = {});

/// The upright size of an image according to its annotations and results. Empty if the image must be decoded.
Size get_recorded_size(const io::LabelledImage& ground_truth, const io::LabelledImage& results);

}  // namespace detect::evaluation
