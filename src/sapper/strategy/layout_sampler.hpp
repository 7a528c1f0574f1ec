#pragma once

#include <span>
#include <vector>

#include "sapper/board/bit_grid.hpp"
#include "sapper/board/random.hpp"
#include "sapper/strategy/look_ahead.hpp"
#include "sapper/umpire/counted_draw.hpp"
#include "sapper/umpire/redeal.hpp"

namespace sapper::strategy {

/// Draws layouts that agree with a situation, each as often as any other. Nothing may have been settled since
/// its count.
class LayoutSampler {
 public:
  LayoutSampler(const Situation& situation, Random& random)
      : knowledge_(situation.knowledge), counter_(situation.counter), random_(random) {}

  BitGrid draw() { return umpire::redeal(knowledge_, counter_, random_).mines(); }

  /// Turns a drawn layout into one in which `spot` is safe. Only the cell's own part and a few interior mines
  /// move, so that games which began on one layout keep sharing their luck. Returns the chance that the cell
  /// is safe, given the parts that stay. If that is 0, the layout is of no more use.
  double make_safe(counting::Spot spot, BitGrid& mines) {
    const counting::Frontier& frontier = counter_.frontier();
    const Cell cell = knowledge_.cell(spot);
    const int in_interior = knowledge_.mines_left() - mines_among(frontier.cells(), mines);
    const int group = frontier.group_of(spot);
    if (group == counting::Frontier::none) {
      const double safety = 1 - 1. * in_interior / counter_.interior().cells;
      if (safety > 0 && mines.has(cell)) {
        move_interior_mines(1, mines);
        mines.remove(cell);
      }
      return safety;
    }

    int part = 0;
    int first_cell = 0;
    while (frontier.parts()[part].end_group <= group) first_cell += frontier.parts()[part++].cells;
    const int in_part =
        mines_among(std::span(frontier.cells()).subspan(first_cell, frontier.parts()[part].cells), mines);
    const counting::Sweep& sweep = counter_.sweep(part);
    weights_.reset(counter_.graph());
    weights_.count_paths(counter_.graph(), sweep);
    weights_.fill_interior(counter_.mines_in(part), {counter_.interior().cells, in_part + in_interior});
    std::vector<double> risks(frontier.groups().size());
    weights_.find_risks(counter_.graph(), sweep, risks);
    if (risks[group] == 1) return 0;
    int count = in_part;
    const umpire::CountedDraw draw{knowledge_, counter_, weights_, random_};
    while (mines.has(cell)) {
      count = draw.draw_count(counter_.mines_in(part));
      draw.lay_part(part, count, mines);
    }
    move_interior_mines(in_part - count, mines);
    return 1 - risks[group];
  }

 private:
  int mines_among(std::span<const counting::Spot> spots, const BitGrid& mines) const {
    return static_cast<int>(
        std::ranges::count_if(spots, [&](counting::Spot spot) { return mines.has(knowledge_.cell(spot)); }));
  }

  /// Adds so many mines to the interior, or removes them if `change` is negative.
  void move_interior_mines(int change, BitGrid& mines) {
    while (change != 0) {
      const Cell cell = knowledge_.size().cell(random_.below(knowledge_.size().area()));
      const counting::Spot spot = knowledge_.spot(cell);
      const bool is_interior =
          knowledge_[spot] == counting::Fact::unknown && knowledge_.clues_around(spot) == 0;
      if (!is_interior || mines.has(cell) == (change > 0)) continue;
      change > 0 ? mines.add(cell) : mines.remove(cell);
      change += change > 0 ? -1 : 1;
    }
  }

  const counting::Knowledge& knowledge_;
  const counting::Counter& counter_;
  Random& random_;
  counting::Weights<counting::Scaled> weights_;
};

}  // namespace sapper::strategy
