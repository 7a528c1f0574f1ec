// The module sapper._native. sapper/_native.pyi has its functions' arguments.

#include <atomic>
#include <mutex>

#include "python/batch.hpp"
#include "python/calls.hpp"
#include "python/odds.hpp"

namespace sapper::python {
namespace {

struct PythonCaller {
  static constexpr const char* handle_name = "sapper.Caller";

  /// A stop concerns the calls that were made before it.
  std::atomic<int> stops = 0;
  api::Caller caller;
  /// Only taken without the GIL.
  std::mutex turn;
};

Object new_caller(PyObject* /*arguments*/) { return handle_to(std::make_unique<PythonCaller>()); }

Object stop_caller(PyObject* arguments) {
  PyObject* handle = nullptr;
  read_arguments(arguments, "O", handle);
  ++behind<PythonCaller>(handle).stops;
  return owned(Py_NewRef(Py_None));
}

Object call_by_name(PyObject* arguments) {
  PyObject* handle = nullptr;
  const char* name = nullptr;
  PyObject* given = nullptr;
  read_arguments(arguments, "OsO", handle, name, given);
  auto& python = behind<PythonCaller>(handle);
  const Json request = json_from(given);
  const int stops = python.stops;
  return object_from(value_or_raise(without_gil([&] {
    const std::scoped_lock lock(python.turn);
    python.caller.progress = [&python, stops](double /*share*/) { return python.stops == stops; };
    return api::make_call(all_calls, name, request, python.caller);
  })));
}

}  // namespace
}  // namespace sapper::python

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): Python chooses this name.
PyMODINIT_FUNC PyInit__native() {
  using namespace sapper::python;
  static std::array functions{
      function<new_caller>("new_caller"),
      function<stop_caller>("stop_caller"),
      function<call_by_name>("call"),
      function<analyze_tiles>("analyze"),
      function<analyze_many>("analyze_many"),
      function<new_batch>("new_batch"),
      function<copy_batch>("copy_batch"),
      function<save_games>("save_games"),
      function<load_games>("load_games"),
      function<restart_games>("restart_games"),
      function<step_games>("step_games"),
      function<observe_games>("observe_games"),
      function<write_odds>("write_odds"),
      function<write_values>("write_values"),
      function<write_best_actions>("write_best_actions"),
      function<write_random_actions>("write_random_actions"),
      function<write_seeds>("write_seeds"),
      PyMethodDef{},
  };
  static PyModuleDef module{PyModuleDef_HEAD_INIT, "sapper._native", nullptr, 0, functions.data()};
  return PyModuleDef_Init(&module);
}
