// What boards with stalls cost, and where and of what kind their stalls are.
// Usage: stalls_bench WxH/M BOARDS STALLS...

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
#include <set>

#include "sapper/game/game.hpp"
#include "sapper/generator/stalls.hpp"
#include "sapper/solver/hint.hpp"
#include "support/stalls.hpp"

namespace {

using namespace sapper;

struct Stall {
  /// Of the safe cells.
  double share_open = 0;
  /// The hardest step of its easiest proof.
  ProofStep step;
};

std::vector<Stall> stalls_in(const Layout& layout, Cell first) {
  std::vector<Stall> stalls;
  Game game(layout);
  game.open(first);
  test::play_through_stalls(game, [&] {
    const auto hardness = [](const ProofStep& step) { return std::pair(step.grade, step.clues.size()); };
    stalls.push_back({1. * game.opened_count() / layout.board().safe_cells(),
                      std::ranges::max(find_hint(game.position()).steps, {}, hardness)});
  });
  return stalls;
}

/// Proofs of the same sentences are the same trick, wherever they stand and however they are turned.
std::vector<Reason> trick_of(const ProofStep& step) {
  std::vector<Reason> reasons;
  reasons.reserve(step.lines.size());
  for (const ProofLine& line : step.lines) reasons.push_back(line.reason);
  return reasons;
}

void measure(Board board, int boards, int wanted) {
  std::vector<double> seconds;
  std::map<std::string, int> counts;
  int dealt = 0;
  int all_stalls = 0;
  std::size_t tricks = 0;
  for (int seed = 0; seed < boards; ++seed) {
    const Deal request{board, Start::opening, board.size.centre(), static_cast<std::uint64_t>(seed)};
    const std::clock_t start = std::clock();
    const auto hard = deal_with_stalls(request, wanted);
    seconds.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    if (!hard) continue;
    ++dealt;
    std::set<std::vector<Reason>> different;
    for (const auto& [share_open, step] : stalls_in(hard->board.layout, request.first)) {
      ++all_stalls;
      ++counts["in quarter " + std::to_string(1 + static_cast<int>(4 * share_open))];
      const std::size_t clues = step.clues.size();
      ++counts[step.grade == Grade::count ? "by the count"
               : clues < 6                ? "by " + std::to_string(clues) + " numbers"
                                          : "by 6 or more numbers"];
      different.insert(trick_of(step));
    }
    tricks += different.size();
  }
  std::ranges::sort(seconds);
  std::printf(
      "%d stalls: %d of %d dealt; CPU-seconds: median %.3f, slowest %.3f; %.1f stalls and %.1f tricks a "
      "board\n ",
      wanted, dealt, boards, seconds[seconds.size() / 2], seconds.back(), 1. * all_stalls / dealt,
      static_cast<double>(tricks) / dealt);
  for (const auto& [name, count] : counts)
    std::printf(" %s: %.0f %%;", name.c_str(), 100. * count / all_stalls);
  std::printf("\n");
}

}  // namespace

int main(int argc, char** argv) {
  const auto board = parse_board(argc > 3 ? argv[1] : "");
  if (!board || std::atoi(argv[2]) < 1) {
    std::fputs("Usage: stalls_bench WxH/M BOARDS STALLS...\n", stderr);
    return 2;
  }
  for (int i = 3; i < argc; ++i) measure(*board, std::atoi(argv[2]), std::atoi(argv[i]));
}
