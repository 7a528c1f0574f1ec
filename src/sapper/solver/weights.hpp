#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <vector>

#include "sapper/solver/scaled.hpp"
#include "sapper/solver/scratch.hpp"
#include "sapper/solver/sweep.hpp"

namespace sapper::counting {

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
    end_ = static_cast<int>(graph.weight_count());
    // With room for the joins, so that a large table is not moved.
    const int room = end_ + end_ / 64 + 64;
    std::fill_n(with_room(inside_, room), end_, Number{});
    std::fill_n(with_room(outside_, room), end_, Number{});
    links_ = graph.link_count();
    std::fill_n(with_room(layouts_, links_ + graph.node_count()) + links_, graph.node_count(), Number{});
  }

  std::span<Number> inside(Range range) { return {inside_.data() + range.offset, to_size(range)}; }
  std::span<const Number> inside(Range range) const {
    return {inside_.data() + range.offset, to_size(range)};
  }
  std::span<Number> outside(Range range) { return {outside_.data() + range.offset, to_size(range)}; }
  std::span<const Number> outside(Range range) const {
    return {outside_.data() + range.offset, to_size(range)};
  }

  Range add_range(int low, int length) {
    const Range range{low, length, end_};
    end_ += length;
    clear_run(inside_, range.offset, length);
    clear_run(outside_, range.offset, length);
    return range;
  }

  /// Fills `inside` for every node, from the last layer to the first.
  void count_paths(const SweepGraph& graph, const Sweep& sweep) {
    inside_[graph.rest(sweep.last_node).offset] = 1;
    for (int index = sweep.end_link - 1; index >= sweep.first_link; --index) {
      const SweepGraph::Link link = graph.link(index);
      const Number ways = link.ways;
      Number* from = &inside_[link.from];
      const Number* to = &inside_[link.to];
      for_each_count(link.length, [&](int k) { from[k] += to[k] * ways; });
    }
  }

  /// Carries the `outside` of a part through its sweep, and stores each group's risk.
  void find_risks(const SweepGraph& graph, const Sweep& sweep, std::span<double> risks) {
    Number* layouts = layouts_.data() + links_;
    const Range part = graph.rest(sweep.first_node);
    for_each_count(part.length,
                   [&](int k) { layouts[sweep.first_node] += outside(part)[k] * inside(part)[k]; });
    for (int index = sweep.first_link; index < sweep.end_link; ++index)
      layouts[~index] = follow(graph.link(index));

    for (int index = sweep.first_layer, edge = graph.first_edge_of(sweep.first_node); index < sweep.end_layer;
         ++index) {
      const SweepGraph::Layer layer = graph.layer(index);
      Tally<Number> tally;
      for (const int end = graph.first_edge_of(layer.end_node); edge < end; ++edge) {
        const auto [target, mines] = graph.edge(edge);
        const Number passing = layouts[graph.feeder(edge)];
        layouts[target] += passing;
        tally.add(passing, mines, layer.size);
      }
      risks[layer.group] = tally.risk();
    }
  }

  /// The range of two independent regions together, with its `inside`.
  Range join(Range a, Range b) {
    const Range both = add_range(a.low + b.low, a.length + b.length - 1);
    for (int i = 0; i < a.length; ++i) {
      const Number ways = inside_[a.offset + i];
      for_each_count(b.length, [&](int j) { inside_[both.offset + i + j] += ways * inside_[b.offset + j]; });
    }
    return both;
  }

  /// Finds the `outside` of `a`, given that of `both`, which joins it with `b`.
  void split(Range both, Range a, Range b) {
    for (int i = 0; i < a.length; ++i) {
      Number sum{};
      for_each_count(b.length, [&](int j) { sum += outside(both)[i + j] * inside(b)[j]; });
      outside(a)[i] = sum;
    }
  }

  /// Sets the `outside` of the whole frontier to the ways to fill the interior, relative to the ways for the
  /// fewest mines that it can be left with. Returns that number of mines.
  int fill_interior(Range whole, Interior interior) {
    const int most = interior.mines_left - whole.low;
    const int fewest = std::max(0, most - whole.length + 1);
    Number ways = 1;
    for (int mines = fewest; mines <= std::min(most, interior.cells); ++mines) {
      outside(whole)[most - mines] = ways;
      ways = ways * (static_cast<double>(interior.cells - mines) / (mines + 1));
    }
    return fewest;
  }

 private:
  static std::size_t to_size(Range range) { return static_cast<std::size_t>(range.length); }

  /// Most ranges have one count, and should not pay for entering a loop that is made for many.
  template <class Visit>
  static void for_each_count(int length, Visit visit) {
    visit(0);
    for (int k = 1; k < length; ++k) visit(k);
  }

  /// Carries `outside` along a link, and returns the layouts that pass it.
  Number follow(SweepGraph::Link link) {
    const Number ways = link.ways;
    const Number* before = &outside_[link.from];
    Number* after = &outside_[link.to];
    const Number* rest = &inside_[link.to];
    Number layouts{};
    for_each_count(link.length, [&](int k) {
      const Number carried = before[k] * ways;
      after[k] += carried;
      layouts += carried * rest[k];
    });
    return layouts;
  }

  /// May clear beyond the run, since a fixed length needs neither a call nor a loop.
  static void clear_run(std::vector<Number>& table, int offset, int length) {
    constexpr int usual = 8;
    Number* run = with_room(table, offset + length + usual) + offset;
    std::fill_n(run, usual, Number{});
    if (length > usual) std::fill_n(run, length, Number{});
  }

  std::vector<Number> inside_;
  std::vector<Number> outside_;
  /// Those that pass each link, from the last to the first, and then each node.
  std::vector<Number> layouts_;
  int links_ = 0;
  int end_ = 0;
};

}  // namespace sapper::counting
