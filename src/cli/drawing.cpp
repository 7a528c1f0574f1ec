#include "cli/drawing.hpp"

#include <array>

#include "cli/terminal.hpp"

namespace sapper::cli {

std::string draw_number(int number) {
  constexpr std::array styles{"2", "94", "32", "91", "34", "31", "36", "1", "90"};
  return styled(number == 0 ? "." : std::to_string(number), styles[number]);
}

std::string draw_layout(const Layout& layout) {
  std::string text;
  for_each_cell(layout.size().bounds(), [&](Cell cell) {
    if (!text.empty()) text += cell.col == 0 ? '\n' : ' ';
    text += layout.is_mine(cell) ? styled("*", "1;7") : draw_number(layout.number(cell));
  });
  return text;
}

std::string describe_board(const Position& position) {
  if (position.cells_beyond == 0) return to_string(Board{position.size, position.mines});
  return std::to_string(position.size.width) + "x" + std::to_string(position.size.height);
}

}  // namespace sapper::cli
