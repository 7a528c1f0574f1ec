#pragma once

#include "sapper/board/bit_grid.hpp"
#include "sapper/board/random.hpp"
#include "sapper/solver/counter.hpp"
#include "sapper/umpire/lottery.hpp"

namespace sapper::umpire {

/// The steps of dealing mines by a count, each choice weighed by the layouts that it leaves.
struct CountedDraw {
  const counting::Knowledge& knowledge;
  const counting::Counter& counter;
  /// It has counted the paths of each part that is laid.
  const counting::Weights<counting::Scaled>& weights;
  Random& random;

  counting::Scaled ways(counting::Range range, int mines) const {
    if (mines < range.low || mines >= range.low + range.length) return {};
    return weights.inside(range)[mines - range.low];
  }

  /// How many mines a region holds. Its `outside` must be filled.
  int draw_count(counting::Range range) const {
    Lottery<int> mines(random);
    for (int k = 0; k < range.length; ++k) {
      mines.enter(range.low + k, weights.inside(range)[k] * weights.outside(range)[k]);
    }
    return mines.winner();
  }

  /// Decides each cell of a part, so that it holds `mines` mines.
  void lay_part(int part, int mines, BitGrid& grid) const {
    const counting::SweepGraph& graph = counter.graph();
    const counting::Sweep& sweep = counter.sweep(part);
    for (int index = sweep.first_layer, node = sweep.first_node; index < sweep.end_layer; ++index) {
      const counting::Group& group = counter.frontier().groups()[graph.layer(index).group];
      Lottery<counting::SweepGraph::Edge> edges(random);
      for (const counting::SweepGraph::Edge edge : graph.edges_from(node)) {
        edges.enter(edge, ways(graph.rest(edge.target), mines - edge.mines) *
                              counting::choose[group.size][edge.mines]);
      }
      node = edges.winner().target;
      int in_group = edges.winner().mines;
      mines -= in_group;
      int cells = group.size;
      counting::for_each_bit(group.cells, [&](int direction) {
        lay_cell(knowledge.neighbour(group.anchor, direction), in_group, cells, grid);
      });
    }
  }

  /// Decides the next of `cells` cells that are to share `mines` mines, and counts both down.
  void lay_cell(counting::Spot spot, int& mines, int& cells, BitGrid& grid) const {
    if (random.below(cells--) < mines) {
      grid.add(knowledge.cell(spot));
      --mines;
    } else {
      grid.remove(knowledge.cell(spot));
    }
  }
};

}  // namespace sapper::umpire
