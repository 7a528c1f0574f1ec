#include "sapper/formats/diagram_meaning.hpp"

#include <algorithm>
#include <array>

#include "sapper/formats/diagram_grid.hpp"
#include "sapper/solver/odds.hpp"

namespace sapper::diagram {
namespace {

std::string signs_with(std::string signs, Role role) {
  std::erase_if(signs, [&](Sign sign) { return role_of(sign) != role; });
  return signs;
}

bool has_clues(std::string_view signs) { return signs.find_first_of("12345678") != std::string_view::npos; }

/// The rows, with this sign for a zero if there is one. Stars are mines if another sign is left for covered.
Result<Diagram> read_with(const Rows& rows, const std::string& signs, std::optional<Sign> zero,
                          const Said& said) {
  const auto is_covered = [&](Sign sign) {
    return sign != zero && (role_of(sign) == Role::covered || role_of(sign) == Role::faint);
  };
  const bool stars_are_mines = std::ranges::any_of(signs, is_covered);
  Diagram diagram;
  std::array<char, 256> plain{};
  for (const Sign sign : signs) {
    char& letter = plain[static_cast<unsigned char>(sign)];
    if (role_of(sign) == Role::number) {
      letter = sign;
    } else if (sign == zero) {
      letter = '0';
      diagram.notation.zero = spelling_of(sign);
    } else if (is_covered(sign) || (role_of(sign) == Role::star && !stars_are_mines)) {
      letter = '.';
      diagram.notation.covered += spelling_of(sign);
    } else {
      letter = 'F';
      if (sign != 'F' && sign != 'f') diagram.notation.mine += spelling_of(sign);
    }
  }
  std::vector<std::string> text;
  text.reserve(rows.size());
  for (const Row& row : rows) {
    for (char& letter : text.emplace_back(row.cells)) letter = plain[static_cast<unsigned char>(letter)];
  }
  auto position = Position::from_rows(text, 0);
  if (position) position = with_unknowns(std::move(*position), said.mines, said.unknown);
  if (!position) return std::unexpected(position.error());
  diagram.position = std::move(*position);
  return diagram;
}

/// The sign for a mine, if there is one other sign at most apart from numbers.
std::optional<Sign> layout_sign(const std::string& signs) {
  if (signs == "01" || signs == "10") return '1';
  std::string marks = signs_with(signs, Role::star);
  if (!has_clues(signs) && signs.contains('#')) marks += '#';
  // Unlike a flag, these say that a mine is there.
  for (const Sign sign : signs_of("M💥")) {
    if (signs.contains(sign)) marks += sign;
  }
  const std::size_t safe = signs_with(signs, Role::faint).size() + (signs.contains('0') ? 1 : 0);
  const std::size_t numbers = signs_with(signs, Role::number).size() - (signs.contains('0') ? 1 : 0);
  const bool fits = marks.size() == 1 && safe <= 1 && signs.size() == 1 + safe + numbers && signs.size() > 1;
  return fits ? std::optional(marks[0]) : std::nullopt;
}

/// A board with all its mines drawn, with their numbers or without.
std::optional<Diagram> read_layout_diagram(const Rows& rows, const std::string& signs,
                                           std::optional<std::int64_t> mines) {
  const auto mine = layout_sign(signs);
  if (!mine) return std::nullopt;
  std::vector<std::string> text;
  for (const Row& row : rows) {
    for (char& letter : text.emplace_back(row.cells)) letter = letter == *mine ? '*' : '.';
  }
  auto layout = Layout::from_rows(text);
  if (!layout || mines.value_or(layout->board().mines) != layout->board().mines) return std::nullopt;

  Diagram diagram{Position(layout->board())};
  diagram.notation.mine = spelling_of(*mine);
  if (*mine != '1' && has_clues(signs)) {
    bool agree = true;
    for_each_cell(layout->size().bounds(), [&](Cell cell) {
      const Sign sign = rows[cell.row].cells[cell.col];
      agree &= sign == *mine || layout->number(cell) == (role_of(sign) == Role::number ? sign - '0' : 0);
      diagram.position[cell] = sign == *mine ? Tile::flag : number_tile(layout->number(cell));
    });
    if (!agree) return std::nullopt;
    for (const Sign zero : signs_with(signs, Role::faint)) diagram.notation.zero = spelling_of(zero);
  }
  diagram.layout = std::move(*layout);
  return diagram;
}

std::unexpected<Error> refuse_zero(const Rows& rows, Sign sign) {
  const Row& row = *std::ranges::find_if(rows, [&](const Row& each) { return each.cells.contains(sign); });
  return refuse_at(
      "ambiguous-zero", row, row.columns[row.cells.find(sign)],
      "'" + spelling_of(sign) +
          "' stands beside another sign for covered cells, and may mean an open zero. Write 0 for "
          "an open cell with no number, and one sign for all covered cells.");
}

Result<std::optional<Sign>> choose_zero(const Rows& rows, const std::string& signs, const Said& said) {
  if (signs.contains('0') || !has_clues(signs) || std::ranges::count_if(signs, may_be_covered) < 2) {
    return std::nullopt;
  }
  const auto possible = [&](Sign zero) {
    const auto diagram = read_with(rows, signs, zero, said);
    return diagram && may_be_possible(diagram->position);
  };
  // A doubtful cell is whatever suits the rule at hand.
  const auto with_doubts_as = [&](Sign sign) {
    Rows copy = rows;
    for (const Cell cell : said.unknown.doubtful) {
      if (cell.row < std::ssize(copy) && cell.col < std::ssize(copy[0].cells))
        copy[cell.row].cells[cell.col] = sign;
    }
    return copy;
  };
  std::string likely;
  std::string doubtful;
  for (const Sign sign : signs_with(signs, Role::faint)) {
    const bool spaces = sign == blank && !rows.front().delimited && !rows.back().delimited;
    const bool apart = touches_only_numbers(with_doubts_as('1'), sign);
    if (apart && (spaces || numbers_have_room(with_doubts_as('H'), sign, said.unknown.cut))) {
      likely += sign;
    } else if (sign != blank && (apart || possible(sign))) {
      doubtful += sign;
    }
  }
  if (likely.contains(blank)) return blank;
  if (likely.size() > 1) {
    doubtful = likely;
    std::erase_if(likely, [&](Sign sign) { return !possible(sign); });
  }
  if (likely.size() == 1) return likely[0];
  if (!doubtful.empty()) return refuse_zero(rows, doubtful[0]);
  return std::nullopt;
}

/// Spoiler marks hide a cell from the player. If the text under them is a whole board, that is kept as well.
Result<Diagram> read_spoilers(Rows rows, const Said& said) {
  const auto board =
      said.unknown.any() ? std::nullopt : read_layout_diagram(rows, signs_in(rows), std::nullopt);
  for (Row& row : rows) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (std::ranges::binary_search(row.hidden, row.columns[i])) row.cells[i] = 'H';
    }
  }
  const std::string signs = signs_in(rows);
  // In a whole board, a faint sign can only be a zero.
  const std::string faint = signs_with(signs, Role::faint);
  const Result<std::optional<Sign>> zero =
      board && !faint.empty() ? std::optional(faint[0]) : choose_zero(rows, signs, said);
  if (!zero) return std::unexpected(zero.error());
  auto diagram = read_with(rows, signs, *zero, board ? Said{board->position.mines, said.unknown} : said);
  if (!diagram) return diagram;
  std::erase(diagram->notation.covered, 'H');
  diagram->notation.covered += "||";
  if (board) diagram->layout = board->layout;
  return diagram;
}

Result<Diagram> read_known_signs(Rows rows, std::optional<Size> size, const Said& said) {
  if (auto square = square_up(rows, size); !square) return std::unexpected(square.error());
  const auto board = make_board(std::ssize(rows.front().cells), std::ssize(rows), 0);
  if (!board) return std::unexpected(board.error());
  if (std::ranges::any_of(rows, [](const Row& row) { return !row.hidden.empty(); })) {
    return read_spoilers(std::move(rows), said);
  }
  const std::string signs = signs_in(rows);
  if (auto diagram = said.unknown.any() ? std::nullopt : read_layout_diagram(rows, signs, said.mines)) {
    return std::move(*diagram);
  }
  const auto zero = choose_zero(rows, signs, said);
  if (!zero) return std::unexpected(zero.error());
  return read_with(rows, signs, *zero, said);
}

bool is_frequent(const Rows& rows, Sign sign) {
  std::ptrdiff_t count = 0;
  for (const Row& row : rows) count += std::ranges::count(row.cells, sign);
  return count > 1;
}

/// A guess at a notation of someone's own. Either sign may be missing.
struct OwnSigns {
  Sign zero = 0;
  Sign unopened = 0;
};

std::optional<Diagram> read_own_signs(Rows rows, std::optional<Size> size, const Said& said, OwnSigns own) {
  const std::string signs = signs_in(rows);
  if (own.zero != 0 && (signs.contains('0') || !is_frequent(rows, own.zero))) return std::nullopt;
  for (Row& row : rows) {
    std::ranges::replace(row.cells, own.zero, '0');
    std::ranges::replace(row.cells, own.unopened, nine);
  }
  if (!square_up(rows, size) || (own.zero != 0 && !touches_only_numbers(rows, '0'))) return std::nullopt;
  auto diagram = read_known_signs(std::move(rows), size, said);
  if (!diagram || !may_be_possible(diagram->position)) return std::nullopt;
  // A second sign for covered cells is more likely a slip.
  if (own.unopened != 0 && !diagram->layout && std::ranges::any_of(signs, may_be_covered))
    return std::nullopt;
  Notation& notation = diagram->notation;
  if (own.zero != 0) notation.zero = own.zero;
  for (std::string* spelt : {&notation.covered, &notation.mine}) {
    if (own.unopened != 0) std::ranges::replace(*spelt, '9', own.unopened);
  }
  return std::move(*diagram);
}

/// A sign that Sapper does not know, and that is too frequent for a slip, takes the part that no other sign
/// has: that of a zero, or of a cell that is not open. Nothing unless just one way of casting them gives a
/// possible position.
std::optional<Diagram> read_unknown_signs(const Rows& rows, std::optional<Size> size, const Said& said) {
  const std::string signs = signs_in(rows);
  std::string unknown = signs_with(signs, Role::unknown);
  if (unknown.empty() || unknown.size() > 2 || rows.size() < 2 || !has_clues(signs) ||
      std::ranges::min(unknown) <= ' ' ||
      std::ranges::none_of(unknown, [&](Sign sign) { return is_frequent(rows, sign); })) {
    return std::nullopt;
  }
  unknown.resize(2);
  auto one = read_own_signs(rows, size, said, {unknown[0], unknown[1]});
  auto other = read_own_signs(rows, size, said, {unknown[1], unknown[0]});
  if (one && other) return std::nullopt;
  return one ? one : other;
}

}  // namespace

Result<Diagram> interpret(Rows rows, std::optional<Size> size, const Said& said) {
  if (auto diagram = read_unknown_signs(rows, size, said)) return std::move(*diagram);
  return read_known_signs(std::move(rows), size, said);
}

bool may_be_possible(const Position& position) {
  constexpr Budget glance{.steps = 2'000'000, .bytes = std::size_t{16} << 20};
  return analyze(position, glance).status != OddsStatus::impossible;
}

}  // namespace sapper::diagram
