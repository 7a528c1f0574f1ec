#include "server/ranking/rules.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "sapper/board/bbbv.hpp"
#include "sapper/game/playback.hpp"

namespace sapper::server {
namespace {

constexpr int max_bbbv_per_second = 15;

bool is_beginner(Level level) { return level == Level::beginner || level == Level::beginner8; }

int min_bbbv(Level level) {
  if (is_beginner(level)) return 2;
  return level == Level::intermediate ? 30 : 100;
}

bool faster_than_people(const Score& score, Level level) {
  // The first click takes no time, and on a small board it can be half of the work.
  const int timed_bbbv = is_beginner(level) ? score.bbbv - 1 : score.bbbv;
  return std::int64_t{timed_bbbv} * 1000 > max_bbbv_per_second * score.time_ms;
}

std::optional<Cell> first_opened(const Replay& replay) {
  Playback playback(replay);
  for (const Event& event : replay.events) {
    if (const auto cell = playback.would_open(event)) return cell;
    playback.apply(event);
  }
  return std::nullopt;
}

}  // namespace

void impose_ranked_rules(Replay& replay) {
  replay.rules = {.start = replay.rules.start};
  replay.stated_time_ms.reset();
}

Judgement judge(const Replay& replay, Level level, const std::optional<Witness>& witness) {
  const Playback end = play(replay);
  const Score score{end.time_ms(), bbbv(*replay.layout), end.clicks().total(), end.flagless(), replay.device};
  if (end.game().phase() != Phase::won) return {score, Reason::not_won, "Only a win is ranked."};
  if (replay.aids.any()) {
    return {score, Reason::assisted, "A game with a hint, an undo, a pause or a retry is not ranked."};
  }
  if (witness && first_opened(replay) != witness->first) {
    return {score, Reason::wrong_start,
            fmt::format("The board was dealt for a first click at {},{}, but the game starts elsewhere.",
                        witness->first.col, witness->first.row)};
  }
  if (witness && std::abs(score.time_ms - witness->interval_ms) > witness->tolerance_ms) {
    return {score, Reason::time_mismatch,
            fmt::format(
                "The game's time is {} ms, but the server's clock ran for {} ms; they may differ by {} ms.",
                score.time_ms, witness->interval_ms, witness->tolerance_ms)};
  }
  if (score.bbbv < min_bbbv(level)) {
    return {score, Reason::low_bbbv,
            fmt::format("The board's 3BV is {}; this level needs at least {}.", score.bbbv, min_bbbv(level))};
  }
  if (faster_than_people(score, level)) {
    return {score, Reason::held,
            fmt::format("A win faster than {} 3BV/s is held until the operator approves it.",
                        max_bbbv_per_second)};
  }
  return {score};
}

}  // namespace sapper::server
