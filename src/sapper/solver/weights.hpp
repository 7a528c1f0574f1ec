#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <vector>

#include "sapper/solver/scaled.hpp"
#include "sapper/solver/sweep.hpp"

namespace sapper::counting {

/// `choose[n][k]`, for the cells of one group.
inline constexpr auto choose = [] {
  std::array<std::array<double, 9>, 9> table{};
  for (int n = 0; n < 9; ++n) {
    table[n][0] = 1;
    for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

/// Weighs layouts in which some cells are mines against those in which they are safe.
template <class Number>
struct Tally {
  Number mined{};
  Number safe{};

  void add(Number layouts, int mines, int cells) {
    mined += layouts * static_cast<double>(mines);
    safe += layouts * static_cast<double>(cells - mines);
  }

  /// Exactly 0 or 1 only if there is no layout to the contrary, however little it would weigh.
  double risk() const {
    using Limits = std::numeric_limits<double>;
    if (mined == Number{}) return 0;
    if (safe == Number{}) return 1;
    return std::clamp(static_cast<double>(mined / (mined + safe)), Limits::min(), 1 - Limits::epsilon() / 2);
  }
};

/// The unknown cells that touch no clue, and the mines that they share with the frontier.
struct Interior {
  int cells = 0;
  int mines_left = 0;
};

/// Whether every weight is sure to fit a double, if the frontier's mines can take `spread` values.
constexpr bool fits_double(int frontier_cells, int spread, Interior interior) {
  const std::int64_t varying = std::min(spread, interior.cells);
  return frontier_cells + varying * std::bit_width(static_cast<unsigned>(interior.cells)) < 960;
}

/// Two weights for each mine count of each range: the ways to lay that many mines in what the range stands
/// for (`inside`), and the ways to lay the remaining mines everywhere else (`outside`).
template <class Number>
class Weights {
 public:
  void reset(const SweepGraph& graph) {
    const auto size = static_cast<std::size_t>(graph.weight_count());
    inside_.reserve(size + 128);
    outside_.reserve(size + 128);
    inside_.assign(size, Number{});
    outside_.assign(size, Number{});
    reached_.resize(graph.node_count());
  }

  std::span<Number> inside(Range range) { return {inside_.data() + range.offset, to_size(range)}; }
  std::span<const Number> inside(Range range) const {
    return {inside_.data() + range.offset, to_size(range)};
  }
  std::span<Number> outside(Range range) { return {outside_.data() + range.offset, to_size(range)}; }

  Range add_range(int low, int length) {
    const Range range{low, length, static_cast<int>(inside_.size())};
    inside_.resize(inside_.size() + length);
    outside_.resize(inside_.size());
    return range;
  }

  /// Fills `inside` for every node, from the last layer to the first.
  void count_paths(const SweepGraph& graph, const Sweep& sweep) {
    inside_[graph.rest(sweep.last_node).offset] = 1;
    for (int layer = sweep.end_layer - 1, node = sweep.last_node - 1; layer >= sweep.first_layer; --layer) {
      const auto& ways = choose[graph.layer(layer).size];
      const int begin = layer == sweep.first_layer ? sweep.first_node : graph.layer(layer - 1).end_node;
      for (; node >= begin; --node) {
        const Range from = graph.rest(node);
        for (const auto [target, mines] : graph.edges_from(node)) {
          const Range to = graph.rest(target);
          const int shifted = from.offset + to.low + mines - from.low;
          const Number factor = ways[mines];
          for (int k = 0; k < to.length; ++k) inside_[shifted + k] += inside_[to.offset + k] * factor;
        }
      }
    }
  }

  /// Carries `outside` from the node `start` through the sweep, and stores each group's risk.
  void find_risks(const SweepGraph& graph, const Sweep& sweep, int start, std::span<double> risks) {
    std::fill(&reached_[sweep.first_node], &reached_[sweep.last_node], 0);
    reached_[start] = 1;
    for (int index = sweep.first_layer, node = start; index < sweep.end_layer; ++index) {
      const SweepGraph::Layer layer = graph.layer(index);
      Tally<Number> tally;
      for (; node < layer.end_node; ++node) {
        if (reached_[node] != 0) follow_edges(graph, node, layer.size, tally);
      }
      risks[layer.group] = tally.risk();
    }
  }

  /// The range of two independent regions together, with its `inside`.
  Range join(Range a, Range b) {
    const Range both = add_range(a.low + b.low, a.length + b.length - 1);
    for (int i = 0; i < a.length; ++i) {
      const Number ways = inside_[a.offset + i];
      for (int j = 0; j < b.length; ++j) inside_[both.offset + i + j] += ways * inside_[b.offset + j];
    }
    return both;
  }

  /// Finds the `outside` of `a`, given that of `both`, which joins it with `b`.
  void split(Range both, Range a, Range b) {
    for (int i = 0; i < a.length; ++i) {
      const int shifted = both.offset + a.low + b.low - both.low + i;
      Number sum{};
      for (int j = 0; j < b.length; ++j) sum += outside_[shifted + j] * inside_[b.offset + j];
      outside_[a.offset + i] = sum;
    }
  }

  /// Sets the `outside` of the whole frontier to the ways to fill the interior, relative to the ways for the
  /// fewest mines that it can be left with. Returns that number of mines.
  int fill_interior(Range whole, Interior interior) {
    const int most = interior.mines_left - whole.low;
    const int fewest = std::max(0, most - whole.length + 1);
    Number ways = 1;
    for (int mines = fewest; mines <= std::min(most, interior.cells); ++mines) {
      outside_[whole.offset + most - mines] = ways;
      ways = ways * (static_cast<double>(interior.cells - mines) / (mines + 1));
    }
    return fewest;
  }

 private:
  static std::size_t to_size(Range range) { return static_cast<std::size_t>(range.length); }

  void follow_edges(const SweepGraph& graph, int node, int cells, Tally<Number>& tally) {
    const Range from = graph.rest(node);
    for (const auto [target, mines] : graph.edges_from(node)) {
      const Range to = graph.rest(target);
      if (to.length == 0) continue;
      reached_[target] = 1;
      const int shifted = from.offset + to.low + mines - from.low;
      const Number factor = choose[cells][mines];
      Number layouts{};
      for (int k = 0; k < to.length; ++k) {
        const Number arriving = outside_[shifted + k] * factor;
        outside_[to.offset + k] += arriving;
        layouts += arriving * inside_[to.offset + k];
      }
      tally.add(layouts, mines, cells);
    }
  }

  std::vector<Number> inside_;
  std::vector<Number> outside_;
  std::vector<int> reached_;
};

}  // namespace sapper::counting
