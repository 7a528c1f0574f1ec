#pragma once

#include "sapper/strategy/areas.hpp"
#include "sapper/strategy/pattern_network.hpp"

namespace sapper::strategy {

/// Turns the cells of areas into what the pattern network is given. Keep one and use it again: it then
/// allocates nothing.
class CellDescriber {
 public:
  /// `areas` has just found those of this position.
  const PatternNetwork::Cells& describe(const Outlook& outlook, const Traps& traps, Areas& areas);

 private:
  PatternNetwork::Cells cells_;
  /// For each spot, its place among the cells.
  std::vector<int> places_;
};

}  // namespace sapper::strategy
