#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sapper/solver/frontier.hpp"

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

/// The mine counts from `low` to `low + length - 1`, and where a table keeps a weight for each.
struct Range {
  int low = 0;
  int length = 0;
  int offset = 0;
};

/// All layouts of one part, as the paths through a run of layers and nodes.
struct Sweep {
  int first_layer = 0;
  int end_layer = 0;
  int first_node = 0;
  int last_node = 0;
  /// The run of a table that its nodes use.
  int first_weight = 0;
  int end_weight = 0;
  int first_link = 0;
  int end_link = 0;
};

/// Passes over a part group by group. A node stands for how many mines each half-finished rule still needs,
/// which is all that the remaining groups can depend on, so layouts that agree in it are counted together.
class SweepGraph {
 public:
  struct Layer {
    int group;
    int size;
    /// The nodes from which this group is decided end here.
    int end_node;
  };
  struct Node {
    /// Its edges end where the next node's begin.
    int first_edge = 0;
    /// The mines in the rest of a path. Empty at a dead end. A node with only one way on may
    /// share the weights of the node that it leads to.
    Range rest;
  };
  struct Edge {
    int target;
    int mines;
  };
  /// An edge along which weights are multiplied and added: one that leads to no dead end, from a node with
  /// weights of its own. It joins two runs of the table.
  struct Link {
    int from;
    int to;
    int length;
    /// To lay the edge's mines in its group.
    int ways;
  };
  struct Limits {
    std::int64_t edges;
  };

  /// An upper estimate, with its share of nodes and of room to grow.
  static constexpr int bytes_per_edge = 64;

  void clear();
  /// Takes the groups in `order`, or as they come if that is empty. Adds nothing and returns false if the
  /// limit is reached.
  bool add(const Frontier& frontier, const Part& part, std::span<const int> order, Limits limits,
           Sweep& sweep);

  const Layer& layer(int index) const { return layers_[index]; }
  const Range& rest(int node) const { return nodes_[node].rest; }
  std::span<const Edge> edges_from(int node) const {
    return {edges_.data() + nodes_[node].first_edge, edges_.data() + nodes_[node + 1].first_edge};
  }
  int first_edge_of(int node) const { return nodes_[node].first_edge; }
  const Edge& edge(int index) const { return edges_[index]; }
  /// Links are in the order of their edges.
  const Link& link(int index) const { return links_[index]; }
  /// Whose layouts pass along an edge: its node's if that shares its target's weights, and otherwise those of
  /// a link, given as `~index`. An edge to a dead end names its target, which no layout reaches.
  int feeder(int edge) const { return origins_[edge].node; }
  int link_count() const { return link_count_; }
  int node_count() const { return node_count_; }
  int edge_count() const { return edge_count_; }
  /// Edges made since `clear`, those of failed sweeps too.
  std::int64_t edges_tried() const { return edges_tried_; }
  /// The table that the nodes need, and the multiplications in one pass over it. Offsets mean nothing if the
  /// table outgrows an `int`.
  std::int64_t weight_count() const { return weight_count_; }
  /// As if no node shared its weights.
  std::int64_t unshared_weight_count() const { return unshared_weight_count_; }
  std::int64_t weighing_steps() const { return weighing_steps_; }

 private:
  template <class Key>
  class Builder;
  /// Mines for a group, and the ways to lay them in it.
  struct Filling {
    std::int16_t mines;
    std::int16_t ways;
  };
  struct Origin {
    int node;
    Filling filling;
  };
  template <class Key>
  struct Keys {
    /// For each rule of the part, the lowest bit of its slot, or 0 before it has one.
    std::vector<Key> slots;
    /// Of the nodes of the layer in hand.
    std::vector<Key> nodes;
    /// Of the targets of its edges.
    std::vector<Key> targets;
  };

  template <bool sharing>
  void measure(Sweep& sweep, int first_edge);
  void add_links(Sweep& sweep, int first_edge);

  std::vector<Layer> layers_;
  // These only grow, and their counts say how much is in use.
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<Link> links_;
  int node_count_ = 0;
  int edge_count_ = 0;
  int link_count_ = 0;
  std::int64_t edges_tried_ = 0;
  std::int64_t weight_count_ = 0;
  std::int64_t unshared_weight_count_ = 0;
  std::int64_t weighing_steps_ = 0;
  // Scratch space, kept to save allocations.
  std::vector<Origin> origins_;
  Keys<std::uint64_t> keys_;
  /// A hash table of one layer's nodes. No serial number is used twice, so it is never cleared.
  std::vector<std::int64_t> buckets_;
  std::int64_t next_serial_ = 1;
};

}  // namespace sapper::counting
