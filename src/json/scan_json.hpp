#pragma once

#include "json/board_json.hpp"
#include "sapper/picture/scan.hpp"
#include "sapper/solver/usual_mines.hpp"

namespace sapper {

void shape_of(auto& field, Of<Scan> auto& scan) {
  field("width", scan.position.size.width);
  field("height", scan.position.size.height);
  field("rows", [&] { return scan.rows(); });
  const Unknowns& unknown = scan.position.unknown;
  field.or_null("mines", only_if(!unknown.count, scan.position.mines));
  field.or_null("usual_mines", unknown.cut.empty() ? usual_mines(scan.position.size) : std::nullopt);
  field("cut", unknown.cut);
  field("cropped", !unknown.cut.empty());
  field("doubtful", unknown.doubtful);
  field("surely_open", unknown.surely_open);
  field("lost", scan.lost);
  field("pixels", scan.pixels);
  field("looks", scan.looks);
}

}  // namespace sapper
