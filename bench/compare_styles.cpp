// Gives each style's lead over the first, with a 95 % interval and by phase.
// Usage: compare_styles BOARD START GAMES ROLLOUTS STYLE...
// A style is an effort with changes: strong,candidates=6. Seeds run from 2^41 up, so tuning never meets the
// boards of a reported rate.

#include <cstdio>

#include "strategy/comparison.hpp"
#include "strategy/style_text.hpp"

namespace {

using namespace sapper;
using namespace sapper::bench;

void compare(const std::vector<std::string>& arguments) {
  constexpr std::uint64_t first_seed = std::uint64_t{1} << 41;
  const Board board = parse_board(arguments.at(0)).value();
  const Start start = from_name<Start>(arguments.at(1)).value();
  const int games = std::stoi(arguments.at(2));
  Comparison comparison(board, first_seed, std::stoi(arguments.at(3)));
  for (std::size_t i = 4; i < std::max<std::size_t>(arguments.size(), 5); ++i) {
    comparison.contestants.push_back({arguments.at(i), Adviser(parse_style(arguments.at(i), board))});
  }
  for (int game = 0; game < games; ++game) {
    const Deal request{board, start, strategy::first_cell(board, start), first_seed + game};
    comparison.play(deal(request).value(), request.first, request.seed);
  }
  comparison.print();
}

}  // namespace

int main(int argc, char** argv) {
  try {
    compare({argv + 1, argv + argc});
  } catch (const std::exception&) {
    std::fputs("Usage: compare_styles 30x16/99 safe 20000 10 strong strong,candidates=6\n", stderr);
    return 2;
  }
}
