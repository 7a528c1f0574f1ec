#include "json/position_text.hpp"

#include <algorithm>

#include "json/fields.hpp"
#include "sapper/formats/mine.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

Result<Position> position_of_json(const Json& json, std::optional<std::int64_t> mines) {
  Fields fields(json);
  const std::int64_t count = fields.integer("mines", mines);
  return fields.result(fields.take(Position::from_rows(fields.lines("rows"), count)));
}

bool has_object_on_one_line(std::string_view text) {
  for (Lines lines(text); lines.next();) {
    if (lines.text().starts_with('{') && lines.text().ends_with('}')) return true;
  }
  return false;
}

Error with_line_of_offset(Error error, std::string_view text) {
  if (error.code != "bad-json") return error;
  const std::string_view before = text.substr(0, static_cast<std::size_t>(error.figures.front().second));
  return at_line(std::move(error), std::ranges::count(before, '\n') + 1);
}

}  // namespace

bool looks_like_json(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('{') || text.starts_with('[');
}

Result<Position> read_json_position(std::string_view text, std::optional<std::int64_t> mines) {
  const auto json = parse_json(trimmed(text));
  if (!json) return std::unexpected(json.error());
  return position_of_json(*json, mines);
}

void read_positions(std::string_view text, std::optional<std::int64_t> mines,
                    const std::function<void(Result<Position>)>& use) {
  const bool json_lines = !trimmed(text).starts_with('[') && has_object_on_one_line(text);
  if (!looks_like_json(text) && (!json_lines || has_mine_header(text))) return use(read_mine(text, mines));

  const auto whole = parse_json(text);
  if (!whole && json_lines) {
    for (Lines lines(text); lines.next();) {
      auto position = read_json_position(lines.text(), mines);
      if (!position) position = std::unexpected(at_line(position.error(), lines.number()));
      use(std::move(position));
    }
  } else if (!whole) {
    use(std::unexpected(with_line_of_offset(whole.error(), text)));
  } else if (!whole->is_array() || whole->empty()) {
    use(position_of_json(*whole, mines));
  } else {
    for (std::size_t i = 0; i < whole->size(); ++i) {
      auto position = position_of_json((*whole)[i], mines);
      if (!position) position.error().message.insert(0, "Position " + std::to_string(i + 1) + ": ");
      use(std::move(position));
    }
  }
}

Result<Position> read_first_position(std::string_view text, std::optional<std::int64_t> mines) {
  std::optional<Result<Position>> first;
  read_positions(text, mines, [&](Result<Position> position) {
    if (!first) first = std::move(position);
  });
  return std::move(*first);
}

}  // namespace sapper
