#pragma once

#include <string>

#include "api/call.hpp"

// Describes the tables' calls and types as JSON, from which scripts/api-types.mjs writes other languages'
// types. A type is a word such as "string", {list: TYPE}, {nullable: TYPE} or {named: NAME}.

namespace sapper::api {

/// With its namespaces, which only clang and g++ give in this form.
template <class T>
std::string type_name() {
  const std::string_view signature = __PRETTY_FUNCTION__;
  const std::size_t start = signature.find("T = ") + 4;
  return std::string(signature.substr(start, signature.find_first_of(";]", start) - start));
}

class Schema {
 public:
  template <class T>
  Json type();

  /// By name: {values} for an enum, and {fields: [{name, type, presence}]} for a struct. A field may also
  /// have a default, a minimum and a maximum.
  Json named = Json::object();
};

/// Visits a shape as `FieldWriter` does.
struct FieldLister {
  template <class T>
  void operator()(std::string_view key, const T& /*value*/) {
    if constexpr (std::invocable<T>) {
      add_plain<std::remove_cvref_t<std::invoke_result_t<T>>>(key);
    } else {
      add_plain<T>(key);
    }
  }
  template <class T>
  void or_null(std::string_view key, const std::optional<T>& /*value*/) {
    add(key, schema.type<std::optional<T>>(), "always");
  }
  template <class T>
  void or_default(std::string_view key, const T& value) {
    add(key, schema.type<T>(), "default");
    if constexpr (std::is_arithmetic_v<T> || Named<T>) fields.back()["default"] = value;
  }
  template <class T>
  void unless_default(std::string_view key, const T& /*value*/) {
    add(key, schema.type<T>(), "optional");
  }
  template <class T>
  void merge(const T& part) {
    shape_of(*this, part);
  }
  void limit(std::string_view /*key*/, std::int64_t /*value*/, std::int64_t min, std::int64_t max) {
    fields.back()["minimum"] = min;
    fields.back()["maximum"] = max;
  }

  template <class T>
  void add_plain(std::string_view key) {
    if constexpr (is_optional<T>) {
      add(key, schema.type<typename T::value_type>(), "optional");
    } else {
      add(key, schema.type<T>(), "always");
    }
  }
  void add(std::string_view key, const Json& type, const char* presence) {
    fields.push_back({{"name", key}, {"type", type}, {"presence", presence}});
  }

  Schema& schema;
  Json fields = Json::array();
};

template <class T>
Json Schema::type() {
  if constexpr (Shaped<T> || Named<T>) {
    const std::string name = type_name<T>();
    if (!named.contains(name)) {
      named[name] = Json::object();
      if constexpr (Named<T>) {
        named[name]["values"] = names_of(T{});
      } else {
        const T blank{};
        FieldLister lister{*this};
        shape_of(lister, blank);
        named[name]["fields"] = std::move(lister.fields);
      }
    }
    return {{"named", name}};
  } else if constexpr (is_optional<T>) {
    return {{"nullable", type<typename T::value_type>()}};
  } else if constexpr (std::is_void_v<T>) {
    return "nothing";
  } else if constexpr (Of<T, Error>) {
    return "refusal";
  } else if constexpr (Of<T, Bytes> || Of<T, Doubles>) {
    return Of<T, Bytes> ? "bytes" : "doubles";
  } else if constexpr (Of<T, Seed> || std::convertible_to<T, std::string_view>) {
    return "string";
  } else if constexpr (std::ranges::range<T>) {
    return {{"list", type<std::ranges::range_value_t<T>>()}};
  } else if constexpr (Of<T, Cell> || Of<T, bool>) {
    return Of<T, Cell> ? "cell" : "boolean";
  } else {
    static_assert(!Of<T, std::uint64_t> || Of<std::size_t, std::uint64_t>, "64 bits need the type Seed.");
    return std::floating_point<T> ? "real" : "integer";
  }
}

/// Goes through a table, and lists {name, request, answer} for each call.
struct CallLister {
  template <class Returned, class... Parameters>
  void operator()(std::string_view name, Returned (* /*call*/)(Parameters...)) {
    calls.push_back({{"name", name},
                     {"request", schema.type<typename RequestAmong<Parameters...>::type>()},
                     {"answer", schema.type<typename AnswerIn<Returned>::type>()}});
  }

  Schema& schema;
  Json calls = Json::array();
};

}  // namespace sapper::api
