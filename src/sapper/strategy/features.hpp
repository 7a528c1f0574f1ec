#pragma once

#include "sapper/strategy/areas.hpp"
#include "sapper/strategy/cell_features.hpp"

namespace sapper::strategy {

/// Turns positions into what the value network is given. Keep one and use it again: it then allocates
/// nothing.
class Describer {
 public:
  /// The position has an unknown cell.
  const ValueNetwork::Input& describe(const Outlook& outlook, const Traps& traps);
  /// What the pattern network is given besides, for the position that was last described.
  const PatternNetwork::Cells& describe_cells(const Outlook& outlook, const Traps& traps) {
    return cells_.describe(outlook, traps, areas_);
  }

 private:
  Areas areas_;
  CellDescriber cells_;
  ValueNetwork::Input input_;
};

}  // namespace sapper::strategy
