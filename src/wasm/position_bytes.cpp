#include "wasm/position_bytes.hpp"

#include <algorithm>

#include "json/board_json.hpp"

namespace sapper::wasm {

Json send_position(const Position& position) {
  bytes_out({reinterpret_cast<const char*>(position.tiles.data()), position.tiles.size()});
  Json json = Board{position.size, position.mines};
  json["cells_beyond"] = position.cells_beyond;
  return json;
}

Position receive_position(Fields& fields) {
  constexpr int max_cells = Size::max_side * Size::max_side;
  Position position;
  position.size = {fields.integer_in("width", 1, Size::max_side),
                   fields.integer_in("height", 1, Size::max_side)};
  position.mines = fields.integer_in("mines", 0, max_cells);
  position.cells_beyond = fields.integer_in("cells_beyond", 0, max_cells, 0);
  for (const char byte : bytes_in()) position.tiles.push_back(static_cast<Tile>(byte));
  const auto belongs = [](Tile tile) { return tile <= Tile::flag || tile == Tile::muted; };
  if (std::ssize(position.tiles) != position.size.area() || !std::ranges::all_of(position.tiles, belongs)) {
    fields.expected("tiles", "one tile for each cell");
  }
  return position;
}

}  // namespace sapper::wasm
