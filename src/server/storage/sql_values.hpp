#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "sapper/board/names.hpp"

// Values cross as text, which both databases convert by the column's type. No column is ever NULL.

namespace sapper::server {

/// The database cannot do its work just now. The message never holds a statement's values.
struct DatabaseError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A value for a placeholder.
struct Parameter {
  Parameter(std::string value) : text(std::move(value)) {}
  Parameter(std::integral auto value) : text(std::to_string(std::int64_t{value})) {}
  Parameter(Named auto value) : text(name_of(value)) {}

  std::string text;
};

/// The variable that a column of each row is read into.
class Column {
 public:
  template <class T>
  Column(T* target)
      : target_(target),
        read_([](const std::string& text, void* to) { convert(text, *static_cast<T*>(to)); }) {}

  void read(const std::string& text) const { read_(text, target_); }

 private:
  static void convert(const std::string& text, std::string& to) { to = text; }
  static void convert(const std::string& text, bool& to) { to = text != "0"; }
  static void convert(const std::string& text, std::signed_integral auto& to) {
    if (std::from_chars(text.data(), text.data() + text.size(), to).ec != std::errc{}) unreadable();
  }
  template <Named Enum>
  static void convert(const std::string& text, Enum& to) {
    const auto value = from_name<Enum>(text);
    if (!value) unreadable();
    to = *value;
  }
  [[noreturn]] static void unreadable() { throw DatabaseError("a stored value is damaged"); }

  void* target_;
  void (*read_)(const std::string&, void*);
};

}  // namespace sapper::server
