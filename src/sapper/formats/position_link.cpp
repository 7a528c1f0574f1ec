#include "sapper/formats/position_link.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "sapper/board/names.hpp"
#include "sapper/formats/diagram.hpp"
#include "sapper/formats/link_text.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace {

/// Version 3 adds only the hidden answer, which an older page would give away. Any other link stays at 2, so
/// that such a page still opens it.
constexpr int position_link_version = 3;
constexpr int plain_link_version = 2;
constexpr std::string_view position_route = "/analysis?";

/// Mail and chat programs break a long link into lines. Its version comes last.
std::string rejoined_link(std::string_view text) {
  constexpr std::size_t version_key_length = std::string_view("&amp;v=").size();
  std::string link;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    const std::size_t searched = link.size() - std::min(link.size(), version_key_length);
    link += word;
    if (!link_parameter(std::string_view(link).substr(searched), "v").value_or("").empty()) break;
  }
  return link;
}

std::vector<std::string> link_items(std::string_view link, const std::string& name, char separator) {
  std::string value = link_parameter(link, name).value_or("");
  std::ranges::replace(value, '+', ' ');
  std::vector<std::string> items;
  for (const char letter : without_spaces(value)) {
    if (items.empty()) items.emplace_back();
    if (letter == separator) {
      items.emplace_back();
    } else {
      items.back() += letter;
    }
  }
  return items;
}

std::optional<std::vector<Cell>> linked_cells(std::string_view link, const std::string& name, Size size) {
  std::vector<Cell> cells;
  for (const std::string& item : link_items(link, name, '.')) {
    const auto place = whole_number_of(item);
    if (!place || *place < 0 || *place >= size.area()) return std::nullopt;
    cells.push_back(size.cell(static_cast<int>(*place)));
  }
  return cells;
}

std::optional<Position> linked_position(std::string_view link) {
  auto cells = Position::from_rows(link_items(link, "rows", '-'), 0);
  if (!cells) return std::nullopt;
  // Version 1 has `usual` in place of `mines` for a guessed count, which is not a known one.
  const auto count = link_parameter(link, "mines");
  const auto mines = count ? whole_number_of(*count) : std::nullopt;
  const auto cut =
      parse_sides(link_parameter(link, "part") == "1" ? "all" : link_parameter(link, "cut").value_or("none"));
  const auto doubtful = linked_cells(link, "doubt", cells->size);
  const auto surely_open = linked_cells(link, "open", cells->size);
  const auto cap = whole_number_of(link_parameter(link, "max-number").value_or("8"));
  if (!cap || *cap < 0 || *cap > cells->max_number) return std::nullopt;
  cells->max_number = static_cast<int>(*cap);
  cells->cascade = link_parameter(link, "cascade") == "1";
  if ((count && !mines) || !cut || !doubtful || !surely_open) return std::nullopt;
  auto position = with_unknowns(std::move(*cells), mines,
                                {.cut = *cut, .doubtful = *doubtful, .surely_open = *surely_open});
  return position ? std::optional(std::move(*position)) : std::nullopt;
}

Result<Position> read_position_link(std::string_view link) {
  // The full stop of a sentence may follow it.
  const std::string digits = link_parameter(link, "v").value_or("");
  std::int64_t version = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), version);
  if (version > position_link_version) return refuse("newer-link", "This link needs a newer Sapper.");
  if (auto position = version > 0 ? linked_position(link) : std::nullopt) return std::move(*position);
  return refuse("bad-position-link", "This link to a position is cut short or damaged.");
}

}  // namespace

std::vector<Result<Position>> read_position_links(std::string_view text) {
  std::vector<Result<Position>> positions;
  for (std::size_t at = text.find(position_route); at != std::string_view::npos;) {
    const std::size_t next = text.find(position_route, at + 1);
    const std::string link = rejoined_link(text.substr(at, next - at));
    at = next;
    if (!link_parameter(link, "rows")) continue;
    // Markdown and HTML may have a link twice: as the text, and as its target.
    auto position = read_position_link(link);
    if (positions.empty() || !position || !positions.back() || *positions.back() != *position) {
      positions.push_back(std::move(position));
    }
  }
  return positions;
}

bool link_hides_answer(std::string_view text) {
  const std::size_t at = text.find(position_route);
  if (at == std::string_view::npos) return false;
  return link_parameter(rejoined_link(text.substr(at)), "answer") == "hidden";
}

std::string write_position_link(const Position& position, bool hide_answer) {
  std::string query;
  const auto add = [&](const std::string& key, const auto& items, char separator, const auto& spell) {
    for (bool first = true; const auto& item : items) {
      query += std::exchange(first, false) ? key : std::string(1, separator);
      query += spell(item);
    }
  };
  const auto place = [&](Cell cell) { return std::to_string(position.size.index(cell)); };
  add("rows=", position.rows(), '-', [](std::string row) {
    std::ranges::replace(row, '-', '.');
    return row;
  });
  if (!position.unknown.count) query += "&mines=" + std::to_string(position.mines);
  add("&cut=", position.unknown.cut, '.', name_of<Side>);
  add("&doubt=", position.unknown.doubtful, '.', place);
  add("&open=", position.unknown.surely_open, '.', place);
  if (position.max_number != Position().max_number)
    query += "&max-number=" + std::to_string(position.max_number);
  if (position.cascade) query += "&cascade=1";
  if (hide_answer) query += "&answer=hidden";
  const bool is_plain = !hide_answer && !position.cascade;
  return query + "&v=" + std::to_string(is_plain ? plain_link_version : position_link_version);
}

}  // namespace sapper
