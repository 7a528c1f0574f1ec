#pragma once

#include "json/board_json.hpp"
#include "sapper/match/board.hpp"

namespace sapper {

SAPPER_SHAPE(MatchMove, number, deed, cell)

void shape_of(auto& field, Of<SeatedMove> auto& seated) {
  field("seat", seated.seat);
  field.merge(seated.move);
}

SAPPER_SHAPE(BoardImage, board, lives, mines, opened, marked, owners, exploded)

}  // namespace sapper
