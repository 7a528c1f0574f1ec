#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sapper/board/error.hpp"
#include "sapper/formats/diagram_signs.hpp"

namespace sapper::diagram {

/// A word that may name a row or a column.
struct Label {
  /// Letters count from 1.
  int value = 0;
  bool letter = false;
};

/// Whether they go up or down by one, from or to 0 or 1. Numbers may show only their last digit.
bool count_along(const std::vector<Label>& labels);

/// A line of text, split into cells as far as it can be without looking at the others.
struct Row {
  std::int64_t line = 0;
  /// The empty lines just above it.
  int gap = 0;
  /// A sign each. Only a `delimited` row has blanks.
  std::string cells;
  /// Of each cell, in characters from 1.
  std::vector<int> columns;
  /// The columns of the cells that spoiler marks hide, as in "||:one:||".
  std::vector<int> hidden;
  /// In characters, with white space.
  int length = 0;
  /// Whether commas or the like stand between all its cells, so that a cell can be empty.
  bool delimited = false;

  /// The first word, if it could name the row, and how many of the cells it made.
  std::optional<Label> label;
  int label_cells = 0;
  /// Whether more than the usual separator follows that word.
  bool label_apart = false;
  /// Whether its words could name the columns.
  bool counts = false;
  /// Whether it is a sentence rather than cells with a slip in them.
  bool prose = false;
  /// Whether it is the line of a frame or a table.
  bool rule = false;

  void erase(int first, int count);
  bool all(Sign sign) const { return cells.find_first_not_of(sign) == std::string::npos; }
};

using Rows = std::vector<Row>;

/// The line, or each row of a list that is written on one line.
std::vector<std::string_view> rows_on_line(std::string_view line);
Row split_row(std::string_view text, std::int64_t line);

bool has_sign(const Rows& rows, Sign sign);
/// Each sign once.
std::string signs_in(const Rows& rows);

/// "Line L, column C: " and then `what`.
std::unexpected<Error> refuse_at(std::string_view code, const Row& row, int column, const std::string& what,
                                 Error::Figures figures = {});

}  // namespace sapper::diagram
