#pragma once

#include "sapper/generator/no_guess.hpp"
#include "server/rooms/events.hpp"

namespace sapper::server {

/// The board of a round, with the strong player's game on it if it races. A huge one may take seconds.
Result<events::Dealt> deal_round(const RoomSettings& settings, int round, std::uint64_t seed,
                                 const Progress& progress = {});

}  // namespace sapper::server
