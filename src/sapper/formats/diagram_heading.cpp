#include "sapper/formats/diagram_heading.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "sapper/board/names.hpp"
#include "sapper/formats/diagram.hpp"
#include "sapper/formats/text.hpp"

namespace sapper::diagram {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
using Spellings = std::initializer_list<std::string_view>;

/// These two also take the white space that follows.
std::optional<std::int64_t> take_figure(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
  text = trimmed(text.substr(digits.size()));
  return whole_number_of(digits);
}

bool take_any(std::string_view& text, Spellings spellings) {
  const auto found =
      std::ranges::find_if(spellings, [&](auto spelling) { return text.starts_with(spelling); });
  if (found == spellings.end()) return false;
  text = trimmed(text.substr(found->size()));
  return true;
}

std::optional<Heading> take_dimensions(std::string_view& text) {
  Heading heading{take_figure(text)};
  if (!heading.width || !take_any(text, {"x", "X", "×", "/", "*"})) return std::nullopt;
  heading.height = take_figure(text);
  if (!heading.height) return std::nullopt;
  if (std::string_view rest = text; take_any(rest, {"x", "X", "×", "/", "*", ":", ","})) {
    heading.mines = take_figure(rest);
    if (heading.mines) text = rest;
  }
  return heading;
}

/// Drops the empty fields and the quotes that a spreadsheet adds to a line.
std::string_view without_padding(std::string_view line) {
  line = trimmed(line);
  line = line.substr(0, line.find_last_not_of(",;\"\t ") + 1);
  return line.substr(line.starts_with('"') ? 1 : 0);
}

/// In "the 3 needs 2 mines" and "2 mines beside the corner", the mines are not the board's.
bool names_mines(std::string_view before, std::string_view after, bool clause_has_number) {
  before = before.substr(0, before.find_last_not_of(" \t:=,;\"*") + 1);
  const auto ends_with = [&](std::string_view word) { return before.ends_with(word); };
  if (std::ranges::any_of(Spellings{"mines", "bombs", "mine count", "mines left", "mines remaining", "雷",
                                    "雷数", "雷數", "雷：", "雷数：", "雷數："},
                          ends_with)) {
    return true;
  }
  if (take_any(after, {"雷", "颗", "顆", "个雷", "個地雷", "個雷"})) return !clause_has_number;
  if (!take_any(after, {"mines", "mine", "bombs", "bomb"})) return false;
  take_any(after, {"are ", "is "});
  if (take_any(after, {"left", "remain", "to go", "total", "in total", "in all", "on the board"}))
    return true;
  return !clause_has_number && (after.empty() || after.front() < 'a' || after.front() > 'z');
}

enum class Note { count, cut, doubtful, surely_open, max_number, cascade };

/// The kind of a note, and what follows its colon in lower case.
std::optional<std::pair<Note, std::string>> split_note(std::string_view line) {
  line = without_padding(line);
  line = line.substr(std::min(line.find_first_not_of("> "), line.size()));
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view key = trimmed(line.substr(0, colon));
  const std::string value = lower_case(trimmed(line.substr(colon + 1)));
  if (same_word(key, "mines") && (value == "unknown" || value == "?")) return std::pair(Note::count, value);
  if (same_word(key, "cut")) return std::pair(Note::cut, value);
  if (same_word(key, "doubtful")) return std::pair(Note::doubtful, value);
  if (same_word(key, "surely open")) return std::pair(Note::surely_open, value);
  if (same_word(key, "max number") && value.size() == 1 && value >= "0" && value <= "8")
    return std::pair(Note::max_number, value);
  if (same_word(key, "cascade") && value == "yes") return std::pair(Note::cascade, value);
  return std::nullopt;
}

bool take_cells(std::string_view text, std::vector<Cell>& cells) {
  const auto take_place = [&]() -> std::optional<int> {
    while (take_any(text, {"(", ")", "[", "]", ",", ";", "\""})) continue;
    const auto figure = take_figure(text);
    return figure && *figure < Size::max_side ? std::optional(static_cast<int>(*figure)) : std::nullopt;
  };
  while (text.find_first_not_of(")].") != std::string_view::npos) {
    const auto col = take_place();
    const auto row = take_place();
    if (!col || !row) return false;
    cells.push_back({*col, *row});
  }
  return true;
}

}  // namespace

std::optional<Heading> parse_header(std::string_view line) {
  line = without_padding(line);
  auto heading = take_dimensions(line);
  return line.empty() ? heading : std::nullopt;
}

std::optional<Heading> parse_plain_numbers(std::string_view line) {
  line = without_padding(line);
  Heading heading;
  for (auto* figure : {&heading.width, &heading.height, &heading.mines}) {
    if (line.empty()) break;
    *figure = take_figure(line);
    if (!*figure) return std::nullopt;
    take_any(line, {",", ";"});
  }
  return line.empty() && heading.height ? std::optional(heading) : std::nullopt;
}

void read_remark(std::string_view line, Heading& heading) {
  const std::string lower = lower_case(line);
  const bool counts_down =
      lower.contains("left") || lower.contains("remain") || lower.contains("to go") || lower.contains("剩");
  heading.part |=
      std::ranges::any_of(Spellings{"part of", "cropped", "corner of", "section of", "局部", "一部分"},
                          [&](std::string_view words) { return lower.contains(words); });
  bool clause_has_number = false;
  for (std::string_view rest = lower; rest.find_first_of(decimal_digits) != std::string_view::npos;) {
    const std::string_view before = rest.substr(0, rest.find_first_of(decimal_digits));
    rest.remove_prefix(before.size());
    clause_has_number &=
        before.find_first_of(",;:.!?|/(\t") == std::string_view::npos && !before.contains("，");
    std::string_view after = rest;
    if (const auto dimensions = take_dimensions(after)) {
      heading.width = dimensions->width;
      heading.height = dimensions->height;
      heading.first.reset();
      if (dimensions->mines) heading.mines = dimensions->mines;
      heading.mines_left &= !dimensions->mines;
      rest = after;
    } else if (const auto figure = take_figure(rest); trimmed(before) == "first" && take_any(rest, {","})) {
      const auto row = take_figure(rest);
      if (row && figure && *row < Size::max_side && *figure < Size::max_side) {
        heading.first = Cell{static_cast<int>(*figure), static_cast<int>(*row)};
      }
    } else if (const bool second = std::exchange(clause_has_number, true);
               !heading.mines && names_mines(before, rest, second)) {
      heading.mines = figure;
      heading.mines_left = counts_down;
    }
  }
}

bool is_note(std::string_view line) { return split_note(line).has_value(); }

Result<void> read_note(std::string_view line, Heading& heading) {
  Unknowns& unknown = heading.unknown;
  const auto [note, value] = split_note(line).value_or(std::pair(Note::cut, "none"));
  if (note == Note::count) {
    unknown.count = true;
  } else if (note == Note::max_number) {
    heading.max_number = value[0] - '0';
  } else if (note == Note::cascade) {
    heading.cascade = true;
  } else if (note == Note::cut) {
    const auto sides = parse_sides(value);
    if (!sides)
      return refuse("bad-cut", "The cut sides are some of left, right, top and bottom, or all, or none.");
    unknown.cut.insert(unknown.cut.end(), sides->begin(), sides->end());
  } else if (value != "none" &&
             !take_cells(value, note == Note::doubtful ? unknown.doubtful : unknown.surely_open)) {
    return refuse("bad-cell", "A cell is written as (COLUMN,ROW), counted from 0, such as (3,4).");
  }
  return {};
}

std::string write_notes(const Position& position) {
  const Unknowns& unknown = position.unknown;
  std::string text = unknown.count ? "Mines: unknown\n" : "";
  const auto add = [&](const char* key, const auto& items, const char* separator, const auto& spell) {
    for (const auto& item : items) text.append(&item == items.data() ? key : separator).append(spell(item));
    if (!items.empty()) text += '\n';
  };
  const auto place = [](Cell cell) {
    return "(" + std::to_string(cell.col) + "," + std::to_string(cell.row) + ")";
  };
  add("Cut: ", unknown.cut, ", ", name_of<Side>);
  add("Doubtful: ", unknown.doubtful, " ", place);
  add("Surely open: ", unknown.surely_open, " ", place);
  if (position.max_number != Position().max_number)
    text += "Max number: " + std::to_string(position.max_number) + "\n";
  if (position.cascade) text += "Cascade: yes\n";
  return text;
}

}  // namespace sapper::diagram
