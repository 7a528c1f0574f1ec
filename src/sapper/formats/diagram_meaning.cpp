#include "sapper/formats/diagram_meaning.hpp"

#include <algorithm>
#include <array>

#include "sapper/formats/diagram_grid.hpp"
#include "sapper/solver/examine.hpp"
#include "sapper/solver/uncounted.hpp"

namespace sapper::diagram {
namespace {

std::string signs_with(std::string signs, Role role) {
  std::erase_if(signs, [&](Sign sign) { return role_of(sign) != role; });
  return signs;
}

bool has_clues(std::string_view signs) { return signs.find_first_of("12345678") != std::string_view::npos; }

/// The rows, with this sign for a zero if there is one. Stars are mines if another sign is left for covered.
Result<Diagram> read_with(const Rows& rows, const std::string& signs, std::optional<Sign> zero,
                          std::optional<std::int64_t> mines) {
  const auto is_covered = [&](Sign sign) {
    return sign != zero && (role_of(sign) == Role::covered || role_of(sign) == Role::faint);
  };
  const bool stars_are_mines = std::ranges::any_of(signs, is_covered);
  Diagram diagram{.counted = mines.has_value()};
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
  auto position = Position::from_rows(text, mines.value_or(0));
  if (!position) return std::unexpected(position.error());
  diagram.position = std::move(*position);
  return diagram;
}

/// The sign for a mine, if there is one other sign at most apart from numbers.
std::optional<Sign> layout_sign(const std::string& signs) {
  if (signs == "01" || signs == "10") return '1';
  std::string marks = signs_with(signs, Role::star);
  if (!has_clues(signs) && signs.contains('#')) marks += '#';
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

  Diagram diagram{Position(layout->board()), true};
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

Result<std::optional<Sign>> choose_zero(const Rows& rows, const std::string& signs,
                                        std::optional<std::int64_t> mines) {
  if (signs.contains('0') || !has_clues(signs) || std::ranges::count_if(signs, may_be_covered) < 2) {
    return std::nullopt;
  }
  const auto possible = [&](Sign zero) {
    const auto diagram = read_with(rows, signs, zero, mines);
    return diagram && may_be_possible(*diagram);
  };
  std::string likely;
  std::string doubtful;
  for (const Sign sign : signs_with(signs, Role::faint)) {
    const bool apart = touches_only_numbers(rows, sign);
    if (apart && numbers_have_room(rows, sign)) {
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

}  // namespace

Result<Diagram> interpret(const Rows& rows, std::optional<std::int64_t> mines) {
  const auto board = make_board(std::ssize(rows.front().cells), std::ssize(rows), 0);
  if (!board) return std::unexpected(board.error());
  const std::string signs = signs_in(rows);
  if (auto diagram = read_layout_diagram(rows, signs, mines)) return std::move(*diagram);
  const auto zero = choose_zero(rows, signs, mines);
  if (!zero) return std::unexpected(zero.error());
  return read_with(rows, signs, *zero, mines);
}

bool may_be_possible(const Diagram& diagram) {
  constexpr Budget glance{.steps = 2'000'000, .bytes = std::size_t{16} << 20};
  counting::Counter counter;
  const Position position = diagram.counted ? diagram.position : uncounted(diagram.position);
  return counting::examine(position, glance, counter).status != OddsStatus::impossible;
}

}  // namespace sapper::diagram
