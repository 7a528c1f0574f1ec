#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "json/fields.hpp"

// A struct's shape names its JSON fields once. Writing it, reading it and its TypeScript type all follow:
//
//   SAPPER_SHAPE(Move, open, risk)
//
// or, where names differ or values are computed,
//
//   void shape_of(auto& field, Of<Move> auto& move) {
//     field("open", move.open);
//     field("guess", move.risk.has_value());
//   }
//
// A field may be a bool, number, string, named enum, Cell, Seed, Bytes, Doubles, vector, array or shaped
// struct, and in an answer an Error. An empty std::optional is left out. The types are learnt by visiting a
// default-constructed struct, so wrap in a lambda what cannot be computed for one. `FieldWriter` lists what
// else `field` can do.

#define SAPPER_SHAPE_FIELD(name) field(#name, shaped.name);
#define SAPPER_SHAPE(Type, ...)                                                \
  void shape_of(auto& field, ::sapper::Of<Type> auto& shaped) {                \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(SAPPER_SHAPE_FIELD, __VA_ARGS__)) \
  }

namespace sapper {

/// `Wanted`, const or not.
template <class T, class Wanted>
concept Of = std::same_as<std::remove_const_t<T>, Wanted>;

/// 64 bits, written as a decimal string, since JavaScript's numbers cannot hold them.
struct Seed {
  std::uint64_t value = 0;
};

/// Bulk that a call carries beside its JSON: a Uint8Array in JavaScript. A request may give a string.
struct Bytes {
  std::string text;
};

/// Likewise a Float64Array. Only for answers.
struct Doubles {
  /// Marks a binary JSON value as holding doubles.
  static constexpr int subtype = 1;

  std::vector<double> values;
};

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// For a field that is left out unless the condition holds.
template <class T>
std::optional<T> only_if(bool condition, const T& value) {
  return condition ? std::optional<T>(value) : std::nullopt;
}

template <class T>
Json json_of(const T& value);

class FieldWriter {
 public:
  template <class T>
  void operator()(std::string_view key, const T& value) {
    if constexpr (std::invocable<T>) {
      (*this)(key, value());
    } else if constexpr (!is_optional<T>) {
      set(key, json_of(value));
    } else if (value) {
      set(key, json_of(*value));
    }
  }
  /// Written as null if it is empty.
  template <class T>
  void or_null(std::string_view key, const std::optional<T>& value) {
    set(key, json_of(value));
  }
  /// Always written, but a request may leave it out.
  template <class T>
  void or_default(std::string_view key, const T& value) {
    set(key, json_of(value));
  }
  /// Left out while it has the default of its type, so that a new field leaves older JSON as it was.
  template <class T>
  void unless_default(std::string_view key, const T& value) {
    if (value != T{}) set(key, json_of(value));
  }
  /// The fields of a part stand among this struct's own.
  template <class T>
  void merge(const T& part) {
    shape_of(*this, part);
  }
  /// Limits a field that has just been read.
  void limit(std::string_view /*key*/, std::int64_t /*value*/, std::int64_t /*min*/, std::int64_t /*max*/) {}

  Json object = Json::object();

 private:
  void set(std::string_view key, Json&& value);
};

template <class T>
concept Shaped = requires(FieldWriter& field, T& value) { shape_of(field, value); };

Json bulk_json(const Bytes& bytes);
Json bulk_json(const Doubles& doubles);

template <class T>
Json json_of(const T& value) {
  if constexpr (Shaped<T>) {
    FieldWriter field;
    shape_of(field, value);
    return std::move(field.object);
  } else if constexpr (is_optional<T>) {
    return value ? json_of(*value) : Json();
  } else if constexpr (Of<T, Seed>) {
    return std::to_string(value.value);
  } else if constexpr (Of<T, Bytes> || Of<T, Doubles>) {
    return bulk_json(value);
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return std::string_view(value);
  } else if constexpr (std::ranges::range<T>) {
    Json list = Json::array();
    for (const std::ranges::range_value_t<T>& item : value) list.push_back(json_of(item));
    return list;
  } else {
    static_assert(std::is_arithmetic_v<T> || Named<T> || Of<T, Cell> || Of<T, Error>,
                  "This type needs a shape or names_of.");
    return Json(value);
  }
}

template <Shaped T>
void to_json(Json& json, const T& value) {
  json = json_of(value);
}

template <class T>
void read_field(Fields& fields, std::string_view key, T& value);

template <Shaped T>
void read_fields(Fields& fields, T& value);

/// The counterpart of `FieldWriter`.
class FieldReader {
 public:
  explicit FieldReader(Fields& fields) : fields_(fields) {}

  template <class T>
  void operator()(std::string_view key, T& value) {
    read_field(fields_, key, value);
  }
  template <class T>
  void or_null(std::string_view key, std::optional<T>& value) {
    read_field(fields_, key, value);
  }
  template <class T>
  void or_default(std::string_view key, T& value) {
    if (fields_.has(key)) read_field(fields_, key, value);
  }
  template <class T>
  void unless_default(std::string_view key, T& value) {
    or_default(key, value);
  }
  template <class T>
  void merge(T& part) {
    read_fields(fields_, part);
  }
  void limit(std::string_view key, std::int64_t value, std::int64_t min, std::int64_t max);

 private:
  Fields& fields_;
};

/// A struct that needs more care than its shape takes has an overload of its own beside that shape.
template <Shaped T>
void read_fields(Fields& fields, T& value) {
  FieldReader field(fields);
  shape_of(field, value);
}

void read_bulk(Fields& fields, std::string_view key, Bytes& bytes);
double read_real(Fields& fields, std::string_view key);
/// Empty, and a fault, if the field is not a list.
std::span<const Json> read_list(Fields& fields, std::string_view key);

template <class T>
void read_field(Fields& fields, std::string_view key, T& value) {
  if constexpr (Shaped<T>) {
    Fields inner = fields.object(key);
    read_fields(inner, value);
  } else if constexpr (is_optional<T>) {
    if (fields.has(key)) read_field(fields, key, value.emplace());
  } else if constexpr (Of<T, bool>) {
    value = fields.flag(key);
  } else if constexpr (std::integral<T>) {
    const std::int64_t number = fields.integer(key);
    if (!std::in_range<T>(number)) fields.expected(key, "a number within its range");
    value = static_cast<T>(number);
  } else if constexpr (Of<T, double>) {
    value = read_real(fields, key);
  } else if constexpr (Of<T, std::string>) {
    value = fields.text(key);
  } else if constexpr (Named<T>) {
    value = fields.name<T>(key);
  } else if constexpr (Of<T, Cell>) {
    value = fields.cell(key);
  } else if constexpr (Of<T, Seed>) {
    value.value = fields.seed(key);
  } else if constexpr (Of<T, Bytes>) {
    read_bulk(fields, key, value);
  } else {
    for (const Json& item : read_list(fields, key)) {
      Fields one = fields.item(item);
      read_field(one, key, value.emplace_back());
    }
  }
}

}  // namespace sapper
