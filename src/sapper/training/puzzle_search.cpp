#include "sapper/training/puzzle_search.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "sapper/solver/hint.hpp"
#include "sapper/solver/proof_board.hpp"
#include "sapper/training/givens.hpp"
#include "sapper/training/practice_game.hpp"

namespace sapper::training {
namespace {

/// Where a kind of puzzle is looked for. The boards are square and small, to suit a phone.
struct Hunt {
  Board board;
  Moment moment = Moment::flowing;
  Goal goal = Goal::safe;
};

Hunt hunt_for(std::optional<Topic> topic, int difficulty) {
  if (topic == Topic::clicks) return {{{8, 8}, 10}, Moment::flowing, Goal::chord};
  if (topic == Topic::guess) return {{{7, 7}, 10}, Moment::pairs_stall, Goal::safest};
  if (topic == Topic::coin_flip) return {{{8, 8}, 14}, Moment::pairs_stall, Goal::coin_flip};
  if (difficulty == 1) return {{{8, 8}, 10}, Moment::flowing};
  if (difficulty == 2) return {{{8, 8}, topic ? 11 : 12}, Moment::singles_stall};
  return {{{9, 9}, 13 + 2 * difficulty}, Moment::pairs_stall};
}

std::pair<int, int> difficulties_of(std::optional<Topic> topic) {
  if (!topic) return {1, max_difficulty};
  if (topic == Topic::basic || !is_pattern(*topic)) return {1, 1};
  if (topic == Topic::corner) return {2, 3};
  return topic < Topic::chain ? std::pair(2, 2) : std::pair(3, max_difficulty);
}

/// With every plain mine flagged, the easiest puzzles would have nothing left to find.
void unflag_frontier(Position& position) {
  const Position flagged = position;
  for_each_cell(position.size.bounds(), [&](Cell clue) {
    if (opened_by_chord(flagged, clue).empty()) return;
    for_each_neighbour(position.size, clue, [&](Cell cell) {
      if (position[cell] == Tile::flag) position[cell] = Tile::covered;
    });
  });
}

bool is_readable(const std::vector<ProofStep>& proof) {
  return std::ranges::none_of(proof, [](const ProofStep& step) {
    return std::ranges::count(step.lines, Reason::every_case, &ProofLine::reason) > 0;
  });
}

/// Whether a careful player can tell the safest cells from the rest without exact odds.
bool has_clear_best(const Puzzle& puzzle) {
  constexpr double clear_gap = 0.07;
  const Odds odds = analyze_with_flags(puzzle.position);
  const auto risk = [&](Cell cell) { return odds.probabilities[puzzle.position.size.index(cell)]; };
  return odds.safe.empty() &&
         std::ranges::all_of(cells_showing(puzzle.position, Tile::covered), [&](Cell cell) {
           return proofs::has(puzzle.answers, cell) || risk(cell) > risk(puzzle.answers[0]) + clear_gap;
         });
}

bool has_tempting_chords(const Puzzle& puzzle) {
  int chords = 0;
  for_each_cell(puzzle.position.size.bounds(),
                [&](Cell cell) { chords += opened_by_chord(puzzle.position, cell).empty() ? 0 : 1; });
  return chords >= 4 && puzzle.answers.size() == 1 &&
         opened_by_chord(puzzle.position, puzzle.answers[0]).size() >= 3;
}

bool is_worth_asking(const Puzzle& puzzle) {
  // A blind tap must usually fail.
  constexpr std::size_t cells_an_answer = 4;
  if (cells_showing(puzzle.position, Tile::covered).size() < cells_an_answer * puzzle.answers.size())
    return false;
  if (puzzle.goal == Goal::chord) return has_tempting_chords(puzzle);
  if (puzzle.goal == Goal::safest) return has_clear_best(puzzle);
  if (puzzle.goal == Goal::coin_flip) return analyze_with_flags(puzzle.position).safe.empty();
  return is_readable(puzzle.proof);
}

/// A pattern of two numbers must be the proof's only one, and itself show the safe cell.
bool is_plain_example(const std::vector<ProofStep>& proof) {
  return grade_of(proof) != Grade::pair || (proof.back().grade == Grade::pair &&
                                            std::ranges::count(proof, Grade::pair, &ProofStep::grade) == 1);
}

/// Flags only save steps: a hint on the bare numbers must tell the same story.
bool agrees_with_bare_hint(const Puzzle& puzzle) {
  if (puzzle.goal != Goal::safe) return true;
  const Hint hint = find_hint(without_flags(puzzle.position));
  return hint.grade == grade_of(puzzle.proof) && topic_of(hint.steps) == puzzle.topic &&
         is_plain_example(hint.steps);
}

std::optional<Puzzle> search_game(const Hunt& hunt, std::optional<Topic> topic, int difficulty,
                                  Random& random) {
  const int area = hunt.board.size.area();
  const int least_opened = area / 5 + random.below(area / 4);
  for (PracticeGame practice(hunt.board, random); practice.play_until(hunt.moment);) {
    if (practice.game().opened_count() < least_opened) continue;
    Position position = practice.game().position();
    flag_plain_mines(position);
    if (difficulty == 1 && hunt.goal == Goal::safe) unflag_frontier(position);
    auto puzzle = pose(std::move(position), hunt.goal);
    if (!puzzle || puzzle->difficulty != difficulty || !is_worth_asking(*puzzle)) continue;
    if (puzzle->topic != topic.value_or(puzzle->topic) || difficulty > difficulties_of(puzzle->topic).second)
      continue;
    if (is_plain_example(puzzle->proof) && agrees_with_bare_hint(*puzzle)) return *std::move(puzzle);
  }
  return std::nullopt;
}

std::unexpected<Error> refuse_difficulty(std::optional<Topic> topic, int least, int most) {
  const std::string subject = topic ? "A puzzle of the pattern " + std::string(name_of(*topic)) : "A puzzle";
  const std::string range = std::to_string(least) + (least < most ? " to " + std::to_string(most) : "");
  return refuse("puzzle-difficulty", subject + " has a difficulty of " + range + ".",
                {{"least", least}, {"most", most}});
}

}  // namespace

Result<Puzzle> find_puzzle(const PuzzleWish& wish) {
  Random random(wish.seed);
  const auto [least, most] = difficulties_of(wish.topic);
  const int difficulty = wish.difficulty.value_or(least + random.below(most - least + 1));
  if (difficulty < least || difficulty > most) return refuse_difficulty(wish.topic, least, most);
  const Hunt hunt = hunt_for(wish.topic, difficulty);
  // Every wish that passes the check above is met by one game in a few thousand at worst.
  while (true) {
    if (auto puzzle = search_game(hunt, wish.topic, difficulty, random)) return *std::move(puzzle);
  }
}

}  // namespace sapper::training
