#include "sapper/training/drills.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "sapper/analysis/review.hpp"
#include "sapper/solver/proof_board.hpp"
#include "sapper/training/givens.hpp"

namespace sapper::training {
namespace {

/// A mistake that has no puzzle yet.
struct Slip {
  Drill drill;
  Cell clicked;
  bool chorded = false;
};

/// A wait is long by the player's own pace, and never under a few seconds.
std::int64_t long_wait_ms(const Review& review) {
  constexpr std::int64_t least_ms = 3'000;
  constexpr int times_usual = 4;
  std::vector<std::int64_t> gaps{0};
  for (std::size_t i = 1; i < review.moves.size(); ++i) {
    gaps.push_back(review.moves[i].time_ms - review.moves[i - 1].time_ms);
  }
  std::ranges::sort(gaps);
  return std::max(least_ms, times_usual * gaps[gaps.size() / 2]);
}

std::vector<Slip> slips_in(const Review& review, bool lost) {
  // Beyond this the player was more likely away than thinking.
  constexpr std::int64_t most_for_a_wait_ms = 60'000;
  std::vector<Slip> slips;
  for (const ReviewedMove& move : review.moves) {
    const Verdict verdict = move.judgement.verdict;
    if (verdict == Verdict::forced_guess && move.graded &&
        move.graded->played.grade() >= GuessGrade::inaccurate) {
      const auto& [played, best] = *move.graded;
      const double wasted_ms = played.cost.value / best.win.value * static_cast<double>(move.time_ms);
      slips.push_back(
          {{move.event, Mistake::costly_guess, false, static_cast<std::int64_t>(wasted_ms)}, played.cell});
    }
    if (verdict != Verdict::blunder && verdict != Verdict::needless_guess) continue;
    const bool fatal = lost && &move == &review.moves.back();
    const double share = fatal ? 1 : move.judgement.probability.value_or(0);
    const Mistake mistake = verdict == Verdict::blunder ? Mistake::blunder : Mistake::needless_guess;
    const auto cost_ms = static_cast<std::int64_t>(share * static_cast<double>(move.time_ms));
    slips.push_back({{move.event, mistake, fatal, cost_ms}, move.cell, move.kind != ClickKind::left});
  }
  const std::int64_t long_ms = long_wait_ms(review);
  for (const Hesitation& wait : review.hesitations) {
    if (wait.duration_ms < long_ms || !wait.hint || wait.hint->status != HintStatus::safe) continue;
    const std::int64_t cost_ms = std::min(wait.duration_ms, most_for_a_wait_ms);
    slips.push_back({{wait.event, Mistake::hesitation, false, cost_ms}, wait.cell});
  }
  std::ranges::stable_sort(slips, {}, [](const Slip& slip) { return slip.drill.event; });
  return slips;
}

/// The cell that the player should have seen through, and what it is.
std::optional<std::pair<Cell, Goal>> overlooked(const Position& position, Cell clicked, const Slip& slip) {
  if (slip.drill.mistake == Mistake::blunder) {
    for (const Cell mine : analyze(position).mined) {
      const bool opened =
          slip.chorded ? proofs::touch(mine, clicked) && position[mine] != Tile::flag : mine == clicked;
      if (opened) return std::pair(mine, Goal::mine);
    }
  }
  const Hint hint = find_hint(position, {.near = clicked});
  if (hint.steps.empty()) return std::nullopt;
  return std::pair(hint.steps.back().safe.front(), Goal::safe);
}

/// Makes drills of slips, one for each cell that was overlooked.
class DrillMaker {
 public:
  void add(const Game& game, Slip slip) {
    if (slip.drill.mistake == Mistake::costly_guess) {
      add_guess(game, std::move(slip));
      return;
    }
    const Rect window = window_around(Rect::of(slip.clicked), max_puzzle_side, game.board().size);
    const Excerpt excerpt = Excerpt::of(game, window);
    const Cell clicked{slip.clicked.col - window.left, slip.clicked.row - window.top};
    const auto found = overlooked(excerpt.position, clicked, slip);
    if (!found) return;
    const auto [target, goal] = *found;
    const Cell on_board{target.col + window.left, target.row + window.top};
    if (const auto known = by_target_.find(on_board); known != by_target_.end()) {
      Drill& earlier = drills_[known->second];
      earlier.cost_ms += slip.drill.cost_ms;
      earlier.fatal = earlier.fatal || slip.drill.fatal;
      earlier.mistake = std::min(earlier.mistake, slip.drill.mistake);
    } else if (auto cutout = cut_out(excerpt, goal, target)) {
      by_target_[on_board] = drills_.size();
      slip.drill.cutout = *std::move(cutout);
      drills_.push_back(std::move(slip.drill));
    }
  }

  std::vector<Drill> take() { return std::move(drills_); }

 private:
  /// The best guess depends on the whole board, so nothing is cut off.
  void add_guess(const Game& game, Slip slip) {
    Position position = without_flags(Excerpt::of(game, game.board().size.bounds()).position);
    for (const Cell mine : analyze(position).mined) position[mine] = Tile::flag;
    auto puzzle = pose(std::move(position), Goal::best, slip.clicked);
    if (!puzzle || proofs::has(puzzle->answers, slip.clicked)) return;
    slip.drill.cutout = {*std::move(puzzle), slip.clicked};
    drills_.push_back(std::move(slip.drill));
  }

  std::vector<Drill> drills_;
  std::map<Cell, std::size_t> by_target_;
};

}  // namespace

std::vector<Drill> find_drills(const Replay& replay, bool with_guesses) {
  Review review = review_game(replay);
  if (with_guesses && review.count(Verdict::forced_guess) > 0) grade_guesses(review, replay);
  const bool lost = replay.layout && play(replay).game().phase() == Phase::lost;
  Playback playback(replay);
  DrillMaker maker;
  std::size_t played = 0;
  for (Slip& slip : slips_in(review, lost)) {
    while (played < slip.drill.event) playback.apply(replay.events[played++]);
    maker.add(playback.game(), std::move(slip));
  }
  return maker.take();
}

}  // namespace sapper::training
