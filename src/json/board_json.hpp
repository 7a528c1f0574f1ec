#pragma once

#include "json/fields.hpp"
#include "sapper/board/deal.hpp"
#include "sapper/board/position.hpp"

namespace sapper {

/// `{width, height, mines}`.
void to_json(Json& json, const Board& board);
Board read_board(Fields& fields);

/// `{mines, rows}`.
void to_json(Json& json, const Position& position);
Position read_position(Fields& fields);

/// `{width, height, mines, seed, first, layout, bbbv}`.
Json dealt_json(const Deal& request, const Layout& layout);

}  // namespace sapper
