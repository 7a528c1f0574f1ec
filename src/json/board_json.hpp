#pragma once

#include "json/shape.hpp"
#include "sapper/board/deal.hpp"
#include "sapper/board/position.hpp"

namespace sapper {

SAPPER_SHAPE(Rect, left, top, right, bottom)

void shape_of(auto& field, Of<Board> auto& board) {
  field("width", board.size.width);
  field("height", board.size.height);
  field("mines", board.mines);
}
Board read_board(Fields& fields);
inline void read_fields(Fields& fields, Board& board) { board = read_board(fields); }

/// `{mines, rows}`.
void to_json(Json& json, const Position& position);
Position read_position(Fields& fields);

/// `{width, height, mines, seed, first, layout, bbbv}`.
Json dealt_json(const Deal& request, const Layout& layout);

}  // namespace sapper
