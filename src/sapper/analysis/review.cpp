#include "sapper/analysis/review.hpp"

#include <algorithm>

#include "sapper/analysis/judge.hpp"
#include "sapper/analysis/solved_bbbv.hpp"

namespace sapper {
namespace {

void keep_if_long(std::vector<Hesitation>& longest, Hesitation wait) {
  constexpr int shortest_noticeable_ms = 500;
  if (wait.duration_ms == 0) return;
  wait.noticeable = wait.duration_ms >= shortest_noticeable_ms;
  const auto place =
      std::ranges::upper_bound(longest, wait.duration_ms, std::greater{}, &Hesitation::duration_ms);
  longest.insert(place, std::move(wait));
  if (longest.size() > Review::max_hesitations) longest.pop_back();
}

/// Finds all that needs no solver.
Review survey(const Replay& replay) {
  Review review;
  Playback playback(replay);
  SolvedBbbv solved(*replay.layout, replay.rules);
  std::int64_t last_change_ms = 0;
  for (std::size_t event = 0; event < replay.events.size(); ++event) {
    const auto [click, changed_board] = playback.apply(replay.events[event]);
    if (!changed_board) continue;
    const std::int64_t now_ms = playback.time_ms();
    keep_if_long(review.hesitations, {event, *click->cell, last_change_ms, now_ms - last_change_ms});
    last_change_ms = now_ms;
    const Rect changed = playback.game().take_changes();
    if (click->kind == ClickKind::right) continue;
    review.moves.push_back(
        {event, now_ms, *click->cell, click->kind, solved.update(playback.game().opened(), changed)});
  }
  for (const ForgivenGuess& guess : replay.forgiven) {
    const auto move = std::ranges::find(review.moves, guess.event, &ReviewedMove::event);
    if (move != review.moves.end()) move->fate = Fate::forgiven;
  }
  review.ending = playback.game().phase();
  if (replay.punished && review.ending == Phase::lost) review.moves.back().fate = Fate::punished;
  const ClickCounts all = playback.clicks();
  const ClickCounts effective = playback.effective_clicks();
  review.wasted = {all.left - effective.left, all.right - effective.right, all.chord - effective.chord};
  return review;
}

/// Plays the game again, stopping before each click that the survey found.
void consult_solver(const Replay& replay, Review& review, const std::function<void(double)>& progress) {
  Playback playback(replay);
  Judge judge(playback.game());
  std::size_t judged = 0;
  for (std::size_t event = 0; event < replay.events.size(); ++event) {
    for (Hesitation& wait : review.hesitations) {
      if (wait.event == event && review.judged) wait.hint = judge.hint(wait.cell);
    }
    const bool is_move = judged < review.moves.size() && review.moves[judged].event == event;
    if (is_move) {
      ReviewedMove& move = review.moves[judged++];
      move.judgement = judge.judge(cells_opened_by(move, playback.game()));
      if (progress) progress(static_cast<double>(judged) / static_cast<double>(review.moves.size()));
    }
    playback.apply(replay.events[event]);
    const Rect changed = playback.game().take_changes();
    if (is_move) judge.note_opened(changed);
  }
}

std::optional<double> luck_of(const std::vector<ReviewedMove>& moves) {
  double luck = 1;
  for (const ReviewedMove& move : moves) {
    if (move.fate != Fate::unruled) continue;
    if (move.judgement.verdict == Verdict::unknown) return std::nullopt;
    if (move.judgement.verdict != Verdict::blunder) luck *= 1 - *move.judgement.probability;
  }
  return luck;
}

}  // namespace

std::vector<Cell> cells_opened_by(const ReviewedMove& move, const Game& game) {
  if (move.kind == ClickKind::left) return {move.cell};
  std::vector<Cell> cells;
  for_each_neighbour(game.board().size, move.cell, [&](Cell cell) {
    if (game.can_open(cell)) cells.push_back(cell);
  });
  return cells;
}

int Review::count(GuessGrade grade) const {
  return static_cast<int>(std::ranges::count_if(
      moves, [&](const ReviewedMove& move) { return move.graded && move.graded->played.grade() == grade; }));
}

int Review::count(Verdict verdict) const {
  return static_cast<int>(
      std::ranges::count(moves, verdict, [](const ReviewedMove& move) { return move.judgement.verdict; }));
}

Review review_game(const Replay& replay, const std::function<void(double)>& progress) {
  if (!replay.layout) return {.luck = 1};
  Review review = survey(replay);
  review.judged = !replay.rules.cascade;
  consult_solver(replay, review, progress);
  if (review.judged) review.luck = luck_of(review.moves);
  return review;
}

}  // namespace sapper
