#include "sapper/solver/sweep.hpp"

#include <algorithm>

#include "sapper/solver/scratch.hpp"

// A usual part has a dozen groups and three nodes a layer, so its time would go to mispredicted branches.
// Hence the flat loops, which choose by arithmetic.

namespace sapper::counting {
namespace {

enum class Built { done, too_wide, too_large };

/// As `?:`, for which the compiler would use a branch.
constexpr int either(bool first, int a, int b) { return b ^ ((a ^ b) & -static_cast<int>(first)); }

}  // namespace

/// A key holds the need of each half-finished rule in a slot of four bits. A finished rule needs nothing,
/// so its slot is zero again and free for another. A need is at most 7, which leaves the top bit of a slot to
/// show whether a subtraction went below zero.
template <class Key>
class SweepGraph::Builder {
 public:
  Builder(SweepGraph& graph, const Frontier& frontier, Keys<Key>& keys)
      : graph_(graph), frontier_(frontier), keys_(keys), end_edge_(graph.edge_count()) {}

  Built run(const Part& part, std::span<const int> order, Limits limits) {
    std::fill_n(with_room(keys_.slots, part.end_rule) + part.first_rule, part.end_rule - part.first_rule, 0);
    with_room(keys_.nodes, 1)[0] = 0;
    first_node_ = graph_.node_count();
    with_room(graph_.nodes_, first_node_ + 1)[first_node_].first_edge = end_edge_;
    const std::int64_t most_edges = end_edge_ + limits.edges;
    for (int at = 0; at < part.end_group - part.first_group; ++at) {
      const int index = order.empty() ? part.first_group + at : order[at];
      const Group& group = frontier_.groups()[index];
      if (!plan_step(group)) return Built::too_wide;
      const std::int64_t most_new = std::int64_t{width_} * (group.size + 1);
      if (end_edge_ + most_new / 2 > most_edges) return Built::too_large;
      const int first_edge = end_edge_;
      if (group.size == 1) {
        add_edges(std::integral_constant<int, 1>{});
      } else {
        add_edges(int{group.size});
      }
      first_node_ += width_;
      merge_targets(first_edge);
      graph_.layers_.push_back({index, group.size, first_node_});
    }
    return Built::done;
  }

  int last_node() const { return first_node_; }
  int end_edge() const { return end_edge_; }

 private:
  /// As `choose`.
  static constexpr auto fillings = [] {
    std::array<std::array<Filling, 9>, 9> table{};
    for (int cells = 0; cells < 9; ++cells) {
      for (int mines = 0; mines <= cells; ++mines) {
        table[cells][mines] = {static_cast<std::int16_t>(mines),
                               static_cast<std::int16_t>(choose[cells][mines])};
      }
    }
    return table;
  }();
  static constexpr Key low_bits = ~Key{0} / 15;
  static constexpr Key top_bits = low_bits * 8;

  bool plan_step(const Group& group) {
    Key cells_left = cells_left_;
    Key free_slots = ~((cells_left | top_bits) - low_bits) >> 3 & low_bits;
    Key one_mine = 0;
    Key fresh_needs = 0;
    for (const int index : group.rules()) {
      Key& slot = keys_.slots[index];
      const Key taken = free_slots & (Key{0} - free_slots) & (Key{0} - static_cast<Key>(slot == 0));
      slot |= taken;
      if (slot == 0) return false;
      free_slots ^= taken;
      fresh_needs += taken * frontier_.rules()[index].need;
      cells_left += taken * frontier_.rules()[index].size;
      one_mine |= slot;
    }
    cells_left_ = cells_left - one_mine * group.size;
    one_mine_ = one_mine;
    fresh_needs_ = fresh_needs;
    return true;
  }

  /// Tries each count of mines from each node. It is kept if every rule still needs between none and all of
  /// its other cells. `Count` is a constant for the commonest size.
  template <class Count>
  void add_edges(Count cells) {
    const std::ptrdiff_t most_new = std::ptrdiff_t{width_} * (cells + 1);
    const int first_edge = end_edge_;
    Node* nodes = with_room(graph_.nodes_, first_node_ + width_ + 1);
    Origin* origins = with_room(graph_.origins_, first_edge + most_new) + first_edge;
    Key* targets = with_room(keys_.targets, most_new);
    const Key* key = keys_.nodes.data();
    const Key most = cells_left_ | top_bits;
    const Key start = fresh_needs_ | top_bits;
    const Key one_mine = one_mine_;
    std::ptrdiff_t kept = 0;
    for (int node = first_node_, end = node + width_; node < end; ++node) {
      Key guarded = *key++ + start;
      for (int mines = 0; mines <= cells; ++mines, guarded -= one_mine) {
        const Key target = guarded ^ top_bits;
        targets[kept] = target;
        origins[kept] = {node, fillings[cells][mines]};
        kept += static_cast<int>((~(guarded & (most - target)) & top_bits) == 0);
      }
      nodes[node + 1].first_edge = first_edge + static_cast<int>(kept);
    }
    end_edge_ += static_cast<int>(kept);
  }

  /// Makes the next layer: a node for each different target of the edges from this one on.
  void merge_targets(int first_edge) {
    const int count = end_edge_ - first_edge;
    const int bucket_bits = std::bit_width(static_cast<unsigned>(count + count / 2) | 255);
    const std::size_t last_bucket = (std::size_t{1} << bucket_bits) - 1;
    std::int64_t* buckets = with_room(graph_.buckets_, std::ptrdiff_t{1} << bucket_bits);
    Key* keys = with_room(keys_.nodes, count);
    const Key* targets = keys_.targets.data();
    Edge* edges = with_room(graph_.edges_, end_edge_) + first_edge;
    const Origin* origins = graph_.origins_.data() + first_edge;
    const int first_node = first_node_;
    const std::int64_t first_serial = graph_.next_serial_;
    std::int64_t width = 0;
    for (int edge = 0; edge < count; ++edge) {
      const Key key = targets[edge];
      keys[width] = key;
      const auto folded = static_cast<std::uint64_t>(key + (key >> 32 >> 32) * 0xbf58476d1ce4e5b9);
      auto bucket = static_cast<std::size_t>(folded * 0x9e3779b97f4a7c15 >> (64 - bucket_bits));
      // A bucket from an earlier layer wraps round to a large number, and so gives the new node.
      const auto node_in_bucket = [&] {
        return std::min<std::uint64_t>(buckets[bucket] - first_serial, width);
      };
      while (keys[node_in_bucket()] != key) bucket = (bucket + 1) & last_bucket;
      const auto node = static_cast<std::int64_t>(node_in_bucket());
      buckets[bucket] = first_serial + node;
      edges[edge] = {first_node + static_cast<int>(node), origins[edge].filling.mines};
      width += static_cast<int>(node == width);
    }
    graph_.next_serial_ += width;
    width_ = static_cast<int>(width);
  }

  SweepGraph& graph_;
  const Frontier& frontier_;
  Keys<Key>& keys_;
  int end_edge_;
  // The layer in hand.
  int first_node_ = 0;
  int width_ = 1;
  // In slots, as a key is.
  Key cells_left_ = 0;
  Key fresh_needs_ = 0;
  Key one_mine_ = 0;
};

void SweepGraph::clear() {
  layers_.clear();
  layers_.reserve(64);
  node_count_ = edge_count_ = link_count_ = 0;
  edges_tried_ = weight_count_ = unshared_weight_count_ = weighing_steps_ = 0;
}

bool SweepGraph::add(const Frontier& frontier, const Part& part, std::span<const int> order, Limits limits,
                     Sweep& sweep) {
  sweep = {.first_layer = static_cast<int>(layers_.size()), .first_node = node_count_};
  const int first_edge = edge_count_;
  if (!order.empty()) {
    // Moving a list to fresh pages is slow, and pages that are never written cost nothing.
    const auto room = static_cast<std::size_t>(std::clamp<std::int64_t>(limits.edges, 0, 1 << 18));
    nodes_.reserve(room);
    edges_.reserve(room);
    origins_.reserve(room);
    links_.reserve(room);
  }
  const auto attempt = [&]<class Key>(Keys<Key>& keys) {
    Builder<Key> builder(*this, frontier, keys);
    const Built built = builder.run(part, order, limits);
    edges_tried_ += builder.end_edge() - first_edge;
    if (built == Built::done) {
      sweep.last_node = builder.last_node();
      edge_count_ = builder.end_edge();
    } else {
      layers_.resize(sweep.first_layer);
    }
    return built;
  };
  Built built = attempt(keys_);
  if (built == Built::too_wide && !order.empty()) {
    Keys<__uint128_t> wide_keys;
    built = attempt(wide_keys);
  }
  if (built != Built::done) return false;

  sweep.end_layer = static_cast<int>(layers_.size());
  node_count_ = sweep.last_node + 1;
  // Only a wide part has enough weights to repay the search for those that are alike.
  order.empty() ? measure<false>(sweep, first_edge) : measure<true>(sweep, first_edge);
  add_links(sweep, first_edge);
  return true;
}

template <bool sharing>
void SweepGraph::measure(Sweep& sweep, int first_edge) {
  // At first `length` holds the end of a range, and a dead end has bounds that no mines can bring to meet.
  // `offset` holds the node whose weights can be shared.
  constexpr int far = 1 << 30;
  constexpr int nobody = -1;
  for (int node = sweep.first_node; node < sweep.last_node; ++node) nodes_[node].rest = {far, -far, nobody};
  nodes_[sweep.last_node].rest = {0, 1, nobody};
  for (int edge = edge_count_ - 1; edge >= first_edge; --edge) {
    const int target = edges_[edge].target;
    const auto [node, filling] = origins_[edge];
    const Range to = rest(target);
    Range& from = nodes_[node].rest;
    if constexpr (sharing) {
      const int sharer = either(from.length < 0, either(filling.ways == 1, target, nobody), nobody);
      from.offset = either(to.length > 0, sharer, from.offset);
    }
    from.low = std::min(from.low, to.low + filling.mines);
    from.length = std::max(from.length, to.length + filling.mines);
  }

  std::int64_t weights = weight_count_;
  std::int64_t unshared = 0;
  sweep.first_weight = static_cast<int>(weights);
  for (int node = sweep.last_node; node >= sweep.first_node; --node) {
    Range& range = nodes_[node].rest;
    const bool shares = sharing && range.offset != nobody;
    const int low = either(range.length > 0, range.low, 0);
    const int length = std::max(range.length, 0) - low;
    range = {low, length,
             either(shares, rest(std::max(range.offset, node)).offset, static_cast<int>(weights))};
    weights += either(shares, 0, length);
    unshared += length;
  }
  sweep.end_weight = static_cast<int>(weights);
  weight_count_ = weights;
  unshared_weight_count_ += unshared;
}

void SweepGraph::add_links(Sweep& sweep, int first_edge) {
  // Only some edges need one, so room is made for a stretch of them at a time.
  constexpr int stretch = 1024;
  int count = sweep.first_link = link_count_;
  std::int64_t steps = 0;
  for (int edge = first_edge; edge < edge_count_;) {
    const int end = std::min(edge + stretch, edge_count_);
    Link* links = with_room(links_, count + end - edge);
    for (; edge < end; ++edge) {
      const int target = edges_[edge].target;
      const auto [node, filling] = origins_[edge];
      const Range from = rest(node);
      const Range to = rest(target);
      const auto shifted = static_cast<int>(std::int64_t{from.offset} + to.low + filling.mines - from.low);
      links[count] = {shifted, to.offset, to.length, filling.ways};
      const bool shared = from.offset == to.offset;
      origins_[edge].node = either(to.length == 0, target, either(shared, node, ~count));
      count += static_cast<int>(to.length > 0) & static_cast<int>(!shared);
      steps += to.length;
    }
  }
  sweep.end_link = link_count_ = count;
  weighing_steps_ += steps;
}

}  // namespace sapper::counting
