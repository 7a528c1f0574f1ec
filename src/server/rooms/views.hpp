#pragma once

#include <string>
#include <vector>

#include "server/rooms/room.hpp"

// A room as anyone who has its code may see it: never a token, nor a board.

namespace sapper::server {

/// For the socket: the stage, the settings, and this match's results and standings.
Json room_view(const Room& room);
Json member_view(const Roster& roster, int seat);

/// For `GET rooms/{code}`.
Json room_summary(const Room& room);

/// A line for each player in each round, with a byte order mark, by which spreadsheets know UTF-8.
std::string results_csv(const std::vector<RoundResult>& results, const std::vector<Member>& members);

}  // namespace sapper::server
