#pragma once

#include "python/objects.hpp"

// Many `Episodes` of one kind, read and written through NumPy's arrays. sapper/_native.pyi has the arguments.
// Where there are `first` and `count`, a function works on that slice of the games, and its arrays hold only
// that slice.

namespace sapper::python {

Object new_batch(PyObject* arguments);
Object copy_batch(PyObject* arguments);
Object save_games(PyObject* arguments);
Object load_games(PyObject* arguments);
Object restart_games(PyObject* arguments);
Object step_games(PyObject* arguments);
Object observe_games(PyObject* arguments);
Object write_odds(PyObject* arguments);
Object write_values(PyObject* arguments);
Object write_best_actions(PyObject* arguments);
Object write_random_actions(PyObject* arguments);
Object write_seeds(PyObject* arguments);

}  // namespace sapper::python
