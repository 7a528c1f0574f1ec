#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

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

  bool operator==(const Notation&) const = default;
};

/// A sentence, or nothing for the notation that Sapper writes.
std::string to_string(const Notation& notation);

struct Diagram {
  Position position;
  /// If not, nothing gave the count of mines, and `position.mines` is 0.
  bool counted = false;
  /// Set if the diagram shows where every mine is.
  std::optional<Layout> layout;
  /// With a layout: the cell that is opened first.
  std::optional<Cell> start;
  Notation notation;
};

using UseDiagram = std::function<void(Result<Diagram>)>;

/// Calls `use` at least once; a bad diagram does not stop the rest. `mines` stands in where no header gives
/// the count.
void read_diagrams(std::string_view text, std::optional<std::int64_t> mines, const UseDiagram& use);

/// For rows that are known to be nothing but cells, as in JSON: a line each.
Result<Diagram> read_diagram_rows(std::string_view rows, std::optional<std::int64_t> mines);

std::unexpected<Error> refuse_uncounted(Size size);
std::unexpected<Error> refuse_several(std::int64_t count);

}  // namespace sapper
