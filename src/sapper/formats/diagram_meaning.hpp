#pragma once

#include "sapper/formats/diagram.hpp"
#include "sapper/formats/diagram_row.hpp"

namespace sapper::diagram {

/// Settles what each sign in a rectangle of them stands for, or refuses if two readings are as good.
Result<Diagram> interpret(const Rows& rows, std::optional<std::int64_t> mines);

/// False only if it is proven, with little work, that no layout agrees with the position.
bool may_be_possible(const Diagram& diagram);

}  // namespace sapper::diagram
