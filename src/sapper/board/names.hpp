#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// An enum gets its public spellings from an overload `names_of(Enum)` beside it, which returns them in
// the order of its values. Files, options and JSON all go through these.

namespace sapper {

template <class Enum>
concept Named = requires(Enum value) { names_of(value); };

template <Named Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <Named Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  constexpr auto names = names_of(Enum{});
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (name == names[i]) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

/// "a, b, c", for messages.
template <Named Enum>
std::string listed_names() {
  std::string list;
  for (const std::string_view name : names_of(Enum{})) list.append(list.empty() ? "" : ", ").append(name);
  return list;
}

}  // namespace sapper
