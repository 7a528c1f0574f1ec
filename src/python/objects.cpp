#include "python/objects.hpp"

#include "json/shape.hpp"

namespace sapper::python {
namespace {

Object call_in_module(const char* module, const char* name, const Object& argument) {
  return owned(PyObject_CallMethod(owned(PyImport_ImportModule(module)).get(), name, "(O)", argument.get()));
}

std::string text_from(PyObject* object) {
  Py_ssize_t size = 0;
  const char* text = PyUnicode_AsUTF8AndSize(object, &size);
  if (text == nullptr) throw Raised{};
  return {text, static_cast<std::size_t>(size)};
}

/// NumPy's scalars are numbers too, though few of them are `int` or `float`.
Json number_from(PyObject* object) {
  Json number = PyIndex_Check(object) != 0 ? Json(PyLong_AsLongLong(object)) : Json(PyFloat_AsDouble(object));
  if (PyErr_Occurred() != nullptr) throw Raised{};
  return number;
}

Json nested_json_from(PyObject* object, int depth) {
  if (depth > max_json_depth)
    raise_error({"json-too-deep", "The request nests too deeply.", {{"max", max_json_depth}}});
  if (object == Py_None) return {};
  if (object == Py_True || object == Py_False) return object == Py_True;
  if (PyUnicode_Check(object)) return text_from(object);
  if (PyBytes_Check(object) || PyByteArray_Check(object)) {
    const Buffer buffer(object, Buffer::Access::read);
    const auto bytes = buffer.as<std::uint8_t>(buffer.bytes());
    return Json::binary({bytes.begin(), bytes.end()});
  }
  const bool is_dict = PyDict_Check(object);
  if (!is_dict && !PyList_Check(object) && !PyTuple_Check(object)) return number_from(object);

  // A copy, since a number's `__index__` could change the original.
  const Object items = owned(is_dict ? PyDict_Items(object) : PySequence_List(object));
  Json json = is_dict ? Json::object() : Json::array();
  for (Py_ssize_t i = 0; i < PyList_Size(items.get()); ++i) {
    PyObject* item = PyList_GetItem(items.get(), i);
    if (is_dict) {
      json[text_from(PyTuple_GetItem(item, 0))] = nested_json_from(PyTuple_GetItem(item, 1), depth + 1);
    } else {
      json.push_back(nested_json_from(item, depth + 1));
    }
  }
  return json;
}

Object bulk_from(const Json::binary_t& bulk) {
  const auto* start = reinterpret_cast<const char*>(bulk.data());
  if (bulk.subtype() != Doubles::subtype) return owned(PyBytes_FromStringAndSize(start, std::ssize(bulk)));
  return call_in_module("numpy", "frombuffer", owned(PyByteArray_FromStringAndSize(start, std::ssize(bulk))));
}

}  // namespace

void raise_error(const Error& error) {
  const Object exception = call_in_module("sapper._errors", "error_from", object_from(error));
  PyErr_SetObject(owned(PyObject_Type(exception.get())).get(), exception.get());
  throw Raised{};
}

Object owned(PyObject* object) {
  if (object == nullptr) throw Raised{};
  return Object(object);
}

Buffer::Buffer(PyObject* object, Access access) {
  if (PyObject_GetBuffer(object, &view_, static_cast<int>(access)) != 0) throw Raised{};
}

Json json_from(PyObject* object) { return nested_json_from(object, 0); }

Object object_from(const Json& json) {
  if (json.is_null()) return owned(Py_NewRef(Py_None));
  if (json.is_boolean()) return owned(PyBool_FromLong(json.get<bool>() ? 1 : 0));
  if (json.is_number_float()) return owned(PyFloat_FromDouble(json.get<double>()));
  if (json.is_number()) return owned(PyLong_FromLongLong(json.get<long long>()));
  if (json.is_binary()) return bulk_from(json.get_binary());
  if (json.is_string()) {
    const auto& text = json.get_ref<const std::string&>();
    return owned(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
  }
  Object whole = owned(json.is_array() ? PyList_New(0) : PyDict_New());
  for (auto part = json.begin(); part != json.end(); ++part) {
    const Object value = object_from(*part);
    const int failed = json.is_array() ? PyList_Append(whole.get(), value.get())
                                       : PyDict_SetItemString(whole.get(), part.key().c_str(), value.get());
    if (failed != 0) throw Raised{};
  }
  return whole;
}

}  // namespace sapper::python
