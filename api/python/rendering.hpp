#pragma once

#include <pybind11/pybind11.h>

namespace detect::python {

/// Adds `blur`, `crop`, `draw` and `Tracker`.
void define_rendering(pybind11::module_& module);

}  // namespace detect::python
