#pragma once

#include "sapper/board/bbbv.hpp"
#include "sapper/game/rules.hpp"

namespace sapper {

/// The fewest left clicks that open every safe cell under these rules.
inline int bbbv_under(const Rules& rules, const Layout& layout) {
  return rules.cascade ? cascade_bbbv(layout) : bbbv(layout);
}

}  // namespace sapper
