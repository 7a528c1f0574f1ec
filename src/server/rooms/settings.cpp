#include "server/rooms/settings.hpp"

#include <fmt/format.h>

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

/// A slip in a name would otherwise give another game than was asked for.
void check_setting_names(Fields& fields) {
  constexpr std::size_t longest_quoted = 40;
  const Json known = json_of(RoomSettings{});
  for (const std::string& key : fields.keys()) {
    if (known.contains(key)) continue;
    return fields.fail({"bad-field", fmt::format("A room has no setting {}; it has {}.",
                                                 to_text(key.substr(0, longest_quoted)),
                                                 fmt::join(Fields(known).keys(), ", "))});
  }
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
  check_setting_names(fields);
  FieldReader reader(fields);
  shape_of_rules(reader, settings);
  settings.board = read_room_board(fields, settings.board);
  if (!settings.racing()) {
    settings.rounds = 1;
    settings.rival_pace = 0;
  }
  if (auto fits = check_room_board(settings); !fits) fields.fail(std::move(fits.error()));
}

}  // namespace sapper::server
