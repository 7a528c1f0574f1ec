#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sapper/board/layout.hpp"
#include "sapper/board/position.hpp"

// A diagram is a grid of cells drawn in text, in whatever notation. docs/positions.md has the rules.

namespace sapper {

/// What a diagram's signs were taken for. Each string holds signs as they were written; a space is a blank.
struct Notation {
  /// Empty if zeros are written as 0, or there are none.
  std::string zero;
  std::string covered;
  /// Other than `F`.
  std::string mine;
  /// Whether the names of rows or columns were left out.
  bool labels = false;
  /// Whether a number that stands alone below the rows was taken for the count of mines.
  bool lone_count = false;

  bool operator==(const Notation&) const = default;
};

/// A sentence, or nothing for the notation that Sapper writes.
std::string to_string(const Notation& notation);

struct Diagram {
  Position position;
  /// Set if the diagram shows where every mine is.
  std::optional<Layout> layout;
  /// With a layout: the cell that is opened first.
  std::optional<Cell> start;
  Notation notation;
};

/// What the user says beside a text.
struct Told {
  /// Stands in where the text gives no count.
  std::optional<std::int64_t> mines;
  /// Takes the place of the sides that the text calls cut.
  std::optional<std::vector<Side>> cut;
};

using UseDiagram = std::function<void(Result<Diagram>)>;

/// Calls `use` at least once; a bad diagram does not stop the rest.
void read_diagrams(std::string_view text, const Told& told, const UseDiagram& use);

/// For rows that are known to be nothing but cells, as in JSON: a line each.
Result<Diagram> read_diagram_rows(std::string_view rows, std::optional<std::int64_t> mines,
                                  const Unknowns& unknown);

/// Gives cells their count, which is unknown if there is none, and puts the lists of `unknown` in order.
/// Refuses a count or a doubtful cell that does not fit.
Result<Position> with_unknowns(Position cells, std::optional<std::int64_t> mines, Unknowns unknown);

/// Reads "left, top", "all" or "none".
std::optional<std::vector<Side>> parse_sides(std::string_view text);

}  // namespace sapper
