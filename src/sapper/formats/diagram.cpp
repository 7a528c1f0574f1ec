#include "sapper/formats/diagram.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "sapper/board/names.hpp"
#include "sapper/formats/diagram_grid.hpp"
#include "sapper/formats/diagram_meaning.hpp"
#include "sapper/formats/diagram_passage.hpp"
#include "sapper/formats/text.hpp"

namespace sapper {
namespace diagram {
namespace {

constexpr int most_mines = Size::max_side * Size::max_side;

/// Weighs what the header, the user and the sentences say of rows of this size, in that order.
Said said_of(const Passage& passage, Size size, const Told& told, std::int64_t flags) {
  const Heading& remarks = passage.remarks;
  Said said{told.mines, remarks.unknown};
  const auto [shorter, longer] = std::minmax({remarks.width.value_or(0), remarks.height.value_or(0)});
  const auto [own_shorter, own_longer] = std::minmax(size.width, size.height);
  const bool same_size = shorter == own_shorter && longer == own_longer;
  const bool part =
      !passage.header && !same_size && (remarks.part || (shorter >= own_shorter && longer >= own_longer));
  if (part && said.unknown.cut.empty()) said.unknown.cut = {Side::left, Side::right, Side::top, Side::bottom};
  if (told.cut) said.unknown.cut = *told.cut;

  // A counter leaves out all the flags, and a part may not show them all.
  const bool remarked = remarks.mines && !remarks.unknown.count && (same_size || !remarks.width) &&
                        (!remarks.mines_left || said.unknown.cut.empty());
  if (passage.header && passage.header->mines) {
    said.mines = passage.header->mines;
  } else if (remarked && (!told.mines || (same_size && !passage.header))) {
    said.mines = std::min<std::int64_t>(*remarks.mines, most_mines + 1) + (remarks.mines_left ? flags : 0);
  }
  return said;
}

/// Blanks may be cells, so the size is known only once the rows are square.
Size squared_size(Rows rows) {
  // Signs of a notation of its own keep rows from being squared here, but those have no blanks.
  const int written = static_cast<int>(rows[0].cells.size());
  const int width = square_up(rows, std::nullopt) ? static_cast<int>(rows[0].cells.size()) : written;
  return {width, static_cast<int>(rows.size())};
}

Result<Diagram> read_rows(Rows rows, std::optional<Size> size, const Passage& passage, const Told& told) {
  const Heading& remarks = passage.remarks;
  const Size found = size ? *size : remarks.width ? squared_size(rows) : Size{1, 1};
  std::int64_t flags = 0;
  if (remarks.mines_left) {
    const auto cells = interpret(rows, size, {std::nullopt, remarks.unknown});
    if (cells) flags = std::ranges::count(cells->position.tiles, Tile::flag);
  }
  Said said = said_of(passage, found, told, flags);
  const bool lone_count = !said.mines && !remarks.unknown.count && passage.lone_number;
  if (lone_count) said.mines = passage.lone_number;
  auto diagram = interpret(std::move(rows), size, said);
  if (!diagram) return diagram;
  diagram->notation.lone_count = lone_count;
  if (remarks.max_number) diagram->position.max_number = *remarks.max_number;
  diagram->position.cascade = remarks.cascade;
  const auto& layout = diagram->layout;
  if (remarks.first && layout && layout->size().contains(*remarks.first) &&
      !layout->is_mine(*remarks.first)) {
    diagram->start = remarks.first;
  }
  return diagram;
}

Result<Diagram> read_block(Rows rows, const Passage& passage, const Told& told) {
  const bool labels = strip_margins(rows, std::nullopt);
  auto diagram = read_rows(std::move(rows), std::nullopt, passage, told);
  if (diagram) diagram->notation.labels = labels;
  return diagram;
}

std::unexpected<Error> refuse_row_count(std::int64_t line, const std::string& found, std::int64_t height) {
  return std::unexpected(at_line({"bad-position-height",
                                  "the header says " + std::to_string(height) + " rows, but " + found + ".",
                                  {{"height", height}}},
                                 line));
}

/// Other programs' letters in a `.mine` file. Without a header, an O is more likely a mistyped zero.
void translate_mine_letters(Rows& rows) {
  for (Row& row : rows) {
    for (Sign& sign : row.cells) {
      if (sign == 'I' || sign == 'i' || sign == 'm') sign = 'H';
      if (sign == 'O' || sign == 'o') sign = 'F';
    }
  }
}

Result<Diagram> read_under_header(Passage passage, const Told& told) {
  const Heading& header = *passage.header;
  const auto board = make_board(*header.width, *header.height, 0);
  if (!board) return std::unexpected(at_line(board.error(), passage.header_line));
  const Size size = board->size;
  Rows& rows = passage.rows;
  const std::int64_t last_line = rows.empty() ? passage.header_line : rows.back().line;
  if (rows.empty()) return refuse_row_count(last_line + 1, "the text ends after 0", size.height);

  const bool labels = strip_margins(rows, size);
  translate_mine_letters(rows);
  if (std::ssize(rows) > size.height) {
    // Programs sign their files below the rows. A further row is another matter: the header may be wrong.
    if (Rows next{rows[size.height]}; square_up(next, Size{size.width, 1})) {
      return refuse_row_count(next[0].line, "more follow", size.height);
    }
    rows.resize(size.height);
  }
  const std::int64_t found = std::ssize(rows);
  auto diagram = read_rows(std::move(rows), size, passage, told);
  const bool placed = !diagram && diagram.error().message.starts_with("Line ");
  if (diagram ? diagram->position.size != size : !placed && found < size.height) {
    return refuse_row_count(last_line + 1, "the text ends after " + std::to_string(found), size.height);
  }
  if (!diagram && !placed) {
    return std::unexpected(at_line(diagram.error(), passage.header_line));
  }
  if (diagram) diagram->notation.labels = labels;
  return diagram;
}

/// How much a reading is to be believed: a game shows no impossible position, and no zero by a covered cell.
int credit_of(const Result<Diagram>& diagram) {
  if (!diagram || !may_be_possible(diagram->position)) return 0;
  const Position& position = diagram->position;
  bool spread = true;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (position[cell] != number_tile(0)) return;
    for_each_neighbour(position.size, cell, [&](Cell other) { spread &= is_open(position[other]); });
  });
  return spread ? 2 : 1;
}

/// An empty line may part two diagrams, or be a slip within one, or a row of zeros.
void read_bare_passage(const Passage& passage, const Told& told, const UseDiagram& use) {
  std::vector<Rows> blocks;
  const auto parts_rows = [](const Row& row) { return row.gap > 0; };
  if (std::any_of(passage.rows.begin() + 1, passage.rows.end(), parts_rows)) {
    for (const Row& row : passage.rows)
      (blocks.empty() || parts_rows(row) ? blocks.emplace_back() : blocks.back()).push_back(row);
  }
  auto whole = read_block(passage.rows, passage, told);
  const bool has_lone_row = std::ranges::any_of(blocks, [](const Rows& rows) { return rows.size() == 1; });
  const bool measured = whole && passage.remarks.height == whole->position.size.height;
  if (blocks.empty() || has_lone_row || measured || (whole && whole->notation.zero == " ")) {
    return use(std::move(whole));
  }
  std::vector<Result<Diagram>> parts;
  int least_credit = 2;
  for (const Rows& rows : blocks) {
    parts.push_back(read_block(rows, passage, told));
    if (whole && least_credit > 0) least_credit = std::min(least_credit, credit_of(parts.back()));
  }
  const int whole_credit = whole ? credit_of(whole) : -1;
  if (whole_credit > least_credit) return use(std::move(whole));
  if (whole_credit == least_credit) {
    return use(std::unexpected(at_line({"ambiguous-blank-line",
                                        "a blank line splits the rows into blocks. Remove it if they are one "
                                        "position, or put a header like 30x16x99 above each."},
                                       blocks[1].front().line - 1)));
  }
  for (auto& part : parts) use(std::move(part));
}

std::string quoted_signs(const std::string& signs) { return signs == " " ? "a blank" : "'" + signs + "'"; }

}  // namespace
}  // namespace diagram

void read_diagrams(std::string_view text, const Told& told, const UseDiagram& use) {
  if (const auto readable = check_not_utf16(text); !readable) return use(std::unexpected(readable.error()));
  if (trimmed(text).empty()) return use(refuse("empty-file", "The file is empty."));
  auto passages = diagram::find_passages(text);
  if (!passages) return use(std::unexpected(passages.error()));
  if (passages->empty()) {
    return use(
        refuse("no-position", "There are no rows of cells here, such as 01HH, nor a header like 30x16x99."));
  }
  for (diagram::Passage& passage : *passages) {
    if (passage.header) {
      use(diagram::read_under_header(std::move(passage), told));
    } else {
      diagram::read_bare_passage(passage, told, use);
    }
  }
}

Result<Diagram> read_diagram_rows(std::string_view text, std::optional<std::int64_t> mines,
                                  const Unknowns& unknown) {
  diagram::Rows rows;
  for (Lines lines(text); lines.next_even_if_blank() && std::ssize(rows) <= Size::max_side;) {
    diagram::Row& row = rows.emplace_back(diagram::split_row(lines.untrimmed(), lines.number()));
    // The commas of a list are not the user's columns.
    if (row.delimited && row.hidden.empty()) std::iota(row.columns.begin(), row.columns.end(), 1);
  }
  if (rows.empty()) rows.emplace_back();
  return diagram::interpret(std::move(rows), std::nullopt, {mines, unknown});
}

Result<Position> with_unknowns(Position cells, std::optional<std::int64_t> mines, Unknowns unknown) {
  const Size size = cells.size;
  // A position may be all mines, unlike a board that is to be played, and a part has the whole board's count.
  const int most = unknown.cut.empty() ? size.area() : diagram::most_mines;
  if (mines && (*mines < 0 || *mines > most))
    return std::unexpected(make_board(size.width, size.height, *mines).error());
  unknown.count = !mines;
  unknown.doubtful.insert(unknown.doubtful.end(), unknown.surely_open.begin(), unknown.surely_open.end());
  for (const Cell cell : unknown.doubtful) {
    if (size.contains(cell)) continue;
    return refuse("doubt-outside",
                  "The doubtful cell (" + std::to_string(cell.col) + "," + std::to_string(cell.row) +
                      ") is outside the position.",
                  {{"column", cell.col}, {"row", cell.row}});
  }
  const auto put_in_order = [](auto& list, auto key) {
    std::ranges::sort(list, {}, key);
    list.erase(std::unique(list.begin(), list.end()), list.end());
  };
  const auto place = [&](Cell cell) { return size.index(cell); };
  put_in_order(unknown.cut, std::identity{});
  put_in_order(unknown.doubtful, place);
  put_in_order(unknown.surely_open, place);
  cells.mines = static_cast<int>(mines.value_or(0));
  cells.unknown = std::move(unknown);
  return cells;
}

std::optional<std::vector<Side>> parse_sides(std::string_view text) {
  std::string words = lower_case(text);
  std::ranges::replace_if(words, [](char letter) { return std::string_view(",;.\"").contains(letter); }, ' ');
  text = trimmed(words);
  if (text == "all") return std::vector{Side::left, Side::right, Side::top, Side::bottom};
  std::vector<Side> sides;
  if (text == "none") return sides;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    const auto side = from_name<Side>(word);
    if (!side && word != "and") return std::nullopt;
    if (side && std::ranges::count(sides, *side) == 0) sides.push_back(*side);
  }
  std::ranges::sort(sides);
  return sides.empty() ? std::nullopt : std::optional(sides);
}

std::string to_string(const Notation& notation) {
  const bool plain_covered =
      notation.covered.size() <= 1 && std::string_view(".Hh?").contains(notation.covered);
  std::string count = notation.lone_count ? "Took the number below the rows for the count of mines." : "";
  if (notation.zero.empty() && plain_covered && notation.mine.empty() && !notation.labels) return count;
  std::string text;
  const auto add = [&](const std::string& signs, const char* meaning) {
    if (!signs.empty())
      text += (text.empty() ? "Read " : ", ") + diagram::quoted_signs(signs) + " as " + meaning;
  };
  add(notation.zero, "an open zero");
  add(notation.covered, "covered");
  add(notation.mine, "a mine");
  if (notation.labels) text += text.empty() ? "Left out the labels" : ", and left out the labels";
  return text + (notation.labels ? " of rows or columns." : ".") + (count.empty() ? "" : " " + count);
}

}  // namespace sapper
