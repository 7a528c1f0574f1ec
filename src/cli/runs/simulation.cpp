#include "cli/runs/simulation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/files.hpp"
#include "cli/runs/interval.hpp"
#include "json/board_json.hpp"

namespace sapper::cli {

void shape_of(auto& field, Of<SimulationSettings> auto& settings) {
  field.merge(settings.board);
  field("start", settings.start);
  field("first", settings.first);
  field("effort", settings.effort);
  field("guess_rule", settings.guess_rule);
  field("program", settings.program);
}

void shape_of(auto& field, Of<Tally> auto& tally) {
  const auto count = [&](std::string_view key, auto& value, std::int64_t most) {
    field(key, value);
    field.limit(key, value, 0, most);
  };
  constexpr std::int64_t max_guesses = Simulation::max_games * 1'000'000;
  count("games", tally.games, Simulation::max_games);
  count("wins", tally.wins, tally.games);
  count("guesses", tally.guesses, max_guesses);
  count("rescues", tally.rescues, max_guesses);
  field("cpu_seconds", tally.cpu_seconds);
  field("slowest_game_ms", tally.slowest_game_ms);
}

void shape_of(auto& field, Of<SeedRun> auto& run) {
  field("seed", run.seed);
  field("games", run.games);
  field.limit("games", run.games, 0, Simulation::max_games);
}

void shape_of(auto& field, Of<Simulation> auto& simulation) {
  field.merge(simulation.settings);
  field("runs", simulation.runs);
  field.merge(simulation.tally);
  field("games_wanted", simulation.games_wanted);
  field.limit("games_wanted", simulation.games_wanted, 1, Simulation::max_games);
}

namespace {

constexpr std::string_view simulation_format = "sapper-simulation";
constexpr int simulation_version = 1;
constexpr std::size_t max_simulation_bytes = 4 << 20;

/// Seeds wrap around, and so does this difference.
bool begins_within(const SeedRun& run, const SeedRun& other) {
  return run.games > 0 && run.seed.value - other.seed.value < static_cast<std::uint64_t>(other.games);
}

}  // namespace

void Tally::add(const Tally& other) {
  games += other.games;
  wins += other.wins;
  guesses += other.guesses;
  rescues += other.rescues;
  cpu_seconds += other.cpu_seconds;
  slowest_game_ms = std::max(slowest_game_ms, other.slowest_game_ms);
}

std::string Simulation::json() const {
  Json json = json_of(*this);
  json["format"] = simulation_format;
  json["version"] = simulation_version;
  json["seed"] = json_of(runs.front().seed);
  win_rate(tally.wins, tally.games).write_to(json, "rate");
  return to_text(json);
}

std::string Simulation::text() const {
  const auto games = static_cast<double>(tally.games);
  const auto a_game = [&](std::int64_t count) { return static_cast<double>(count) / std::max(games, 1.); };
  const GuessRule rule = settings.guess_rule;
  return fmt::format(
      "{}, {} start at {},{}, {} effort{}, {}\n"
      "Won {} of {} games: {}, with {:.2f} guesses a game{}\n"
      "{:.0f} games a CPU-second; the slowest took {:.1f} ms",
      to_string(settings.board), name_of(settings.start), settings.first.col, settings.first.row,
      name_of(settings.effort), rule == GuessRule::classic ? "" : fmt::format(", {} guesses", name_of(rule)),
      runs.size() == 1 ? fmt::format("seed {}", runs[0].seed.value) : fmt::format("{} runs", runs.size()),
      tally.wins, tally.games, win_rate(tally.wins, tally.games).text(), a_game(tally.guesses),
      forgives(rule) ? fmt::format(", of which the rule saved {:.2f}", a_game(tally.rescues)) : "",
      games / std::max(tally.cpu_seconds, 1e-9), tally.slowest_game_ms);
}

Result<void> Simulation::merge(const Simulation& other) {
  if (auto same = check_same(other.settings, settings); !same) return same;
  for (const SeedRun& added : other.runs) {
    for (const SeedRun& run : runs) {
      if (!begins_within(added, run) && !begins_within(run, added)) continue;
      return refuse(
          "seeds-overlap",
          fmt::format("Its {} games from seed {} overlap the {} from seed {}, and would count twice.",
                      added.games, added.seed.value, run.games, run.seed.value));
    }
  }
  if (games_wanted + other.games_wanted > max_games) {
    return refuse("too-many-games", fmt::format("At most {} games can be merged.", max_games));
  }
  runs.insert(runs.end(), other.runs.begin(), other.runs.end());
  tally.add(other.tally);
  games_wanted += other.games_wanted;
  return {};
}

Result<Simulation> read_simulation(const std::string& path) {
  const auto text = read_file(path, max_simulation_bytes);
  if (!text) return std::unexpected(text.error());
  const auto json = parse_json(*text);
  if (!json || !json->is_object() || json->value("format", Json()) != simulation_format) {
    return refuse("not-a-simulation", "This is not what simulate writes with --save or --json." +
                                          (json ? "" : " " + json.error().message));
  }
  Fields fields(*json);
  if (const std::int64_t version = fields.integer("version"); version > simulation_version) {
    return refuse("newer-simulation",
                  fmt::format("This file is of version {}; it needs a newer Sapper.", version));
  }
  Simulation simulation;
  read_fields(fields, simulation);
  if (auto read = fields.status(); !read) return std::unexpected(read.error());
  std::int64_t games = 0;
  for (const SeedRun& run : simulation.runs) games += run.games;
  if (simulation.runs.empty() || games != simulation.tally.games) {
    fields.expected("runs", "a list of runs that add up to the games");
  }
  return fields.result(std::move(simulation));
}

Result<void> check_same(const SimulationSettings& found, const SimulationSettings& wanted) {
  const Json ours = json_of(wanted);
  const Json theirs = json_of(found);
  for (const auto& [key, value] : theirs.items()) {
    if (value == ours[key]) continue;
    return refuse("other-settings", fmt::format("Its games were played with {} {}, not {}.", key,
                                                to_text(value), to_text(ours[key])));
  }
  return {};
}

}  // namespace sapper::cli
