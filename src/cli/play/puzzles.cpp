#include <fmt/core.h>

#include "cli/play/advice.hpp"
#include "cli/play/frame.hpp"
#include "cli/play/scenes.hpp"
#include "cli/play/words.hpp"

namespace sapper::cli {
namespace {

void show_puzzle_keys(Screen& screen) {
  show_rows(
      screen, "Keys in a puzzle",
      {"arrows, h j k l   move", "Enter, a click    answer with this cell",
       "i                 the proof, a sentence at a time", "n                 next puzzle",
       "+ -               a harder or an easier one", "Esc               back", "q                 quit"});
}

/// The verdict on an answer, and then its proof.
Notes answer_notes(const training::Puzzle& puzzle, Cell chosen, bool right) {
  const training::Feedback feedback = training::feedback_on(puzzle, chosen);
  Note verdict;
  if (right) {
    verdict = {"Right: " + cell_name(chosen) + " is safe",
               fmt::format("Pattern: {}. i shows the proof, and n the next puzzle.", name_of(puzzle.topic)),
               Ink::good};
    verdict.mark(puzzle.answers, Mark::safe);
  } else if (!feedback.proof.empty()) {
    verdict = {"No: " + cell_name(chosen) + " is a mine", "i shows why. Try another cell.", Ink::bad};
    verdict.marks[chosen] = Mark::mined;
  } else {
    verdict = {"No: " + cell_name(chosen) + " may be a mine",
               "The marked mines agree with every number. Try another cell.", Ink::bad};
    verdict.mark(feedback.counterexample, Mark::mined);
  }
  std::vector<Note> notes{verdict};
  std::ranges::move(proof_notes(feedback.proof.empty() ? puzzle.proof : feedback.proof),
                    std::back_inserter(notes));
  return Notes(std::move(notes));
}

struct PuzzleScore {
  int tried = 0;
  int solved = 0;
};

/// Returns the key that ended it. Only the first answer scores, and only if no proof was shown before it.
int solve_puzzle(Screen& screen, const training::Puzzle& puzzle, PuzzleScore& score) {
  const Position& position = puzzle.position;
  BoardView view(position.size, position.size.centre());
  const int flags = static_cast<int>(std::ranges::count(position.tiles, Tile::flag));
  std::vector<Note> opening = proof_notes(puzzle.proof);
  const std::string how = "Move to it, and press Enter.";
  opening.insert(opening.begin(), Note{"Which covered cell is certain to be safe?",
                                       flags > 0 ? "The flags are right. " + how : how});
  Notes notes(std::move(opening));
  for (bool scored = false;;) {
    const Frame frame{position.mines - flags, fmt::format("Puzzle, difficulty {}", puzzle.difficulty),
                      fmt::format("solved {} of {}", score.solved, score.tried),
                      "? keys  q quit  Enter answer  i proof  n next  + harder  - easier"};
    show_board(screen, view, {position.tiles}, frame, notes.shown());
    const Input input = screen.read();
    if (view.steer(input)) continue;
    for (const int ending : std::initializer_list<int>{key::quit, key::escape, 'n', '+', '=', '-'}) {
      if (input.key == ending) return ending;
    }
    const auto pointed = input.key == key::pointer ? view.cell_at(input.at) : std::nullopt;
    if (pointed) view.point_at(*pointed);
    const bool answered =
        (input.key == key::enter || input.key == ' ' || (pointed && input.button == EventKind::left_up)) &&
        position[view.cursor()] == Tile::covered;
    const bool right = answered && std::ranges::count(puzzle.answers, view.cursor()) > 0;
    if (answered) notes = answer_notes(puzzle, view.cursor(), right);
    if (input.key == 'i') notes.turn();
    if (input.key == '?') show_puzzle_keys(screen);
    if ((answered || input.key == 'i') && !std::exchange(scored, true)) {
      ++score.tried;
      score.solved += right ? 1 : 0;
    }
  }
}

}  // namespace

void solve_puzzles(Screen& screen, training::PuzzleWish wish) {
  for (PuzzleScore score;; ++wish.seed) {
    const auto puzzle = training::find_puzzle(wish);
    if (!puzzle) return show_rows(screen, "Puzzles", {puzzle.error().message});
    const int ending = solve_puzzle(screen, *puzzle, score);
    if (ending == key::quit || ending == key::escape) return;
    if (!wish.topic) wish.difficulty = puzzle->difficulty;
    if (ending == 'n') continue;
    wish.difficulty = std::clamp(puzzle->difficulty + (ending == '-' ? -1 : 1), 1, training::max_difficulty);
    wish.topic.reset();
  }
}

}  // namespace sapper::cli
