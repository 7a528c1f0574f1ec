#include <algorithm>

#include "sapper/analysis/review.hpp"
#include "sapper/strategy/weighing.hpp"

namespace sapper {
namespace {

/// So many guesses, those that may have cost most, are looked into at the full depth.
constexpr std::size_t most_deepened = 4;

struct GuessToGrade {
  ReviewedMove* move;
  Position position;
  std::vector<Cell> cells;
};

bool is_a_risk(const ReviewedMove& move) { return move.judgement.verdict != Verdict::proven; }

/// A chord wins no more than the worst of its cells would, and has the risk of them all.
void count_whole_chord(GradedGuess& guess, double risk) {
  WeighedMove& played = guess.played;
  if (risk <= played.risk + 1e-9) return;
  const double spared = (1 - risk) / (1 - played.risk);
  const Chance best = guess.best.win;
  played.risk = risk;
  played.win = {played.win.value * spared, played.win.low * spared, std::min(played.win.high, 1 - risk)};
  played.cost = {best.value - played.win.value, std::max(played.cost.low, best.low - played.win.high),
                 best.high - played.win.low};
  played.reason = guess.best.reason == MoveReason::safe ? MoveReason::needless : MoveReason::riskier;
  played.exact = false;
}

std::optional<GradedGuess> weigh_guess(const GuessToGrade& guess, int depth) {
  const Evaluation evaluation =
      evaluate(guess.position, {.depth = depth, .listed = 1, .cells = guess.cells, .start = Start::any});
  if (evaluation.moves.empty()) return std::nullopt;
  const auto is_played = [&](const WeighedMove& move) {
    return std::ranges::count(guess.cells, move.cell) > 0;
  };
  GradedGuess graded{*std::find_if(evaluation.moves.rbegin(), evaluation.moves.rend(), is_played),
                     evaluation.moves[0]};
  count_whole_chord(graded, guess.move->judgement.probability.value());
  // A guess that costs nothing is not shown another.
  if (graded.played.cost.value <= 0 && graded.played.risk <= graded.best.risk) graded.best = graded.played;
  return graded;
}

/// Whether careful play always wins: forced guesses are forgiven, or the board needs none.
bool is_sure_to_be_won(const Review& review, const Replay& replay) {
  const bool no_guess = (replay.origin && replay.origin->no_guess) || replay.mode == "no-guess";
  return forgives(replay.rules.guesses) || (no_guess && review.count(Verdict::forced_guess) == 0);
}

/// The evaluation is of a classic game on a random board. This takes in what makes the game another.
void apply_rules(ReviewedMove& move, GuessRule rule, bool sure_to_be_won) {
  auto& [played, best] = *move.graded;
  const bool forced = move.judgement.verdict == Verdict::forced_guess;
  if (sure_to_be_won) {
    played.win = Chance::known(forced ? 1 : 1 - played.risk);
    played.cost = Chance::known(1 - played.win.value);
    played.exact = forgives(rule) || played.risk == 1;
    // The odds take no account of how a no-guess board was chosen.
    if (!played.exact) played.cost = {played.risk, played.risk / 100, 1};
    if (forced) best = played;
    best.win = Chance::known(1);
  }
  if (!forced && punishes(rule)) {
    played.win = {};
    played.cost = best.win;
  }
}

void sum_up_grades(Review& review) {
  double given_away = 0;
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const std::optional<GradedGuess>& graded = review.moves[i].graded;
    if (!graded) continue;
    given_away += graded->played.cost.value;
    if (i > 0) review.moves[i - 1].chance = graded->best.win.value;
  }
  const ReviewedMove& first = review.moves.front();
  const double at_first = first.graded ? first.graded->best.win.value : *first.chance;
  review.given_away = given_away;
  review.fortune = *review.moves.back().chance - at_first + given_away;
}

/// Plays the game again. False if a position cannot be counted.
bool follow_chances(Review& review, const Replay& replay, bool sure_to_be_won,
                    std::vector<GuessToGrade>& guesses) {
  Playback playback(replay);
  const Game& game = playback.game();
  std::size_t played = 0;
  for (ReviewedMove& move : review.moves) {
    while (played < move.event) playback.apply(replay.events[played++]);
    if (is_a_risk(move)) guesses.push_back({&move, game.position(), cells_opened_by(move, game)});
    playback.apply(replay.events[played++]);
    if (game.over() || sure_to_be_won) {
      move.chance = game.phase() == Phase::lost ? 0 : 1;
    } else {
      move.chance = strategy::glance_at(game.position());
    }
    if (!move.chance) return false;
  }
  return true;
}

}  // namespace

void grade_guesses(Review& review, const Replay& replay, int depth,
                   const std::function<void(double)>& progress) {
  const bool can_be_graded = review.judged && review.count(Verdict::unknown) == 0 &&
                             replay.rules.max_number >= Deal::no_cap &&
                             replay.board.size.area() <= Review::max_graded_cells &&
                             std::ranges::count_if(review.moves, is_a_risk) <= Review::max_graded_guesses;
  if (!can_be_graded) return;
  if (review.moves.empty()) {
    review.given_away = review.fortune = 0;
    return;
  }
  // Nothing is kept unless all can be graded.
  Review graded = review;
  const bool sure_to_be_won = is_sure_to_be_won(review, replay);
  std::vector<GuessToGrade> guesses;
  if (!follow_chances(graded, replay, sure_to_be_won, guesses)) return;
  auto step = [&, done = 0., all = static_cast<double>(guesses.size() + most_deepened)]() mutable {
    if (progress) progress(++done / all);
  };
  for (const GuessToGrade& guess : guesses) {
    guess.move->graded = weigh_guess(guess, 0);
    if (!guess.move->graded) return;
    step();
  }

  std::erase_if(guesses, [&](const GuessToGrade& guess) {
    const WeighedMove& played = guess.move->graded->played;
    return depth == 0 || sure_to_be_won || played.exact || played.risk == 1 || played.cost.high == 0;
  });
  std::ranges::sort(guesses, {}, [](const GuessToGrade& guess) {
    return std::pair(-guess.move->graded->played.cost.high, guess.move->event);
  });
  if (guesses.size() > most_deepened) guesses.resize(most_deepened);
  for (const GuessToGrade& guess : guesses) {
    guess.move->graded = weigh_guess(guess, depth);
    step();
  }
  for (ReviewedMove& move : graded.moves) {
    if (move.graded) apply_rules(move, replay.rules.guesses, sure_to_be_won);
  }
  sum_up_grades(graded);
  review = std::move(graded);
}

}  // namespace sapper
