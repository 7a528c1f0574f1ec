#include "json/json.hpp"

#include <algorithm>

#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

/// A value may take a hundred times the bytes of its text.
constexpr int max_json_values = 1'000'000;

/// Builds nothing: finds where text stops being JSON, or is too deep or too wide.
class JsonChecker final : public Json::json_sax_t {
 public:
  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool key(string_t& /*name*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return ++depth <= max_json_depth && count(); }
  bool start_array(std::size_t /*size*/) override { return ++depth <= max_json_depth && count(); }
  bool end_object() override { return depth-- > 0; }
  bool end_array() override { return depth-- > 0; }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& /*cause*/) override {
    offset = static_cast<std::int64_t>(position) - 1;
    return false;
  }

  bool count() { return ++values <= max_json_values; }

  int depth = 0;
  int values = 0;
  std::int64_t offset = 0;
};

}  // namespace

Result<Json> parse_json(std::string_view text) {
  // So few brackets and commas are within the limits, which spares a replay the first of two passes.
  if (std::ranges::count(text, '[') + std::ranges::count(text, '{') <= max_json_depth &&
      std::ranges::count(text, ',') < max_json_values - max_json_depth) {
    if (Json json = Json::parse(text, nullptr, false); !json.is_discarded()) return json;
  }
  JsonChecker checker;
  if (Json::sax_parse(text, &checker)) return Json::parse(text, nullptr, false);
  if (checker.depth > max_json_depth) {
    return refuse("json-too-deep",
                  "The JSON nests deeper than " + std::to_string(max_json_depth) + " levels.",
                  {{"max", max_json_depth}});
  }
  if (checker.values > max_json_values) {
    return refuse(
        "json-too-wide",
        "The JSON has more than " + std::to_string(max_json_values) + " values. Give one position a line.",
        {{"max", max_json_values}});
  }
  return refuse("bad-json", "The JSON is malformed at offset " + std::to_string(checker.offset) + ".",
                {{"offset", checker.offset}});
}

std::string to_text(const Json& json) {
  std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON lets DEL, the C1 controls and the marks of direction stand unescaped, but terminals obey them.
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (static_cast<unsigned char>(text[i]) < 0x7f) continue;
    const auto character = character_at_start(std::string_view(text).substr(i));
    if (character && is_control(character->point))
      return json.dump(-1, ' ', true, Json::error_handler_t::replace);
  }
  return text;
}

void to_json(Json& json, const Cell& cell) { json = Json::array({cell.col, cell.row}); }

void to_json(Json& json, const Error& error) {
  json = {{"error", error.code}, {"message", error.message}};
  for (const auto& [name, value] : error.figures) json["figures"][name] = value;
}

}  // namespace sapper
