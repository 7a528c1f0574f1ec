#include "sapper/formats/diagram_grid.hpp"

#include <algorithm>
#include <numeric>

namespace sapper::diagram {
namespace {

/// A few bytes of blanks could otherwise stand for a huge board.
constexpr std::int64_t most_cells_with_blanks = 1'000'000;

Size size_of(const Rows& rows) {
  return {static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size())};
}

/// Visits each cell's sign with the count of its neighbours that are neither numbers nor `zero`.
template <class Holds>
bool all_cells(const Rows& rows, Sign zero, Holds&& holds) {
  const Size size = size_of(rows);
  for (int index = 0; index < size.area(); ++index) {
    const Cell cell = size.cell(index);
    int unopened = 0;
    for_each_neighbour(size, cell, [&](Cell other) {
      const Sign sign = rows[other.row].cells[other.col];
      unopened += sign != zero && role_of(sign) != Role::number ? 1 : 0;
    });
    if (!holds(cell, rows[cell.row].cells[cell.col], unopened)) return false;
  }
  return true;
}

bool blanks_are_zeros(const Rows& rows, const std::vector<Side>& cut = {}) {
  return has_sign(rows, blank) && !has_sign(rows, '0') && touches_only_numbers(rows, blank) &&
         numbers_have_room(rows, blank, cut) && signs_in(rows).find_first_of("12345678") != std::string::npos;
}

/// A line of dashes is a row of cells only where dashes are cells.
void drop_dashed_lines(Rows& rows) {
  const auto dashed = [](const Row& row) { return row.all('-') || row.all('_'); };
  Rows others;
  if (std::ranges::any_of(rows, dashed))
    std::ranges::remove_copy_if(rows, std::back_inserter(others), dashed);
  if (others.empty()) return;
  const std::string signs = signs_in(others);
  const std::size_t longest =
      std::ranges::max(others, {}, [](const Row& row) { return row.cells.size(); }).cells.size();
  std::erase_if(rows, [&](const Row& row) {
    if (row.cells.size() < 3 || !dashed(row)) return false;
    return row.cells.size() > longest + 1 ||
           (!signs.contains(row.cells.front()) && std::ranges::any_of(signs, may_be_covered));
  });
}

/// Three numbers that count along an edge can never be met as clues. Two can, and so need more to go by.
bool strip_column_labels(Rows& rows, std::optional<Size> size) {
  if (rows.size() < 2 || (size && std::ssize(rows) <= size->height)) return false;
  const auto names_columns = [&](const Row& row, const Row& beside) {
    const auto count = row.cells.size() - std::ranges::count(row.cells, blank);
    // "0,1,," is a row of cells, where empty fields are the covered ones.
    const auto is_covered = [](Sign sign) { return sign != blank && may_be_covered(sign); };
    if (row.cells.ends_with(blank) && std::ranges::none_of(signs_in(rows), is_covered)) return false;
    const bool letters = row.cells.find_first_of("0123456789") == std::string::npos;
    return row.counts && (size || count > 2 || letters || count != beside.cells.size());
  };
  const std::size_t before = rows.size();
  // Beyond ten columns, the tens may have a line of their own.
  const bool tens = before > 2 && rows[1].counts && rows[1].cells.size() > 9 &&
                    rows[0].cells.find_first_not_of("0123456789") == std::string::npos;
  if (tens || names_columns(rows[0], rows[1])) rows.erase(rows.begin(), rows.begin() + (tens ? 2 : 1));
  if (rows.size() > 1 && (!size || std::ssize(rows) > size->height) && names_columns(rows.back(), rows[0])) {
    rows.pop_back();
  }
  return rows.size() != before;
}

bool strip_row_labels(Rows& rows, std::optional<Size> size, bool columns_named) {
  if (size && std::ssize(rows[0].cells) <= size->width) return false;
  const std::size_t height = size ? std::min<std::size_t>(size->height, rows.size()) : rows.size();
  std::vector<Label> labels;
  bool apart = true;
  for (std::size_t i = 0; i < height; ++i) {
    if (!rows[i].label) return false;
    labels.push_back(*rows[i].label);
    apart &= rows[i].label_apart;
  }
  const bool sure = size || columns_named || height > 2 || (height == 2 && (apart || labels[0].letter));
  if (!sure || !count_along(labels)) return false;

  const auto repeats_label = [](const Row& row) {
    return std::ssize(row.cells) > 2 * row.label_cells &&
           row.cells.ends_with(row.cells.substr(0, row.label_cells));
  };
  const bool both_sides = height > 2 && std::all_of(rows.begin(), rows.begin() + height, repeats_label);
  for (std::size_t i = 0; i < height; ++i) {
    Row& row = rows[i];
    if (both_sides) row.erase(static_cast<int>(row.cells.size()) - row.label_cells, row.label_cells);
    row.erase(0, row.label_cells);
  }
  return true;
}

/// Where the cells stand in a typeface of fixed width.
struct Spacing {
  int left = 0;
  int pitch = 0;
  int width = 0;
};

Spacing spacing_of(const Rows& rows) {
  std::optional<int> left;
  int right = 0;
  for (const Row& row : rows) {
    if (row.cells.empty()) continue;
    left = std::min(left.value_or(row.columns.front()), row.columns.front());
    right = std::max(right, row.columns.back());
  }
  int pitch = 0;
  for (const Row& row : rows) {
    for (const int column : row.columns) pitch = std::gcd(pitch, column - *left);
  }
  return pitch == 0 ? Spacing{left.value_or(1), 1, 1} : Spacing{*left, pitch, (right - *left) / pitch + 1};
}

/// The rows with a blank wherever no cell stands, and a row of blanks for each empty line.
Rows spread_out(const Rows& rows, Spacing spacing, std::optional<Size> size) {
  std::int64_t height = -rows.front().gap;
  for (const Row& row : rows) height += 1 + row.gap;
  if (size) height = std::max<std::int64_t>(height, size->height);
  if (height * spacing.width > most_cells_with_blanks) return {};

  Row empty{.cells = std::string(spacing.width, blank), .columns = std::vector(spacing.width, spacing.left)};
  Rows spread;
  const int spare = size ? static_cast<int>(height - (rows.back().line - rows.front().line + 1)) : 0;
  for (const Row& row : rows) {
    empty.line = row.line;
    spread.insert(spread.end(), 1 + (spread.empty() ? std::clamp(spare, 0, row.gap) : row.gap), empty);
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const int col = (row.columns[i] - spacing.left) / spacing.pitch;
      spread.back().cells[col] = row.cells[i];
      spread.back().columns[col] = row.columns[i];
    }
  }
  if (std::ssize(spread) < height) spread.resize(height, empty);
  return spread;
}

/// Programs that print a zero as a space leave holes in their rows.
bool fill_holes(Rows& rows, std::optional<Size> size) {
  if (has_sign(rows, '0') || std::ranges::any_of(rows, &Row::delimited)) return false;
  const Spacing tight = spacing_of(rows);
  const int width = size ? size->width : tight.width;
  const bool holes = std::ranges::any_of(rows, [&](const Row& row) { return std::ssize(row.cells) < width; });
  if (!holes || width < tight.width) return false;

  // Blanks at the ends of all the rows are cells if the header, or the lines' equal lengths, say so.
  const int before = (tight.left - 1) / tight.pitch;
  const auto same_length = [&](const Row& row) { return row.length == rows[0].length; };
  const int full = (rows[0].length - tight.left) / tight.pitch + 1 + before;
  const bool even = std::ranges::all_of(rows, same_length);
  const int wide = size ? width : even ? full : tight.width;
  // Lines of one length have lost no cell, so a number at the edge that lacks room is the sign of a part.
  const auto cut = even ? std::vector{Side::left, Side::right, Side::top, Side::bottom} : std::vector<Side>{};
  const int shift = std::min(before, wide - tight.width) * tight.pitch;
  for (const Spacing spacing :
       {Spacing{tight.left - shift, tight.pitch, wide}, {tight.left, tight.pitch, width}}) {
    Rows spread = spread_out(rows, spacing, size);
    if (spread.empty() || (size && size_of(spread) != *size) || !blanks_are_zeros(spread, cut)) continue;
    rows = std::move(spread);
    return true;
  }
  return false;
}

/// A spreadsheet saves the empty rows and columns around a table with it.
void trim_empty_fields(Rows& rows) {
  if (std::ranges::all_of(rows, [](const Row& row) { return row.all(blank); })) return;
  std::erase_if(rows, [](const Row& row) { return row.all(blank); });
  std::size_t first = std::string::npos;
  std::size_t end = 0;
  for (const Row& row : rows) {
    first = std::min(first, row.cells.find_first_not_of(blank));
    end = std::max(end, row.cells.find_last_not_of(blank) + 1);
  }
  for (Row& row : rows) {
    if (row.cells.size() > end) row.erase(static_cast<int>(end), static_cast<int>(row.cells.size() - end));
    row.erase(0, static_cast<int>(first));
  }
}

Result<void> check_signs(const Rows& rows) {
  for (const Row& row : rows) {
    const auto unknown = std::ranges::find(row.cells, Role::unknown, role_of);
    if (unknown == row.cells.end()) continue;
    const std::string found = *unknown > ' ' ? ", and found '" + spelling_of(*unknown) + "'." : ".";
    return refuse_at(
        "bad-position-character", row, row.columns[unknown - row.cells.begin()],
        "expected a digit from 0 to 8, '.' or 'H' for a covered cell, or 'F' for a flag" + found);
  }
  return {};
}

Result<void> check_widths(const Rows& rows, std::optional<Size> size) {
  const auto width_of = [&](std::size_t row) { return static_cast<int>(rows[row].cells.size()); };
  const bool first_is_odd =
      !size && rows.size() > 2 && width_of(0) != width_of(1) && width_of(1) == width_of(2);
  const int width = size ? size->width : width_of(first_is_odd ? 1 : 0);
  for (const Row& row : rows) {
    const int found = static_cast<int>(row.cells.size());
    if (found == width) continue;
    std::string what = "the row has " + std::to_string(found) + " cells, not " + std::to_string(width) + ".";
    const bool figures = row.cells.find_first_not_of("0123456789") == std::string::npos;
    const bool outer = &row == &rows.front() || &row == &rows.back();
    if (outer && figures && found > 0 && found <= 3 && row.length == found && width > found + 1) {
      what += " If it is the count of mines, write \"" + row.cells + " mines\".";
    } else if (first_is_odd && figures) {
      what += " If the first line is a header, write it as WxHxM, like 30x16x99.";
    } else if (!has_sign(rows, '0')) {
      what += " If blanks stand for open cells, write 0 for them.";
    }
    const int column = found > width ? row.columns[width] : found == 0 ? 1 : row.columns.back() + 1;
    return refuse_at("bad-position-row", row, column, what, {{"found", found}, {"width", width}});
  }
  return {};
}

Result<void> settle_empty_fields(Rows& rows, std::optional<Size> size) {
  const std::string signs = signs_in(rows);
  const auto is_covered = [](Sign sign) {
    return sign != blank && may_be_covered(sign) && role_of(sign) != Role::star;
  };
  const bool other_sign = std::ranges::any_of(signs, is_covered) ||
                          (signs.contains('0') && signs.find_first_of("xX") != std::string::npos);
  if (check_widths(rows, size) && (!other_sign || blanks_are_zeros(rows))) return {};
  if (other_sign || size) trim_empty_fields(rows);
  if (auto even = check_widths(rows, size); !even || !other_sign || blanks_are_zeros(rows)) return even;
  for (const Row& row : rows) {
    if (const std::size_t col = row.cells.find(blank); col != std::string::npos) {
      return refuse_at("empty-cell", row, row.columns[col],
                       "the cell is empty, and could be open or covered. Write 0 or H there.");
    }
  }
  return {};
}

}  // namespace

bool strip_margins(Rows& rows, std::optional<Size> size) {
  drop_dashed_lines(rows);
  const bool columns_named = strip_column_labels(rows, size);
  return strip_row_labels(rows, size, columns_named) || columns_named;
}

Result<void> square_up(Rows& rows, std::optional<Size> size) {
  if (auto known = check_signs(rows); !known) return known;
  if (has_sign(rows, blank)) return settle_empty_fields(rows, size);
  return fill_holes(rows, size) ? Result<void>{} : check_widths(rows, size);
}

bool touches_only_numbers(const Rows& rows, Sign zero) {
  return all_cells(rows, zero,
                   [&](Cell /*cell*/, Sign sign, int unopened) { return sign != zero || unopened == 0; });
}

bool numbers_have_room(const Rows& rows, Sign zero, const std::vector<Side>& cut) {
  const auto margin = [&](Side side) { return static_cast<int>(std::ranges::count(cut, side)); };
  const Size size = size_of(rows);
  const Rect seen{margin(Side::left), margin(Side::top), size.width - margin(Side::right),
                  size.height - margin(Side::bottom)};
  return all_cells(rows, zero, [&](Cell cell, Sign sign, int unopened) {
    return role_of(sign) != Role::number || sign - '0' <= unopened || !seen.contains(cell);
  });
}

}  // namespace sapper::diagram
