#include "server/rooms/settings.hpp"

#include <fmt/core.h>

#include "sapper/game/presets.hpp"

namespace sapper::server {
namespace {

constexpr int min_room_side = 5;
constexpr int max_room_side = 1000;
constexpr int max_race_cells = 2500;
/// Denser boards may take long to deal without guesses, or leave no room for the first opening.
constexpr int cells_per_mine = 4;

Board read_room_board(Fields& fields, Board fallback) {
  if (fields.has("board")) return fields.take(parse_board(fields.text("board")));
  if (!fields.has("level")) return fallback;
  const auto* preset = std::ranges::find(presets, fields.text("level"), &Preset::name);
  if (preset != presets.end() && preset->rules == Rules{}) return preset->board;
  fields.expected("level", "one of " + listed_names<Level>() + ", huge-100, huge-1000");
  return fallback;
}

Result<void> check_room_board(const RoomSettings& settings) {
  const auto [size, mines] = settings.board;
  if (std::min(size.width, size.height) < min_room_side ||
      std::max(size.width, size.height) > max_room_side) {
    return refuse(
        "room-board-size",
        fmt::format("In a room, width and height must be from {} to {}.", min_room_side, max_room_side),
        {{"min", min_room_side}, {"max", max_room_side}});
  }
  if (settings.racing() && size.area() > max_race_cells) {
    return refuse("race-too-large", fmt::format("A race's board may have up to {} cells.", max_race_cells),
                  {{"max", max_race_cells}});
  }
  if (const int most = size.area() / cells_per_mine; mines < 1 || mines > most) {
    return refuse("room-mine-count", fmt::format("In a room, this board takes from 1 to {} mines.", most),
                  {{"max", most}});
  }
  return {};
}

}  // namespace

void read_fields(Fields& fields, RoomSettings& settings) {
  settings.kind = fields.name<RoomKind>("kind", settings.kind);
  settings.board = read_room_board(fields, settings.board);
  settings.mode = fields.name<Mode>("mode", settings.mode);
  settings.rounds = fields.integer_in("rounds", 1, 20, settings.rounds);
  settings.mine = fields.name<MineCost>("mine", settings.mine);
  settings.penalty_seconds = fields.integer_in("penalty_seconds", 1, 600, settings.penalty_seconds);
  settings.round_seconds = fields.integer_in("round_seconds", 1, 3600, settings.round_seconds);
  settings.rival_pace = fields.integer_in("rival_pace", 0, 600, settings.rival_pace);
  settings.lives = fields.integer_in("lives", 0, 10'000, settings.lives);
  if (!settings.racing()) {
    settings.rounds = 1;
    settings.rival_pace = 0;
  }
  if (auto fits = check_room_board(settings); !fits) fields.fail(std::move(fits.error()));
}

}  // namespace sapper::server
