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
  /// How many rooms this counts as in the server's limits.
  int weight() const { return 1 + board.size.area() / 10'000; }
};

void shape_of(auto& field, Of<RoomSettings> auto& settings) {
  field("kind", settings.kind);
  field("level", preset_name(settings.spec()));
  field("board", to_string(settings.board));
  field("mode", settings.mode);
  field("rounds", settings.rounds);
  field("mine", settings.mine);
  field("penalty_seconds", settings.penalty_seconds);
  field("round_seconds", settings.round_seconds);
  field("rival_pace", settings.rival_pace);
  field("lives", settings.lives);
}

/// What is left out keeps its default.
void read_fields(Fields& fields, RoomSettings& settings);

}  // namespace sapper::server
