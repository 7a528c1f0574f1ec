#pragma once

#include "sapper/formats/diagram.hpp"
#include "sapper/formats/diagram_row.hpp"

namespace sapper::diagram {

/// What is known of some rows apart from their cells.
struct Said {
  std::optional<std::int64_t> mines;
  /// Only what notes say: `count` is not set merely because `mines` is missing.
  Unknowns unknown;
};

/// Makes a rectangle of the rows and settles what each sign stands for, or refuses if two readings are as
/// good.
Result<Diagram> interpret(Rows rows, std::optional<Size> size, const Said& said);

/// False only if it is proven, with little work, that no layout agrees with the position.
bool may_be_possible(const Position& position);

}  // namespace sapper::diagram
