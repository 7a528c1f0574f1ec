// How far no-guess boards of 30x16 that are repaired, or have stalls, are from random ones, and from uniform
// no-guess ones. Usage: repair_bias [BOARDS]

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>

#include "sapper/board/bbbv.hpp"
#include "sapper/generator/repair.hpp"
#include "sapper/generator/stalls.hpp"

namespace {

using namespace sapper;

constexpr Size size{30, 16};

void print_row(const char* kind, int mines, int boards, const std::function<Layout(const Deal&)>& make) {
  double total_bbbv = 0;
  double beside_mines = 0;
  std::vector<double> rows(size.height);
  std::vector<double> columns(size.width);
  for (int seed = 0; seed < boards; ++seed) {
    const Deal request{{size, mines}, Start::opening, size.centre(), static_cast<std::uint64_t>(seed)};
    const Layout layout = make(request);
    total_bbbv += bbbv(layout);
    layout.mines().for_each([&](Cell cell) {
      beside_mines += layout.number(cell);
      rows[cell.row] += 100. / boards / size.width;
      columns[cell.col] += 100. / boards / size.height;
    });
  }
  std::printf("%d mines, %s: 3BV %.1f, mines next to a mine %.2f\n", mines, kind, total_bbbv / boards,
              beside_mines / boards / mines);
  for (const auto* lines : {&rows, &columns}) {
    std::printf("  %% mined by %s:", lines == &rows ? "row" : "column");
    for (const double percent : *lines) std::printf(" %.1f", percent);
    std::printf("\n");
  }
}

Layout repaired(const Deal& request) {
  const Progress unwatched;
  generator::Meter meter(unwatched);
  meter.allow(std::int64_t{1} << 40);
  Random random(request.seed);
  return generator::deal_and_repair(request, std::nullopt, random, meter).value().layout;
}

}  // namespace

int main(int argc, char** argv) {
  const int boards = argc > 1 ? std::atoi(argv[1]) : 10'000;
  for (const int mines : {99, 130, 170}) {
    print_row("random", mines, boards, [](const Deal& request) { return deal(request).value(); });
    if (mines == 99) {
      print_row("uniform", mines, boards,
                [](const Deal& request) { return deal_no_guess(request).value().layout; });
    }
    print_row("repaired", mines, boards, repaired);
    if (mines == 99) {
      // These take a thousand times as long.
      print_row("10 stalls", mines, std::max(1, boards / 10),
                [](const Deal& request) { return deal_with_stalls(request, 10).value().board.layout; });
    }
  }
}
