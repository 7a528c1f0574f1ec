#include "server/ranking/rules.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "sapper/board/bbbv.hpp"
#include "server/ranking/plausibility.hpp"

namespace sapper::server {
namespace {

/// How long after a restart the page's retries of a win are expected.
constexpr std::int64_t retry_window_ms = 120'000;

bool is_beginner(Level level) { return level == Level::beginner || level == Level::beginner8; }

/// The game may have ended when it says, while no server was there to see it. It may also not have.
bool ended_unseen(const Score& score, const Witness& witness) {
  return witness.absence_ms >= 0 && score.time_ms < witness.interval_ms &&
         score.time_ms <= witness.absence_ms + witness.tolerance_ms &&
         witness.interval_ms <= witness.absence_ms + retry_window_ms;
}

}  // namespace

int min_bbbv(Level level) {
  if (is_beginner(level)) return 2;
  return level == Level::intermediate ? 30 : 100;
}

void impose_ranked_rules(Replay& replay) {
  const Rules said = replay.rules;
  replay.rules = {.start = said.start,
                  .guesses = said.guesses,
                  .auto_flag = said.auto_flag,
                  .auto_chord = said.auto_chord};
  replay.stated_time_ms.reset();
}

Adjudication adjudicate(const Replay& replay, Level level, const std::optional<Witness>& witness) {
  const Conduct conduct = watch(replay);
  const Playback& end = conduct.end;
  const Score score{end.time_ms(), bbbv(*replay.layout), end.clicks().total(), end.flagless(), replay.device};
  if (end.game().phase() != Phase::won) return {score, Objection::not_won, "Only a win is ranked."};
  // The start and the dealing are the server's own doing, whatever the replay says of them.
  GameSpec played = ranked_spec(level, RankedMode::classic);
  played.rules.guesses = replay.rules.guesses;
  const std::optional<Obstacle> obstacle = obstacle_to_ranking(played, replay.aids);
  if (obstacle == Obstacle::known_board || obstacle == Obstacle::assisted) {
    return {score, Objection::assisted, "A game with a hint, an undo, a pause or a retry is not ranked."};
  }
  if (replay.rules.has_comforts()) {
    return {score, Objection::assisted,
            "A game in which flags or chords are made for the player is not ranked."};
  }
  if (obstacle || !replay.forgiven.empty()) {
    return {score, Objection::guess_rule, "Only a game in which every guess takes its chance is ranked."};
  }
  if (witness && conduct.first != witness->first) {
    return {score, Objection::wrong_start,
            fmt::format("The board was dealt for a first click at {},{}, but the game starts elsewhere.",
                        witness->first.col, witness->first.row)};
  }
  const Agreement agreement =
      witness ? compare_with_record(replay, witness->guesses, witness->tolerance_ms) : Agreement::whole;
  if (agreement == Agreement::other_guesses) {
    return {score, Objection::wrong_guesses,
            "The game's guesses are not those that the server was asked about, in their order."};
  }
  if (agreement == Agreement::other_times) {
    return {score, Objection::time_mismatch,
            fmt::format("A guess reached the server more than {} ms from its time in the game.",
                        witness->tolerance_ms)};
  }
  if (flagged_beyond_luck(conduct)) {
    return {
        score, Objection::flagged_early,
        fmt::format("{} of the {} flags placed before the first click are on mines, which is beyond luck.",
                    conduct.early_flags_on_mines, conduct.early_flags)};
  }
  const bool mistimed = witness && std::abs(score.time_ms - witness->interval_ms) > witness->tolerance_ms;
  if (mistimed && !ended_unseen(score, *witness)) {
    return {score, Objection::time_mismatch,
            fmt::format(
                "The game's time is {} ms, but the server's clock ran for {} ms; they may differ by {} ms.",
                score.time_ms, witness->interval_ms, witness->tolerance_ms)};
  }
  if (score.bbbv < min_bbbv(level)) {
    return {score, Objection::low_bbbv,
            fmt::format("The board's 3BV is {}; this level needs at least {}.", score.bbbv, min_bbbv(level))};
  }
  // The first click takes no time, and on a small board it can be half of the work.
  if (const auto feat = inhuman_feat(conduct, is_beginner(level) ? score.bbbv - 1 : score.bbbv)) {
    return {score, Objection::held, *feat + " is held until the operator approves it.", Hold::speed};
  }
  if (mistimed) {
    return {
        score, Objection::held,
        fmt::format("The server was down until {} ms after the deal, so it cannot confirm the game's time, "
                    "and holds it until the operator approves it.",
                    witness->absence_ms),
        Hold::outage};
  }
  return {score};
}

}  // namespace sapper::server
