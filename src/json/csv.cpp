#include "json/csv.hpp"

namespace sapper {
namespace {

std::string csv_field(const Json& value) {
  if (!value.is_string()) return value.is_null() ? "" : to_text(value);
  std::string text = value.get_ref<const std::string&>();
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string::npos && std::string_view("=+-@").contains(text[first])) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string csv_record(const Json& values) {
  std::string record;
  for (const Json& value : values)
    record.append(&value == &values.front() ? "" : ",").append(csv_field(value));
  return record;
}

}  // namespace sapper
