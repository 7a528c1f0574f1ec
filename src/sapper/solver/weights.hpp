#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <ranges>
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
    nodes_end_ = end_ = static_cast<int>(graph.weight_count());
    // With room for the joins, so that a large table is not moved.
    inside_.reserve(graph.weight_count() + graph.weight_count() / 64 + 256);
    std::fill_n(with_room(inside_, end_), end_, Number{});
  }

  std::span<Number> inside(Range range) { return {inside_.data() + range.offset, to_size(range)}; }
  std::span<const Number> inside(Range range) const {
    return {inside_.data() + range.offset, to_size(range)};
  }
  /// Only for a range that was added here, and not for a node's.
  std::span<Number> outside(Range range) {
    return {outside_.data() + (range.offset - nodes_end_), to_size(range)};
  }

  Range add_range(int low, int length) {
    const Range range{low, length, end_};
    end_ += length;
    clear_run(inside_, range.offset, length);
    clear_run(outside_, range.offset - nodes_end_, length);
    return range;
  }

  /// Fills `inside` for every node, from the last layer to the first. Returns a range for the whole part.
  Range count_paths(const SweepGraph& graph, const Sweep& sweep) {
    Number* table = inside_.data();
    table[graph.rest(sweep.last_node).offset] = 1;
    for (const SweepGraph::Link link : std::views::reverse(graph.links(sweep))) {
      const Number ways = link.filling.ways;
      Number* from = table + link.from;
      const Number* to = table + link.to;
      for_each_count(link.length, [&](int k) { from[k] += to[k] * ways; });
    }
    const Range first = graph.rest(sweep.first_node);
    const Range part = add_range(first.low, first.length);
    for_each_count(part.length, [&](int k) { inside(part)[k] = inside(first)[k]; });
    return part;
  }

  /// Carries the `outside` of a part through its sweep, two layers at a time, and stores each group's risk.
  void find_risks(const SweepGraph& graph, const Sweep& sweep, Range part, std::span<double> risks) {
    const std::span<const SweepGraph::Link> links = graph.links(sweep);
    auto link = links.begin();
    // A later node has lower offsets, so a layer's run of the table begins with its last node.
    const auto run_of = [&](int layer) {
      return graph.rest(layer < sweep.end_layer ? graph.layer(layer).end_node - 1 : sweep.last_node).offset;
    };
    int from_run = run_of(sweep.first_layer);
    const Number* leaving = outside(part).data();
    for (int index = sweep.first_layer; index < sweep.end_layer; ++index) {
      const SweepGraph::Layer layer = graph.layer(index);
      const int to_run = run_of(index + 1);
      Number* arriving = clear_run(layers_[index % 2], 0, from_run - to_run);
      Tally<Number> tally;
      for (; link != links.end() && link->from >= from_run; ++link) {
        const Number* before = leaving + (link->from - from_run);
        Number* after = arriving + (link->to - to_run);
        const Number* rest = &inside_[link->to];
        const Number ways = link->filling.ways;
        Number layouts{};
        for_each_count(link->length, [&](int k) {
          const Number carried = before[k] * ways;
          after[k] += carried;
          layouts += carried * rest[k];
        });
        tally.add(layouts, link->filling.mines, layer.size);
      }
      risks[layer.group] = tally.risk();
      leaving = arriving;
      from_run = to_run;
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

  /// May clear beyond the run, since a fixed length needs neither a call nor a loop.
  static Number* clear_run(std::vector<Number>& table, int offset, int length) {
    constexpr int usual = 8;
    Number* run = with_room(table, offset + length + usual) + offset;
    std::fill_n(run, usual, Number{});
    if (length > usual) std::fill_n(run, length, Number{});
    return run;
  }

  std::vector<Number> inside_;
  std::vector<Number> outside_;
  /// The `outside` of a sweep's even and odd layers.
  std::array<std::vector<Number>, 2> layers_;
  int nodes_end_ = 0;
  int end_ = 0;
};

}  // namespace sapper::counting
