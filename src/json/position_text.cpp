#include "json/position_text.hpp"

#include <algorithm>

#include "json/fields.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

/// A row is a string, or a list of cells.
std::string text_of_rows(const Json& rows) {
  std::string text;
  const auto append = [&](const Json& value) {
    std::string part = value.is_string() ? value.get<std::string>() : to_text(value);
    std::ranges::replace_if(part, [](char letter) { return letter == '\n' || letter == '\r'; }, '\0');
    text += part;
  };
  for (const Json& row : rows) {
    if (!row.is_array()) append(row);
    for (std::size_t i = 0; row.is_array() && i < row.size(); ++i) {
      if (i > 0) text += ',';
      append(row[i]);
    }
    text += '\n';
  }
  return text;
}

Result<Diagram> diagram_of_rows(const Json& rows, std::optional<std::int64_t> mines) {
  // A bot may send thousands a second, all in Sapper's own notation.
  const auto is_plain = [](const Json& row) {
    return row.is_string() &&
           row.get_ref<const std::string&>().find_first_not_of("012345678.F") == std::string::npos;
  };
  if (!std::all_of(rows.begin(), rows.end(), is_plain)) return read_diagram_rows(text_of_rows(rows), mines);
  auto position = Position::from_rows(rows.get<std::vector<std::string>>(), mines.value_or(0));
  if (!position) return std::unexpected(position.error());
  return Diagram{std::move(*position), mines.has_value()};
}

Result<Diagram> diagram_of_dealt(Fields& fields) {
  Layout layout = fields.take(Layout::from_rows(fields.lines("layout")));
  const auto start = fields.has("first") ? std::optional(fields.cell("first")) : std::nullopt;
  if (start && !layout.size().contains(*start)) fields.expected("first", "a cell of the board");
  if (!fields.status()) return fields.result(Diagram{});
  return Diagram{Position(layout.board()), true, std::move(layout), start};
}

Result<Diagram> diagram_of_json(const Json& json, std::optional<std::int64_t> mines) {
  Fields fields(json);
  if (!fields.has("rows") && fields.has("layout")) return with_count(diagram_of_dealt(fields), mines);
  const auto count = fields.has("mines") ? fields.integer("mines") : mines;
  const Json* rows = fields.find(!fields.has("rows") && fields.has("position") ? "position" : "rows");
  if (rows == nullptr || !rows->is_array()) fields.expected("rows", "a list of strings");
  if (!fields.status()) return fields.result(Diagram{});
  return with_count(diagram_of_rows(*rows, count), mines);
}

bool has_object_on_one_line(std::string_view text) {
  for (Lines lines(text); lines.next();) {
    if (is_json_line(lines.text())) return true;
  }
  return false;
}

Error with_line_of_offset(Error error, std::string_view text) {
  if (error.code != "bad-json") return error;
  const std::string_view before = text.substr(0, static_cast<std::size_t>(error.figures.front().second));
  return at_line(std::move(error), std::ranges::count(before, '\n') + 1);
}

void read_json_list(const Json& list, std::optional<std::int64_t> mines, const UseDiagram& use) {
  if (std::none_of(list.begin(), list.end(), [](const Json& item) { return item.is_object(); })) {
    return use(diagram_of_rows(list, mines));
  }
  for (std::size_t i = 0; i < list.size(); ++i) {
    auto diagram = diagram_of_json(list[i], mines);
    if (!diagram) diagram.error().message.insert(0, "Position " + std::to_string(i + 1) + ": ");
    use(std::move(diagram));
  }
}

}  // namespace

bool is_json_line(std::string_view line) {
  line = trimmed(line);
  return line.starts_with('{') && line.ends_with('}') && (line.contains(':') || line.size() == 2);
}

Result<Diagram> read_json_diagram(std::string_view text, std::optional<std::int64_t> mines) {
  const auto json = parse_json(trimmed(text));
  if (!json) return std::unexpected(json.error());
  return diagram_of_json(*json, mines);
}

Result<Position> read_json_position(std::string_view text) {
  auto diagram = read_json_diagram(text);
  if (!diagram) return std::unexpected(diagram.error());
  if (!diagram->counted) return refuse_uncounted(diagram->position.size);
  return std::move(diagram->position);
}

void read_position_text(std::string_view text, std::optional<std::int64_t> mines, const UseDiagram& use) {
  const auto read_drawn = [&] {
    read_diagrams(text, mines, [&](Result<Diagram> diagram) { use(with_count(std::move(diagram), mines)); });
  };
  const bool list = trimmed(text).starts_with('[');
  const bool json_lines = !list && has_object_on_one_line(text);
  if (!list && !trimmed(text).starts_with('{') && !json_lines) return read_drawn();

  const auto whole = parse_json(text);
  if (whole)
    return whole->is_array() ? read_json_list(*whole, mines, use) : use(diagram_of_json(*whole, mines));
  // Arrays as other languages print them have brackets, but no names.
  if (whole.error().code == "bad-json" && !text.contains(':')) return read_drawn();
  if (!json_lines) {
    return use(std::unexpected(with_line_of_offset(whole.error(), text)));
  }
  for (Lines lines(text); lines.next();) {
    auto diagram = read_json_diagram(lines.text(), mines);
    if (!diagram) diagram = std::unexpected(at_line(diagram.error(), lines.number()));
    use(std::move(diagram));
  }
}

Result<Diagram> with_count(Result<Diagram> diagram, std::optional<std::int64_t> mines) {
  if (!diagram || !mines || diagram->position.mines == *mines) return diagram;
  return refuse("other-mine-count",
                "The position has " + std::to_string(diagram->position.mines) +
                    " mines by its own word, not " + std::to_string(*mines) + ".",
                {{"stated", diagram->position.mines}, {"given", *mines}});
}

}  // namespace sapper
