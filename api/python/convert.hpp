// Between Python's values and ours. The package has checked the types, and passes text as `os.fsencode` gives
// it.
#pragma once

#include <pybind11/pybind11.h>

#include <string_view>
#include <vector>

#include "api/input_planes.hpp"
#include "core/postprocess/detection.hpp"
#include "engine/options.hpp"

namespace detect::python {

namespace py = pybind11;

/// For each entry of the option table: its keyword, the name of its validator, and whether it may be a
/// mapping from labels.
py::list describe_options();

/// From the keywords of `Detector`. A missing one keeps its default.
engine::DetectionOptions to_detection_options(const py::dict& keywords);

/// Throws `bad_argument` or `too_large`.
StridedPixels to_strided_pixels(const py::buffer_info& array, bool is_bgr);

/// As `os.fsdecode`, since a path or a label may be any bytes.
py::str decode_text(std::string_view bytes);

/// The inverse of `to_rows`, for labels that are bytes.
std::vector<postprocess::Detection> to_detections(const py::list& rows);

/// For each, a tuple of the fields of `Box`, and then its landmarks, its track and whether it is held.
py::list to_rows(const std::vector<postprocess::Detection>& detections);

}  // namespace detect::python
