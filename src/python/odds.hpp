#pragma once

#include "python/objects.hpp"

// The call `analyze` without JSON, which would take longer than the solver does. sapper/_native.pyi has the
// arguments.

namespace sapper::python {

Object analyze_tiles(PyObject* arguments);
/// For positions of one size, into arrays of which `safe` and `mined` are all false.
Object analyze_many(PyObject* arguments);

}  // namespace sapper::python
