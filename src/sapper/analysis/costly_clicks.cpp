#include "sapper/analysis/costly_clicks.hpp"

#include "sapper/game/playback.hpp"
#include "sapper/generator/zini.hpp"

namespace sapper {
namespace {

using ClickPlan = std::vector<Click>;

bool make_click(Game& game, const Click& click) {
  if (click.kind == ClickKind::right) return game.mark(*click.cell);
  return click.kind == ClickKind::left ? game.open(*click.cell) : game.chord(*click.cell);
}

/// What is left to do of a plan for another moment of the game, and whatever it lacks in order to win.
ClickPlan fitted_to(Game game, const ClickPlan& plan) {
  const Layout& layout = *game.layout();
  const Size size = layout.size();
  ClickPlan fitted;
  const auto make = [&](ClickKind kind, Cell cell) {
    const bool changed = make_click(game, {kind, cell});
    if (changed) fitted.push_back({kind, cell});
    return changed;
  };
  for_each_cell(size.bounds(), [&](Cell cell) {
    if (game[cell] == Tile::flag && !layout.is_mine(cell)) make(ClickKind::right, cell);
  });
  for (const auto& [kind, cell] : plan) {
    if (kind == ClickKind::left) make(kind, *cell);
    if (kind != ClickKind::chord || !is_open(game[*cell])) continue;
    bool needed = false;
    for_each_neighbour(size, *cell,
                       [&](Cell beside) { needed |= !layout.is_mine(beside) && game.can_open(beside); });
    if (!needed) continue;
    for_each_neighbour(size, *cell, [&](Cell beside) {
      // A question mark takes two clicks.
      while (layout.is_mine(beside) && game.can_open(beside)) make(ClickKind::right, beside);
    });
    make(kind, *cell);
  }
  for (const int most : {0, Deal::no_cap}) {
    for_each_cell(size.bounds(), [&](Cell cell) {
      if (game.can_open(cell) && !layout.is_mine(cell) && layout.number(cell) <= most)
        make(ClickKind::left, cell);
    });
  }
  return fitted;
}

/// The search is greedy, so a new one may do worse than going on with the old plan. That is no fault of a
/// click.
ClickPlan best_plan(const Game& game, const ClickPlan& earlier) {
  ClickPlan kept = fitted_to(game, earlier);
  ClickPlan found = fitted_to(game, zini_clicks(game));
  return found.size() < kept.size() ? std::move(found) : std::move(kept);
}

/// The plan's clicks that open the wanted cells, and those that they depend on.
ClickPlan part_that_opens(const BitGrid& wanted, Game game, const ClickPlan& plan) {
  const Size size = game.board().size;
  std::vector<int> opened_by(size.area(), -1);
  for (int step = 0; step < std::ssize(plan); ++step) {
    const BitGrid before = game.opened();
    make_click(game, plan[step]);
    for_each_cell(game.take_changes(), [&](Cell cell) {
      if (game.opened().has(cell) && !before.has(cell)) opened_by[size.index(cell)] = step;
    });
  }
  std::vector<bool> needed(plan.size());
  const auto need_opening = [&](Cell cell) {
    if (const int step = opened_by[size.index(cell)]; step >= 0) needed[step] = true;
  };
  wanted.for_each(need_opening);
  ClickPlan part;
  BitGrid beside_chords(size);
  for (int step = static_cast<int>(plan.size()) - 1; step >= 0; --step) {
    const Cell cell = *plan[step].cell;
    // A wrong flag must go first, wherever it stands: it may be in the way of an opening.
    const bool clears_the_way = plan[step].kind == ClickKind::right &&
                                (beside_chords.has(cell) || (!part.empty() && !game.layout()->is_mine(cell)));
    if (!needed[step] && !clears_the_way) continue;
    part.insert(part.begin(), plan[step]);
    if (plan[step].kind != ClickKind::chord) continue;
    need_opening(cell);
    for_each_neighbour(size, cell, [&](Cell beside) { beside_chords.add(beside); });
  }
  return part;
}

BitGrid cells_aimed_at(const Click& click, const Game& before, const Game& after) {
  BitGrid cells(before.board().size);
  const bool flags = click.kind == ClickKind::right;
  if (flags && !before.layout()->is_mine(*click.cell)) return cells;
  for_each_cell(flags ? cells.size().around(*click.cell) : cells.size().bounds(), [&](Cell cell) {
    if (!before.opened().has(cell) && (flags || after.opened().has(cell))) cells.add(cell);
  });
  return cells;
}

}  // namespace

std::optional<std::vector<CostlyClick>> costly_clicks(const Replay& replay) {
  if (replay.rules.cascade || replay.rules.flag_all || replay.board.size.area() > CostlyClick::max_cells) {
    return std::nullopt;
  }
  std::vector<CostlyClick> costly;
  Playback playback(replay);
  const Game& game = playback.game();
  Game before = game;
  ClickPlan plan;
  for (std::size_t event = 0; event < replay.events.size(); ++event) {
    const auto [click, changed_board] = playback.apply(replay.events[event]);
    if (playback.clicks().total() > CostlyClick::max_clicks) return std::nullopt;
    if (!click || game.phase() == Phase::ready || game.phase() == Phase::lost) continue;
    if (!changed_board) {
      costly.push_back({event, playback.time_ms(), *click, false, 1});
      continue;
    }
    ClickPlan next = best_plan(game, plan);
    const int cost = static_cast<int>(1 + std::ssize(next) - std::ssize(plan));
    if (cost > 0 && before.phase() == Phase::playing) {
      costly.push_back({event, playback.time_ms(), *click, true, cost,
                        part_that_opens(cells_aimed_at(*click, before, game), before, plan)});
    }
    plan = std::move(next);
    before = game;
  }
  return costly;
}

}  // namespace sapper
