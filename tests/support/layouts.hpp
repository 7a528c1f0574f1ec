#pragma once

#include <string>
#include <vector>

#include "sapper/board/deal.hpp"
#include "sapper/game/replay.hpp"

namespace sapper::test {

inline Layout layout_from(const std::vector<std::string>& rows) { return Layout::from_rows(rows).value(); }

inline Cell any_cell(Size size, Random& random) { return size.cell(random.below(size.area())); }

/// Often wider than one word of a bit grid, and from empty to half full.
inline Layout any_layout(Random& random) {
  const Size size{1 + random.below(200), 1 + random.below(12)};
  const int mines = random.below(1 + size.area() / (2 + random.below(20)));
  return Layout(scatter_mines({size, mines}, {}, random));
}

inline Replay replay_on(Layout layout, Controls controls = {}) {
  Replay replay;
  replay.board = layout.board();
  replay.controls = controls;
  replay.layout = std::make_shared<const Layout>(std::move(layout));
  return replay;
}

}  // namespace sapper::test
