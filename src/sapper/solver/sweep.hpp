#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sapper/solver/frontier.hpp"

namespace sapper::counting {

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
    /// The mines in the rest of a path. Empty at a dead end.
    Range rest;
  };
  struct Edge {
    int target;
    int mines;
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
  int node_count() const { return static_cast<int>(nodes_.size()); }
  int edge_count() const { return static_cast<int>(edges_.size()); }
  /// Edges made since `clear`, those of failed sweeps too.
  std::int64_t edges_tried() const { return edges_tried_; }
  /// The table that the nodes need, and the multiplications in one pass over it. Offsets mean nothing if the
  /// table outgrows an `int`.
  std::int64_t weight_count() const { return weight_count_; }
  std::int64_t weighing_steps() const { return weighing_steps_; }

 private:
  template <class Key>
  class Builder;
  struct RuleProgress {
    int cells_left;
    int shift;
  };

  void measure(Sweep& sweep);

  std::vector<Layer> layers_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::int64_t edges_tried_ = 0;
  std::int64_t weight_count_ = 0;
  std::int64_t weighing_steps_ = 0;
  // Scratch space, kept to save allocations.
  std::vector<RuleProgress> progress_;
  std::vector<std::uint64_t> keys_;
  std::vector<int> buckets_;
};

}  // namespace sapper::counting
