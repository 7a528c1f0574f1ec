#include "cli/referee/match.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <list>
#include <mutex>

#include "cli/files.hpp"
#include "cli/in_order.hpp"
#include "cli/runs/interruption.hpp"
#include "cli/terminal.hpp"
#include "json/replay_file.hpp"
#include "sapper/game/session.hpp"
#include "sapper/generator/dealer.hpp"
#include "sapper/umpire/umpire.hpp"

namespace sapper::cli {
namespace {

/// A replay's clock runs at a pace that can be watched, whatever the bot's own.
constexpr std::int64_t ms_per_move = 150;
constexpr int reported_forfeits_of_a_kind = 3;

struct RefereedGame {
  bool won = false;
  std::optional<Forfeit> forfeit;
  /// A `.sapper` file, if replays are wanted.
  std::string replay;
  std::optional<Review> review;
};

/// At the least depth, since the errors of many games average out.
Review graded_review(const Replay& replay) {
  Review review = review_game(replay);
  grade_guesses(review, replay, 0);
  return review;
}

Result<RefereedGame> referee_game(Bot& bot, const MatchSettings& settings, std::uint64_t seed) {
  const GameSpec& spec = settings.spec;
  Replay blank{spec.board, spec.rules};
  blank.player.bytes = bot.command();
  blank.program = "Sapper referee";
  // A bot's game is no one's record.
  blank.aids.hint = true;
  Session session(std::move(blank));
  session.set_umpire(umpire_event);
  const Game& game = session.playback().game();

  auto cells = settings.first ? std::vector{*settings.first} : bot.ask(game.position());
  // Even a game that is forfeited at once has a board to show.
  const Cell first = cells ? cells->front() : Cell{0, 0};
  auto layout = deal(spec, seed, first);
  if (!layout && !settings.first) {
    cells = std::unexpected(
        Forfeit{Offence::nonsense, "No board can begin at its first cell. " + layout.error().message});
    layout = deal(spec, seed, {0, 0});
  }
  if (!layout) return std::unexpected(layout.error());
  if (auto laid =
          session.set_layout(std::move(layout->layout), spec.origin(seed, cells ? first : Cell{0, 0}), 0);
      !laid) {
    return std::unexpected(laid.error());
  }

  for (std::int64_t time_ms = 0; cells; cells = bot.ask(game.position())) {
    for (const Cell cell : *cells) {
      if (!game.can_open(cell)) continue;
      session.act(Action::dig, cell, std::exchange(time_ms, time_ms + ms_per_move));
      session.work();
    }
    if (game.over()) break;
  }
  return RefereedGame{game.phase() == Phase::won, cells ? std::nullopt : std::optional(cells.error()),
                      settings.replays ? write_replay_file(session.replay()) : "",
                      settings.review ? std::optional(graded_review(session.replay())) : std::nullopt};
}

class Match {
 public:
  explicit Match(const MatchSettings& settings) : settings_(settings) {
    for (const std::string& command : settings.commands) result_.scores.push_back({command});
  }

  MatchResult play() {
    constexpr int games_per_batch = 32;
    map_in_order(
        settings_.games, settings_.threads, std::int64_t{settings_.threads} * games_per_batch,
        [&](std::int64_t item) { return play_seed(settings_.seed + item); },
        [&](const SeedGames& played) { return score(played); });
    bar_.clear();
    return std::move(result_);
  }

 private:
  /// One process of each bot. A thread borrows a set for each seed.
  using Bots = std::list<Bot>;
  /// Each bot's game on one seed.
  struct SeedGames {
    std::uint64_t seed = 0;
    std::vector<Result<RefereedGame>> games;
  };

  SeedGames play_seed(std::uint64_t seed) {
    SeedGames played{seed};
    if (interrupted()) return played;
    Bots bots = borrow_bots();
    for (Bot& bot : bots) played.games.push_back(referee_game(bot, settings_, seed));
    // A game that was cut short is not the bot's fault.
    if (interrupted()) played.games.clear();
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(bots));
    bar_.update(++seeds_played_, settings_.games);
    return played;
  }

  Bots borrow_bots() {
    const std::scoped_lock lock(mutex_);
    Bots bots;
    if (idle_.empty()) {
      for (const std::string& command : settings_.commands) bots.emplace_back(command, settings_.terms);
    } else {
      bots = std::move(idle_.back());
      idle_.pop_back();
    }
    return bots;
  }

  /// False ends the match.
  bool score(const SeedGames& played) {
    for (std::size_t bot = 0; bot < played.games.size(); ++bot) {
      const auto& game = played.games[bot];
      const Result<void> kept =
          game ? keep_replay(bot, played.seed, game->replay) : std::unexpected(game.error());
      if (kept) continue;
      result_.refusal = kept.error();
      return false;
    }
    for (std::size_t bot = 0; bot < played.games.size(); ++bot) {
      const RefereedGame& game = *played.games[bot];
      const bool first_won = played.games.front()->won;
      BotScore& score = result_.scores[bot];
      ++score.games;
      score.wins += game.won ? 1 : 0;
      score.won_alone += game.won && !first_won ? 1 : 0;
      score.lost_alone += !game.won && first_won ? 1 : 0;
      if (game.review) score.reviews.add(*game.review);
      if (game.forfeit) note_forfeit(bot, played.seed, *game.forfeit);
    }
    return !played.games.empty();
  }

  Result<void> keep_replay(std::size_t bot, std::uint64_t seed, const std::string& replay) const {
    if (!settings_.replays) return {};
    const std::string path =
        (std::filesystem::path(*settings_.replays) / fmt::format("bot{}-seed{}.sapper", bot + 1, seed))
            .string();
    auto written = write_file(path, replay, settings_.replace_replays);
    if (!written) written.error().message.insert(0, path + ": ");
    return written;
  }

  void note_forfeit(std::size_t bot, std::uint64_t seed, const Forfeit& forfeit) {
    if (++result_.scores[bot].forfeits[static_cast<int>(forfeit.cause)] > reported_forfeits_of_a_kind) return;
    bar_.clear();
    report({"forfeit", forfeit.detail},
           fmt::format("bot {} forfeits seed {} ({})", bot + 1, seed, name_of(forfeit.cause)));
  }

  const MatchSettings& settings_;
  MatchResult result_;
  /// Guards the three below while games are played.
  std::mutex mutex_;
  std::list<Bots> idle_;
  std::int64_t seeds_played_ = 0;
  ProgressBar bar_{"Playing"};
};

}  // namespace

MatchResult play_match(const MatchSettings& settings) { return Match(settings).play(); }

}  // namespace sapper::cli
