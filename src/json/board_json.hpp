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

/// The count stands apart, as a `mines` that is missing or null.
void shape_of(auto& field, Of<Unknowns> auto& unknown) {
  field.unless_default("cut", unknown.cut);
  field.unless_default("doubtful", unknown.doubtful);
  field.unless_default("surely_open", unknown.surely_open);
}
/// Reads the unknowns and the cap of a position that has its size, and puts each list in order.
void read_conditions(Fields& fields, Position& position);

/// `{mines, rows}`, and the unknowns if there are any.
void to_json(Json& json, const Position& position);
Position read_position(Fields& fields);

/// `{width, height, mines, seed, first, layout, bbbv}`.
Json dealt_json(const Deal& request, const Layout& layout);

}  // namespace sapper
