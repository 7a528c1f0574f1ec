#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "sapper/board/error.hpp"
#include "sapper/board/geometry.hpp"
#include "sapper/board/names.hpp"

// WebAssembly has no exceptions, and there nlohmann-json aborts instead of throwing. So untrusted JSON is
// parsed by `parse_json` and read through `Fields`, never with `get<T>()` or `at()`.

namespace sapper {

using Json = nlohmann::json;

inline constexpr int max_json_depth = 32;

/// Refuses malformed text with its byte offset, and nesting beyond `max_json_depth`.
Result<Json> parse_json(std::string_view text);

/// One line, with no control character. Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& json);

/// `[column, row]`.
void to_json(Json& json, const Cell& cell);
/// `{error, message}`, with `figures` if there are any.
void to_json(Json& json, const Error& error);

}  // namespace sapper

/// An enum with names is written by name.
template <sapper::Named Enum>
struct nlohmann::adl_serializer<Enum> {
  static void to_json(sapper::Json& json, Enum value) { json = sapper::name_of(value); }
};
