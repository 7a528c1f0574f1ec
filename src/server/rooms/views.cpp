#include "server/rooms/views.hpp"

#include <algorithm>
#include <map>

#include "json/csv.hpp"

namespace sapper::server {
namespace {

auto tally_merit(const Tally& tally) { return std::tuple(-tally.points, -tally.cleared, tally.time_ms); }

std::vector<Tally> standings_after(const std::vector<RoundResult>& results) {
  std::map<int, Tally> by_seat;
  for (const RoundResult& result : results) {
    for (const Part& part : result.parts) {
      Tally& tally = by_seat.try_emplace(part.seat, Tally{part.seat}).first->second;
      tally.points += part.points.value_or(0);
      tally.cleared += part.fate == Fate::won ? 1 : 0;
      tally.time_ms += part.fate == Fate::won ? part.time_ms.value_or(0) : 0;
    }
  }
  std::vector<Tally> standings;
  standings.reserve(by_seat.size());
  for (const auto& [seat, tally] : by_seat) standings.push_back(tally);
  std::ranges::sort(standings, {},
                    [](const Tally& tally) { return std::pair(tally_merit(tally), tally.seat); });
  for (int i = 0; i < std::ssize(standings); ++i) {
    const bool tied = i > 0 && tally_merit(standings[i]) == tally_merit(standings[i - 1]);
    standings[i].place = tied ? standings[i - 1].place : i + 1;
  }
  return standings;
}

}  // namespace

RoomView room_view(const Room& room) {
  const auto is_of_match = [&](const RoundResult& result) { return result.match == room.match(); };
  RoomView view{room.stage(), room.roster().locked, room.settings(), room.rounds_dealt() + 1,
                static_cast<int>(std::ranges::count_if(room.results(), is_of_match))};
  if (const std::optional<Round>& round = room.round()) {
    view.round = {round->number(), round->starts_ms(), only_if(round->begun(), round->cells())};
  }
  if (room.under_way()) return view;
  std::vector<RoundResult>& results = view.results.emplace();
  std::ranges::copy_if(room.results(), std::back_inserter(results), is_of_match);
  view.standings = room.settings().racing() ? standings_after(results) : std::vector<Tally>();
  return view;
}

MemberView member_view(const Room& room, int seat) {
  const Member& member = room.roster().members[seat];
  return {
      .seat = seat,
      .name = member.removed && !member.has_played ? "" : member.name,
      .host = member.host,
      .rival = member.rival,
      .away = member.away,
      .playing = member.playing,
      .removed = member.removed,
      .left = member.left,
      .awaited_until_ms = only_if(member.away && room.settings().racing(), room.awaited_until_ms(member))};
}

RoomSummary summary_of(const Room& room) {
  const Roster& roster = room.roster();
  RoomSummary summary{room.settings(), room.under_way() ? Stage::playing : room.stage(), roster.locked};
  for (int seat = 0; seat < std::ssize(roster.members); ++seat) {
    const Member& member = roster.members[seat];
    if (!member.removed && !member.left) summary.players.push_back(member_view(room, seat));
  }
  return summary;
}

std::string results_csv(const std::vector<RoundResult>& results, const std::vector<Member>& members) {
  Json rows = Json::array();
  rows.push_back(Json::array({"match", "round", "kind", "board", "name", "outcome", "place", "points",
                              "seconds", "cleared", "of", "mistakes", "flags"}));
  for (const RoundResult& result : results) {
    std::vector<Part> parts = result.parts;
    std::ranges::sort(parts, {},
                      [](const Part& part) { return std::tuple(part.place, -part.cleared, part.seat); });
    for (const Part& part : parts) {
      const double seconds = static_cast<double>(part.time_ms.value_or(0)) / 1000;
      rows.push_back(
          Json::array({result.match, result.round, result.kind, result.board, members[part.seat].name,
                       part.fate, json_of(part.place), json_of(part.points), seconds, part.cleared,
                       result.cells, part.mistakes, json_of(part.flags)}));
    }
  }
  return csv_file(rows);
}

}  // namespace sapper::server
