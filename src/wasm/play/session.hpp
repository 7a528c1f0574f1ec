#pragma once

#include "sapper/game/session.hpp"

namespace sapper::wasm {

/// An instance of the play module holds one game. The page makes an instance for each, so a game's memory is
/// returned with it, and running out of memory cannot harm another game.
Session& session();
/// Frees the old game first.
void start_session(Replay replay);

}  // namespace sapper::wasm
