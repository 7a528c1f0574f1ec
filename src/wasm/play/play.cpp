#include <array>

#include "api/play_calls.hpp"
#include "wasm/bridge.hpp"
#include "wasm/play/direct_calls.hpp"
#include "wasm/play/more_calls.hpp"

namespace sapper::wasm {
namespace {

template <class Value>
double as_number(const Value& value);

/// Lays out a struct's numbers in the order of its shape, without allocating: views of memory stay valid.
struct NumberWriter {
  template <class Value>
  void operator()(std::string_view /*key*/, const Value& value) {
    numbers.at(count++) = as_number(value);
  }

  static inline std::array<double, 32> numbers;
  std::size_t count = 0;
};

template <class Value>
double as_number(const Value& value) {
  if constexpr (std::invocable<Value>) {
    return as_number(value());
  } else if constexpr (Shaped<Value>) {
    NumberWriter field;
    shape_of(field, value);
    return as_number(NumberWriter::numbers.data());
  } else if constexpr (std::is_pointer_v<Value>) {
    return reinterpret_cast<std::uintptr_t>(value);
  } else {
    return static_cast<double>(value);
  }
}

/// Goes through the table of direct calls, and makes the one at an index.
struct DirectDispatch {
  template <class Returned, class... Parameters>
  void operator()(std::string_view /*name*/, Returned (*call)(Session&, Parameters...)) {
    static_assert(sizeof...(Parameters) <= std::tuple_size_v<decltype(arguments)>);
    if (index-- == 0) make(call, std::index_sequence_for<Parameters...>());
  }

  template <class Returned, class... Parameters, std::size_t... At>
  void make(Returned (*call)(Session&, Parameters...), std::index_sequence<At...> /*places*/) {
    Session& session = caller().seat.value();
    if constexpr (std::is_void_v<Returned>) {
      call(session, static_cast<Parameters>(arguments[At])...);
    } else {
      answer = as_number(call(session, static_cast<Parameters>(arguments[At])...));
    }
  }

  int index = 0;
  std::array<std::int64_t, 4> arguments{};
  double answer = 0;
};

}  // namespace

void module_calls(api::Dispatch& call) {
  api::play_calls(call);
  if (more_calls != nullptr) more_calls(call);
}

/// Doubles hold whole milliseconds exactly, and are JavaScript's own numbers.
SAPPER_EXPORT(direct)
double call_direct(int index, double first, double second, double third, double fourth) {
  const auto whole = [](double number) { return static_cast<std::int64_t>(number); };
  DirectDispatch dispatch{index, {whole(first), whole(second), whole(third), whole(fourth)}};
  direct::calls(dispatch);
  return dispatch.answer;
}

}  // namespace sapper::wasm
