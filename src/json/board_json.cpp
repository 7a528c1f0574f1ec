#include "json/board_json.hpp"

#include "sapper/board/bbbv.hpp"

namespace sapper {

Board read_board(Fields& fields) {
  const std::int64_t width = fields.integer("width");
  const std::int64_t height = fields.integer("height");
  return fields.take(make_board(width, height, fields.integer("mines")));
}

void to_json(Json& json, const Position& position) {
  json = {{"mines", position.mines}, {"rows", position.rows()}};
}

Position read_position(Fields& fields) {
  const std::int64_t mines = fields.integer("mines");
  return fields.take(Position::from_rows(fields.lines("rows"), mines));
}

Json dealt_json(const Deal& request, const Layout& layout) {
  Json json = request.board;
  json["seed"] = std::to_string(request.seed);
  json["first"] = request.first;
  json["layout"] = layout.rows();
  json["bbbv"] = bbbv(layout);
  return json;
}

}  // namespace sapper
