#include "cli/drawing.hpp"

#include <array>

#include "cli/terminal.hpp"
#include "sapper/formats/mine.hpp"

namespace sapper::cli {

std::string draw_number(int number) {
  constexpr std::array styles{"2", "94", "32", "91", "34", "31", "36", "1", "90"};
  return styled(std::to_string(number), styles[number]);
}

std::string draw_layout(const Layout& layout) {
  std::string text;
  for_each_cell(layout.size().bounds(), [&](Cell cell) {
    if (!text.empty()) text += cell.col == 0 ? '\n' : ' ';
    if (layout.is_mine(cell)) {
      text += styled("*", "1;7");
    } else {
      text += layout.number(cell) == 0 ? styled(".", "2") : draw_number(layout.number(cell));
    }
  });
  return text;
}

std::string describe_board(const Position& position) {
  std::string text = std::to_string(position.size.width) + "x" + std::to_string(position.size.height);
  if (!position.unknown.count) text += "/" + std::to_string(position.mines);
  return text + "\n" + unknowns_text(position);
}

std::string describe_unknowns(const Position& position) {
  const Unknowns& unknown = position.unknown;
  std::string text;
  if (!unknown.cut.empty()) text += "What is proven holds whatever lies beyond the cut sides. ";
  if (unknown.count)
    text += "The count of mines is not known, so nothing is proven from it; --mines gives it. ";
  if (!unknown.doubtful.empty()) text += "Nothing is proven from the doubtful cells, or of them. ";
  return text.empty() ? text : text + "Odds are estimates.\n";
}

}  // namespace sapper::cli
