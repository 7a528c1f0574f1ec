#include "server/rooms/views.hpp"

#include <algorithm>
#include <map>

#include "json/csv.hpp"

namespace sapper::server {
namespace {

struct Tally {
  int seat = 0;
  int points = 0;
  /// Of equal points, more boards cleared come first, and then less time on those.
  int cleared = 0;
  std::int64_t time_ms = 0;
  int place = 0;

  auto merit() const { return std::tuple(-points, -cleared, time_ms); }
};
SAPPER_SHAPE(Tally, seat, points, cleared, time_ms, place)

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
  std::ranges::sort(standings, {}, [](const Tally& tally) { return std::pair(tally.merit(), tally.seat); });
  for (int i = 0; i < std::ssize(standings); ++i) {
    const bool tied = i > 0 && standings[i].merit() == standings[i - 1].merit();
    standings[i].place = tied ? standings[i - 1].place : i + 1;
  }
  return standings;
}

}  // namespace

Json room_view(const Room& room) {
  std::vector<RoundResult> results = room.results();
  std::erase_if(results, [&](const RoundResult& result) { return result.match != room.match(); });
  Json json = {
      {"stage", room.stage()}, {"locked", room.roster().locked}, {"next_round", room.rounds_dealt() + 1}};
  json["settings"] = json_of(room.settings());
  json["results"] = json_of(results);
  json["standings"] = room.settings().racing() ? json_of(standings_after(results)) : Json::array();
  if (const std::optional<Round>& round = room.round()) {
    json["round"] = {{"number", round->number()}, {"starts_ms", round->starts_ms()}};
    if (round->begun()) json["round"]["cells"] = round->cells();
  }
  return json;
}

Json member_view(const Roster& roster, int seat) {
  const Member& member = roster.members[seat];
  if (member.removed) return {{"seat", seat}, {"removed", true}};
  return {{"seat", seat},          {"name", member.name}, {"host", member.host},
          {"rival", member.rival}, {"away", member.away}, {"playing", member.playing}};
}

Json room_summary(const Room& room) {
  const Roster& roster = room.roster();
  Json json = json_of(room.settings());
  json["state"] = room.stage() == Stage::countdown ? Stage::playing : room.stage();
  json["locked"] = roster.locked;
  json["players"] = Json::array();
  for (int seat = 0; seat < std::ssize(roster.members); ++seat) {
    if (!roster.members[seat].removed) json["players"].push_back(member_view(roster, seat));
  }
  return json;
}

std::string results_csv(const std::vector<RoundResult>& results, const std::vector<Member>& members) {
  std::string text =
      "\uFEFFmatch,round,kind,board,name,outcome,place,points,seconds,cleared,of,mistakes,flags\r\n";
  for (const RoundResult& result : results) {
    std::vector<Part> parts = result.parts;
    std::ranges::sort(parts, {},
                      [](const Part& part) { return std::tuple(part.place, -part.cleared, part.seat); });
    for (const Part& part : parts) {
      const double seconds = static_cast<double>(part.time_ms.value_or(0)) / 1000;
      text += csv_record(
          Json::array({result.match, result.round, result.kind, result.board, members[part.seat].name,
                       part.fate, json_of(part.place), json_of(part.points), seconds, part.cleared,
                       result.cells, part.mistakes, json_of(part.flags)}));
      text += "\r\n";
    }
  }
  return text;
}

}  // namespace sapper::server
