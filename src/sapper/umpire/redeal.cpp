#include "sapper/umpire/redeal.hpp"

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

    int left = mines_on_frontier(before.back());
    lay_off_frontier(counter_.interior().mines_left - left);
    for (int part = parts - 1; part >= 0; --part) {
      const counting::Range own = counter_.mines_in(part);
      Lottery<int> share(random_);
      for (int mines = own.low; mines < own.low + own.length; ++mines) {
        share.enter(mines, ways(own, mines) * ways(before[part], left - mines));
      }
      lay_part(counter_.sweep(part), share.winner());
      left -= share.winner();
    }
    return Layout(std::move(mines_));
  }

 private:
  counting::Scaled ways(counting::Range range, int mines) const {
    if (mines < range.low || mines >= range.low + range.length) return {};
    return weights_.inside(range)[mines - range.low];
  }

  int mines_on_frontier(counting::Range frontier) {
    weights_.fill_interior(frontier, counter_.interior());
    Lottery<int> mines(random_);
    for (int k = 0; k < frontier.length; ++k) {
      mines.enter(frontier.low + k, weights_.inside(frontier)[k] * weights_.outside(frontier)[k]);
    }
    return mines.winner();
  }

  /// The cells that are settled, and those that touch no number.
  void lay_off_frontier(int interior_mines) {
    int cells = counter_.interior().cells;
    for (counting::Spot spot = 0; spot < knowledge_.spot_count(); ++spot) {
      if (knowledge_[spot] == counting::Fact::mine) mines_.add(knowledge_.cell(spot));
      if (knowledge_[spot] == counting::Fact::unknown &&
          counter_.frontier().group_of(spot) == counting::Frontier::none) {
        perhaps_lay(spot, interior_mines, cells);
      }
    }
  }

  void lay_part(const counting::Sweep& sweep, int mines) {
    const counting::SweepGraph& graph = counter_.graph();
    for (int index = sweep.first_layer, node = sweep.first_node; index < sweep.end_layer; ++index) {
      const counting::Group& group = counter_.frontier().groups()[graph.layer(index).group];
      Lottery<counting::SweepGraph::Edge> edges(random_);
      for (const counting::SweepGraph::Edge edge : graph.edges_from(node)) {
        edges.enter(edge, ways(graph.rest(edge.target), mines - edge.mines) *
                              counting::choose[group.size][edge.mines]);
      }
      node = edges.winner().target;
      int in_group = edges.winner().mines;
      mines -= in_group;
      int cells = group.size;
      counting::for_each_bit(group.cells, [&](int direction) {
        perhaps_lay(knowledge_.neighbour(group.anchor, direction), in_group, cells);
      });
    }
  }

  /// Decides the next of `cells` cells that are to share `mines` mines, and counts both down.
  void perhaps_lay(counting::Spot spot, int& mines, int& cells) {
    if (random_.below(cells--) >= mines) return;
    mines_.add(knowledge_.cell(spot));
    --mines;
  }

  const counting::Knowledge& knowledge_;
  const counting::Counter& counter_;
  Random& random_;
  counting::Weights<counting::Scaled> weights_;
  BitGrid mines_;
};

}  // namespace

Layout redeal(const counting::Knowledge& knowledge, const counting::Counter& counter, Random& random) {
  return Redeal(knowledge, counter, random).run();
}

}  // namespace sapper::umpire
