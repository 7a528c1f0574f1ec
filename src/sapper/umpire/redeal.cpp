#include "sapper/umpire/redeal.hpp"

#include "sapper/umpire/counted_draw.hpp"
#include "sapper/umpire/lottery.hpp"

// The count is walked backwards, and each choice is weighed by the layouts that it leaves: first how many
// mines the frontier holds, then each of its parts, then each group of a part, and last which cells.

namespace sapper::umpire {
namespace {

class Redeal {
 public:
  Redeal(const counting::Knowledge& knowledge, const counting::Counter& counter, Random& random)
      : knowledge_(knowledge), counter_(counter), random_(random), mines_(knowledge_.size()) {}

  Layout run() {
    const int parts = static_cast<int>(counter_.frontier().parts().size());
    weights_.reset(counter_.graph());
    // Entry i stands for all the parts before part i.
    std::vector<counting::Range> before{weights_.add_range(0, 1)};
    weights_.inside(before[0])[0] = 1;
    for (int part = 0; part < parts; ++part) {
      weights_.count_paths(counter_.graph(), counter_.sweep(part));
      before.push_back(weights_.join(before.back(), counter_.mines_in(part)));
    }

    weights_.fill_interior(before.back(), counter_.interior());
    int left = draw_.draw_count(before.back());
    lay_off_frontier(counter_.interior().mines_left - left);
    for (int part = parts - 1; part >= 0; --part) {
      const counting::Range own = counter_.mines_in(part);
      Lottery<int> share(random_);
      for (int mines = own.low; mines < own.low + own.length; ++mines) {
        share.enter(mines, draw_.ways(own, mines) * draw_.ways(before[part], left - mines));
      }
      draw_.lay_part(part, share.winner(), mines_);
      left -= share.winner();
    }
    return Layout(std::move(mines_));
  }

 private:
  /// The cells that are settled, and those that touch no number.
  void lay_off_frontier(int interior_mines) {
    int cells = counter_.interior().cells;
    for (counting::Spot spot = 0; spot < knowledge_.spot_count(); ++spot) {
      if (knowledge_[spot] == counting::Fact::mine) mines_.add(knowledge_.cell(spot));
      if (knowledge_[spot] == counting::Fact::unknown &&
          counter_.frontier().group_of(spot) == counting::Frontier::none) {
        draw_.lay_cell(spot, interior_mines, cells, mines_);
      }
    }
  }

  const counting::Knowledge& knowledge_;
  const counting::Counter& counter_;
  Random& random_;
  counting::Weights<counting::Scaled> weights_;
  CountedDraw draw_{knowledge_, counter_, weights_, random_};
  BitGrid mines_;
};

}  // namespace

Layout redeal(const counting::Knowledge& knowledge, const counting::Counter& counter, Random& random) {
  return Redeal(knowledge, counter, random).run();
}

}  // namespace sapper::umpire
