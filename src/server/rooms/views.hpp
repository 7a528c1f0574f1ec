#pragma once

#include <string>
#include <vector>

#include "server/rooms/messages.hpp"

// A room as anyone who has its code may see it: never a token, nor a board.

namespace sapper::server {

RoomView room_view(const Room& room);
MemberView member_view(const Room& room, int seat);
RoomSummary summary_of(const Room& room);

/// A line for each player in each round.
std::string results_csv(const std::vector<RoundResult>& results, const std::vector<Member>& members);

}  // namespace sapper::server
