// Maps the category ids of a COCO result file to class names.
#pragma once

#include <string>
#include <vector>

#include "core/io/annotations/labels.hpp"

namespace detect::evaluation {

/// Replaces the category id of each box of `results`, read from `path`, with the name of a class of
/// `ground_truth`, and appends to its notes. Throws `bad_argument` if the ids are ambiguous.
void name_categories(std::vector<io::LabelledImage>& results, io::Labels& ground_truth,
                     const std::string& path);

}  // namespace detect::evaluation
