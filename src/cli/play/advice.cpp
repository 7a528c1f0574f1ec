#include "cli/play/advice.hpp"

#include <fmt/core.h>

#include "api/study/hint.hpp"
#include "api/study/move.hpp"
#include "cli/play/words.hpp"
#include "sapper/game/overview.hpp"
#include "sapper/strategy/evaluation.hpp"

namespace sapper::cli {
namespace {

Rect window_around(Size size, Cell cell) {
  constexpr int most_cells_at_once = 10'000;
  constexpr int reach = 48;
  return size.area() <= most_cells_at_once ? size.bounds()
                                           : Rect::of(cell).grown(reach).clipped(size.bounds());
}

api::PlacedPosition placed_in(const Game& game, Rect window) {
  return {game.position(window), {window.left, window.top}};
}

/// Around the nearest place with work left.
api::PlacedPosition place_to_study(const Game& game, Cell cursor) {
  return placed_in(game, window_around(game.board().size, nearest_unfinished(game, cursor).value_or(cursor)));
}

Note no_safe_move(const Advice& advice, bool whole_board) {
  if (advice.hint.status == HintStatus::finished) return {"", "Every covered cell here is a mine."};
  if (advice.hint.status != HintStatus::guess) return {"Not known", "This position is too wide to work out."};
  if (!whole_board) return {"No cell near here is provably safe", "w goes to another unfinished place."};
  return {"No cell is provably safe", "It takes a guess. e shows the best one."};
}

}  // namespace

std::optional<Note> no_help_for(const Game& game) {
  if (!game.rules().cascade) return std::nullopt;
  return Note{"", "Cascade has no help, because the usual odds do not hold under its rules."};
}

std::vector<Note> proof_notes(const std::vector<ProofStep>& steps) {
  std::vector<Note> notes;
  Note known;
  for (const ProofStep& step : steps) {
    for (const ProofLine& line : step.lines) {
      Note& note = notes.emplace_back(known);
      if (step.pattern) note.headline = fmt::format(": a {} pattern", name_of(*step.pattern));
      note.text = to_string(line);
      note.mark(line.cells, Mark::pointed);
      for (const ProofClue& clue : line.clues) note.marks[clue.cell] = Mark::clue;
      note.mark(line.mined, Mark::mined);
      note.mark(line.safe, Mark::safe);
      if (line.depth > 0) note.headline += ", only supposing";
    }
    known.mark(step.mined, Mark::mined);
  }
  for (std::size_t i = 0; i < notes.size(); ++i) {
    notes[i].headline = fmt::format("Proof, {} of {}{}", i + 1, notes.size(), notes[i].headline);
  }
  return notes;
}

Notes hint_notes(const Game& game, Cell cursor) {
  constexpr std::array needs{"One number at a time is enough.", "It takes two numbers together.",
                             "It takes three numbers or more.",
                             "It takes the count of the mines that are left."};
  if (game.phase() == Phase::ready) return Notes({Note{"", "Open a cell first. e shows where to begin."}});
  const api::PlacedPosition placed = place_to_study(game, cursor);
  const Advice advice = api::hint_call({placed, cursor});
  const Hint& hint = advice.hint;
  if (hint.status != HintStatus::safe)
    return Notes({no_safe_move(advice, placed.position.cells_beyond == 0)});

  Note whether{"There is a safe move",
               fmt::format("{} i shows where.", needs[std::to_underlying(hint.grade)]), Ink::good};
  if (!hint.wrong_flags.empty()) whether.text += " One of your flags is wrong.";
  Note where{"Look at the marked numbers", "i shows why."};
  for (const ProofStep& step : hint.steps) where.mark(step.clues, Mark::clue);
  if (where.marks.empty()) where.headline = "Look at the count of mines";
  if (!where.marks.empty()) where.focus = where.marks.begin()->first;

  std::vector<Note> notes{whether, where};
  std::ranges::move(proof_notes(hint.steps), std::back_inserter(notes));
  const std::vector<Cell>& safe = hint.steps.back().safe;
  notes.back().mark(safe, Mark::safe);
  notes.back().focus = safe.front();
  if (game[safe.front()] == Tile::flag)
    notes.back().text += " The flag on " + cell_name(safe.front()) + " is wrong.";
  return Notes(std::move(notes));
}

Note best_guess_note(const Game& game, bool no_guess, Cell cursor, const Progress& progress) {
  const api::PlacedPosition placed = place_to_study(game, cursor);
  const Evaluation evaluation =
      evaluate(placed.position, {.depth = 1, .listed = 1, .start = game.rules().start, .progress = progress});
  if (evaluation.moves.empty()) return {"Not known", "The chances of this position cannot be worked out."};
  const WeighedMove& best = evaluation.moves.front();
  Note note;
  note.focus = shifted(best.cell, placed.corner);
  note.marks[*note.focus] = best.risk == 0 ? Mark::safe : Mark::guess;
  note.headline = best.risk == 0 ? fmt::format("No guess is needed: {} is safe", cell_name(*note.focus))
                                 : fmt::format("The best guess is {}, with a risk of {}",
                                               cell_name(*note.focus), percent(best.risk));
  if (best.risk > 0) note.text = reason_text(best) + "\n";
  // The chances are those of a random board under the classic rule.
  if (evaluation.estimated || no_guess || game.rules().guesses != GuessRule::classic) return note;
  note.text += evaluation.exact
                   ? fmt::format("Perfect play wins {} from here.", percent(best.win.value))
                   : fmt::format("The strong player wins about {:.0f} % from here ({:.0f} to {:.0f}).",
                                 100 * best.win.value, 100 * best.win.low, 100 * best.win.high);
  return note;
}

ShownOdds odds_around(const Game& game, Cell cursor) {
  const Rect window = window_around(game.board().size, cursor);
  Odds odds = api::analyze_call({placed_in(game, window)});
  if (std::ssize(odds.probabilities) != window.area()) return {};
  return {window, std::move(odds.probabilities)};
}

std::deque<PlannedMove> plan_moves(const Game& game, Cell cursor) {
  const api::ShownMove shown =
      api::move_call({place_to_study(game, cursor), Effort::strong, game.rules().start});
  std::deque<PlannedMove> plan;
  for (const Cell cell : shown.flag) plan.push_back({Action::flag, cell});
  // A guess comes last, when all that is known is on the board.
  if (!shown.move.risk || plan.empty()) {
    for (const Cell cell : shown.move.open) plan.push_back({Action::dig, cell, shown.move.risk});
  }
  std::ranges::sort(plan, {}, [&](const PlannedMove& move) {
    return std::pair(std::abs(move.cell.col - cursor.col) + std::abs(move.cell.row - cursor.row), move.cell);
  });
  return plan;
}

}  // namespace sapper::cli
