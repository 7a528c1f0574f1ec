#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/referee/bot.hpp"
#include "sapper/analysis/review_totals.hpp"
#include "sapper/game/spec.hpp"

// Bots on the same seeds, for `sapper referee`.

namespace sapper::cli {

struct MatchSettings {
  GameSpec spec;
  /// Of the first game.
  std::uint64_t seed = 0;
  /// If it is set, the referee opens it. If not, the bot is asked.
  std::optional<Cell> first;
  std::int64_t games = 0;
  std::vector<std::string> commands;
  BotTerms terms;
  int threads = 1;
  /// The folder for a replay of each game.
  std::optional<std::string> replays;
  bool replace_replays = false;
  /// Whether each game is reviewed.
  bool review = false;
};

struct BotScore {
  std::string command;
  std::int64_t games = 0;
  std::int64_t wins = 0;
  /// By `Offence`.
  std::array<std::int64_t, names_of(Offence{}).size()> forfeits{};
  /// Against the first bot: the games that only this one won, and only that one.
  std::int64_t won_alone = 0;
  std::int64_t lost_alone = 0;
  ReviewTotals reviews;
};

struct MatchResult {
  /// All have played the same games.
  std::vector<BotScore> scores;
  /// What ended the match early, unless that was an interruption.
  std::optional<Error> refusal;
};

/// Shows progress, and reports the first few forfeits of each kind.
MatchResult play_match(const MatchSettings& settings);

void print_scores(const std::vector<BotScore>& scores, const MatchSettings& settings, bool as_json);

}  // namespace sapper::cli
