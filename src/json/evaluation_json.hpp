#pragma once

#include <array>

#include "json/board_json.hpp"
#include "sapper/strategy/evaluation.hpp"
#include "sapper/strategy/odds_account.hpp"

// docs/strategy.md describes these shapes.

namespace sapper {

/// For a field that is left out if the chance is exact.
inline std::optional<std::array<double, 2>> interval_of(Chance chance, bool exact) {
  return only_if(!exact, std::array{chance.low, chance.high});
}

void shape_of(auto& field, Of<WeighedMove> auto& move) {
  field("cell", move.cell);
  field("risk", move.risk);
  field("win", move.win.value);
  field("interval", interval_of(move.win, move.exact));
  field("cost", move.cost.value);
  field("cost_interval", interval_of(move.cost, move.exact));
  field("grade", move.grade());
  field("progress", move.progress);
  field("reason", move.reason);
  field("text", [&] { return reason_text(move); });
}

void shape_of(auto& field, Of<Evaluation> auto& evaluation) {
  const std::optional<Chance>& win = evaluation.win;
  field("status", evaluation.status);
  field.or_null("win", only_if(win.has_value(), win.value_or(Chance{}).value));
  field("exact", evaluation.exact);
  field("interval", interval_of(win.value_or(Chance{}), evaluation.exact || !win));
  field("estimated", evaluation.estimated);
  field("final", evaluation.final);
  field("depth", evaluation.depth);
  field("rollouts", evaluation.rollouts);
  field("moves", evaluation.moves);
}

SAPPER_SHAPE(LayoutCount, mined, layouts, whole_board)
SAPPER_SHAPE(PartLayout, mines, chance)
SAPPER_SHAPE(InteriorShare, cells, mines)

void shape_of(auto& field, Of<OddsAccount> auto& account) {
  field.or_null("risk", account.risk);
  field("count", account.count);
  field("cells", account.cells);
  field("layouts", account.layouts);
  field("interior", account.interior);
}

}  // namespace sapper
