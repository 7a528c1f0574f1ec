#pragma once

#include "sapper/board/position.hpp"
#include "wasm/bridge.hpp"

// A position crosses the bridge as {width, height, mines, cells_beyond} and one byte a tile.

namespace sapper::wasm {

Json send_position(const Position& position);
Position receive_position(Fields& fields);

}  // namespace sapper::wasm
