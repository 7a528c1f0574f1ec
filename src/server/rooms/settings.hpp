#pragma once

#include <array>

#include "json/shape.hpp"
#include "sapper/game/spec.hpp"
#include "server/ranking/rules.hpp"

namespace sapper::server {

enum class RoomKind { race, together };

constexpr auto names_of(RoomKind /*tag*/) { return std::array{"race", "together"}; }

/// What a mine costs in a race.
enum class MineCost { penalty, round };

constexpr auto names_of(MineCost /*tag*/) { return std::array{"penalty", "round"}; }

/// What the host chooses. docs/rooms.md has the ranges.
struct RoomSettings {
  RoomKind kind = RoomKind::race;
  Board board = board_of(Level::beginner);
  Mode mode = Mode::no_guess;
  int rounds = 1;
  MineCost mine = MineCost::penalty;
  int penalty_seconds = 10;
  int round_seconds = 600;
  /// The strong player's clicks a minute; at 0 it does not race.
  int rival_pace = 0;
  /// Together; 0 is no limit.
  int lives = 3;

  bool racing() const { return kind == RoomKind::race; }
  GameSpec spec() const { return {board, {.start = Start::opening}, mode == Mode::no_guess}; }
  /// Of one board; 0 is no limit.
  int board_lives() const { return !racing() ? lives : mine == MineCost::round ? 1 : 0; }
  /// How many rooms this counts as in the server's limits.
  int weight() const { return 1 + board.size.area() / 10'000; }
};

/// All but the board, which is read in two ways.
void shape_of_rules(auto& field, Of<RoomSettings> auto& settings) {
  const auto count = [&](std::string_view key, auto& value, int min, int max) {
    field.or_default(key, value);
    field.limit(key, value, min, max);
  };
  field.or_default("kind", settings.kind);
  field.or_default("mode", settings.mode);
  field.or_default("mine", settings.mine);
  count("rounds", settings.rounds, 1, 20);
  count("penalty_seconds", settings.penalty_seconds, 1, 600);
  count("round_seconds", settings.round_seconds, 1, 3600);
  count("rival_pace", settings.rival_pace, 0, 600);
  count("lives", settings.lives, 0, 10'000);
}

void shape_of(auto& field, Of<RoomSettings> auto& settings) {
  field("level", preset_name(settings.spec()));
  field.or_default("board", to_string(settings.board));
  shape_of_rules(field, settings);
}

/// What is left out keeps its default, and what is no setting is refused.
void read_fields(Fields& fields, RoomSettings& settings);

}  // namespace sapper::server
