#include "sapper/formats/diagram_heading.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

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

bool names_mines(std::string_view before, std::string_view after) {
  before = before.substr(0, before.find_last_not_of(" \t:=,;\"") + 1);
  const auto ends_with = [&](std::string_view word) { return before.ends_with(word); };
  return take_any(after, {"mine", "bomb", "雷", "颗", "顆", "个雷", "個地雷", "個雷"}) ||
         std::ranges::any_of(Spellings{"mines", "bombs", "mine count", "mines left", "mines remaining", "雷",
                                       "雷数", "雷數", "雷：", "雷数：", "雷數："},
                             ends_with);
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
  constexpr std::size_t longest_remark = 200;
  const std::string lower = lower_case(line.substr(0, longest_remark));
  for (std::string_view rest = lower; rest.find_first_of(decimal_digits) != std::string_view::npos;) {
    const std::string_view before = rest.substr(0, rest.find_first_of(decimal_digits));
    rest.remove_prefix(before.size());
    std::string_view after = rest;
    if (const auto dimensions = take_dimensions(after)) {
      heading = {dimensions->width, dimensions->height,
                 dimensions->mines ? dimensions->mines : heading.mines};
      rest = after;
    } else if (const auto figure = take_figure(rest); trimmed(before) == "first" && take_any(rest, {","})) {
      const auto row = take_figure(rest);
      if (row && figure && *row < Size::max_side && *figure < Size::max_side) {
        heading.first = Cell{static_cast<int>(*figure), static_cast<int>(*row)};
      }
    } else if (!heading.mines && names_mines(before, rest)) {
      heading.mines = figure;
      heading.mines_left = lower.contains("left") || lower.contains("remain") || lower.contains("剩");
    }
  }
}

}  // namespace sapper::diagram
