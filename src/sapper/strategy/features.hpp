#pragma once

#include "sapper/strategy/areas.hpp"
#include "sapper/strategy/value_network.hpp"

namespace sapper::strategy {

/// Turns positions into what the value network is given. Keep one and use it again: it then allocates
/// nothing.
class Describer {
 public:
  /// The position has an unknown cell.
  const ValueNetwork::Input& describe(const Outlook& outlook, const Traps& traps);

 private:
  Areas areas_;
  ValueNetwork::Input input_;
};

}  // namespace sapper::strategy
