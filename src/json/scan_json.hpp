#pragma once

#include "json/board_json.hpp"
#include "sapper/picture/scan.hpp"
#include "sapper/solver/usual_mines.hpp"

namespace sapper {

void shape_of(auto& field, Of<Scan> auto& scan) {
  field("width", scan.position.size.width);
  field("height", scan.position.size.height);
  field("rows", [&] { return scan.rows(); });
  field.or_null("mines", only_if(scan.counted, scan.position.mines));
  field.or_null("usual_mines", scan.cropped ? std::nullopt : usual_mines(scan.position.size));
  field("doubtful", scan.doubtful);
  field("cropped", scan.cropped);
  field("pixels", scan.pixels);
  field("looks", scan.looks);
}

}  // namespace sapper
