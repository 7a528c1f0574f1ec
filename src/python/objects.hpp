#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <memory>
#include <optional>
#include <span>
#include <tuple>

#include "json/json.hpp"

// Python's objects, as the rest of this folder needs them. Everything here needs the GIL.

namespace sapper::python {

/// Thrown once a Python exception has been set.
struct Raised {};

/// Raises `SapperError`.
[[noreturn]] void raise_error(const Error& error);

template <class T>
T value_or_raise(Result<T> result) {
  if (!result) raise_error(result.error());
  return *std::move(result);
}

struct Releaser {
  void operator()(PyObject* object) const { Py_DecRef(object); }
};
using Object = std::unique_ptr<PyObject, Releaser>;

/// Takes over the new reference that one of Python's functions returned.
Object owned(PyObject* object);

/// The memory of `bytes` or of a contiguous array, which stays in place while this lives.
class Buffer {
 public:
  enum class Access { read = PyBUF_SIMPLE, write = PyBUF_WRITABLE };

  Buffer(PyObject* object, Access access);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&view_); }

  std::size_t bytes() const { return static_cast<std::size_t>(view_.len); }
  /// Raises unless it holds exactly `count` of them.
  template <class T>
  std::span<T> as(std::size_t count) const {
    if (bytes() != count * sizeof(T)) raise_error({"bad-field", "An array is of the wrong size."});
    return {static_cast<T*>(view_.buf), count};
  }

 private:
  Py_buffer view_{};
};

/// Takes None, bool, numbers, str, bytes, dict, and lists or tuples of these.
Json json_from(PyObject* object);
/// Bulk becomes `bytes`, or a NumPy array of doubles.
Object object_from(const Json& json);

/// Runs `work`, which must not touch Python, while other threads may.
template <class Work>
auto without_gil(Work&& work) {
  // No destructor takes the GIL back: at Python's exit that call ends a daemon thread by unwinding it.
  PyThreadState* state = PyEval_SaveThread();
  std::optional<decltype(work())> result;
  try {
    result.emplace(work());
  } catch (const std::exception&) {
    PyEval_RestoreThread(state);
    throw;
  }
  PyEval_RestoreThread(state);
  return *std::move(result);
}

/// A `T` that Python keeps, and frees with the handle.
template <class T>
Object handle_to(std::unique_ptr<T> value) {
  const auto destroy = [](PyObject* handle) {
    delete static_cast<T*>(PyCapsule_GetPointer(handle, T::handle_name));
  };
  Object handle = owned(PyCapsule_New(value.get(), T::handle_name, destroy));
  std::ignore = value.release();
  return handle;
}

template <class T>
T& behind(PyObject* handle) {
  void* value = PyCapsule_GetPointer(handle, T::handle_name);
  if (value == nullptr) throw Raised{};
  return *static_cast<T*>(value);
}

/// As `PyArg_ParseTuple`.
template <class... Targets>
void read_arguments(PyObject* arguments, const char* format, Targets&... targets) {
  if (PyArg_ParseTuple(arguments, format, &targets...) == 0) throw Raised{};
}

/// An entry of the module's table, through which no C++ exception escapes.
template <Object (*Function)(PyObject* arguments)>
PyMethodDef function(const char* name) {
  const PyCFunction guarded = [](PyObject* /*module*/, PyObject* arguments) -> PyObject* {
    try {
      return Function(arguments).release();
    } catch (const Raised&) {
      return nullptr;
    } catch (const std::bad_alloc&) {
      return PyErr_NoMemory();
    } catch (const std::exception& error) {
      PyErr_SetString(PyExc_RuntimeError, error.what());
      return nullptr;
    }
  };
  return {name, guarded, METH_VARARGS, nullptr};
}

}  // namespace sapper::python
