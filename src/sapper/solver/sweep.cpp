#include "sapper/solver/sweep.hpp"

#include <algorithm>
#include <limits>

namespace sapper::counting {
namespace {

enum class Built { done, too_wide, too_large };

}  // namespace

/// A key holds the need of each half-finished rule in a slot of four bits. A finished rule needs nothing,
/// so its slot is zero again and free for another.
template <class Key>
class SweepGraph::Builder {
 public:
  Builder(SweepGraph& graph, const Frontier& frontier, std::vector<Key>& keys)
      : graph_(graph), frontier_(frontier), keys_(keys) {}

  Built run(const Part& part, std::span<const int> order, Limits limits) {
    for (int rule = part.first_rule; rule < part.end_rule; ++rule) {
      graph_.progress_[rule] = {frontier_.rules()[rule].size, unassigned};
    }
    keys_.assign(1, 0);
    first_node_ = graph_.node_count();
    const std::int64_t most_edges = graph_.edge_count() + limits.edges;
    for (int at = 0; at < part.end_group - part.first_group; ++at) {
      const int index = order.empty() ? part.first_group + at : order[at];
      const Group& group = frontier_.groups()[index];
      if (!plan_step(group)) return Built::too_wide;
      if (!expand_layer(group, most_edges)) return Built::too_large;
      graph_.layers_.push_back({index, group.size, graph_.node_count()});
    }
    return Built::done;
  }

 private:
  static constexpr int unassigned = -1;
  static constexpr int slot_count = sizeof(Key) * 2;

  int take_slot() {
    const int slot = std::countr_zero(free_slots_);
    free_slots_ &= free_slots_ - 1;
    return slot * 4;
  }

  bool plan_step(const Group& group) {
    fresh_needs_ = 0;
    one_mine_ = 0;
    std::uint64_t freed = 0;
    for (int i = 0; i < group.rule_count; ++i) {
      const int rule = group.rule_storage[i];
      RuleProgress& progress = graph_.progress_[rule];
      if (progress.shift == unassigned) {
        if (free_slots_ == 0) return false;
        progress.shift = take_slot();
        fresh_needs_ |= static_cast<Key>(frontier_.rules()[rule].need) << progress.shift;
      }
      progress.cells_left -= group.size;
      one_mine_ |= Key{1} << progress.shift;
      freed |= static_cast<std::uint64_t>(progress.cells_left == 0) << (progress.shift >> 2);
      touched_[i] = progress;
    }
    free_slots_ |= freed;
    return true;
  }

  bool expand_layer(const Group& group, std::int64_t most_edges) {
    const int begin = graph_.node_count() - first_node_;
    layer_end_ = static_cast<int>(keys_.size());
    const std::int64_t most_new = std::int64_t{layer_end_ - begin} * (group.size + 1);
    if (graph_.edge_count() + most_new / 2 > most_edges) return false;
    bucket_bits_ = most_new <= 16 ? 0 : std::bit_width(static_cast<std::uint64_t>(most_new));
    if (bucket_bits_ > 0) graph_.buckets_.assign(std::size_t{1} << bucket_bits_, 0);

    for (int at = begin; at < layer_end_; ++at) {
      const Key key = keys_[at] + fresh_needs_;
      int least = 0;
      int most = group.size;
      for (int i = 0; i < group.rule_count; ++i) {
        const int need = static_cast<int>(key >> touched_[i].shift) & 15;
        least = std::max(least, need - touched_[i].cells_left);
        most = std::min(most, need);
      }
      graph_.nodes_.push_back({graph_.edge_count()});
      for (int mines = least; mines <= most; ++mines) {
        graph_.edges_.push_back({first_node_ + find_or_add(key - one_mine_ * mines), mines});
      }
    }
    return true;
  }

  /// Among the keys of the next layer.
  int find_or_add(Key key) {
    const int end = static_cast<int>(keys_.size());
    if (bucket_bits_ == 0) {
      for (int at = layer_end_; at < end; ++at) {
        if (keys_[at] == key) return at;
      }
    } else {
      const auto folded = static_cast<std::uint64_t>(key + (key >> 32 >> 32) * 0xbf58476d1ce4e5b9);
      std::vector<int>& buckets = graph_.buckets_;
      auto bucket = static_cast<std::size_t>(folded * 0x9e3779b97f4a7c15 >> (64 - bucket_bits_));
      for (; buckets[bucket] != 0; bucket = (bucket + 1) & (buckets.size() - 1)) {
        if (keys_[buckets[bucket]] == key) return buckets[bucket];
      }
      buckets[bucket] = end;
    }
    keys_.push_back(key);
    return end;
  }

  SweepGraph& graph_;
  const Frontier& frontier_;
  std::vector<Key>& keys_;
  int first_node_ = 0;
  std::uint64_t free_slots_ = (std::uint64_t{1} << slot_count) - 1;
  // The step in hand.
  Key fresh_needs_ = 0;
  Key one_mine_ = 0;
  std::array<RuleProgress, 8> touched_{};
  int layer_end_ = 0;
  int bucket_bits_ = 0;
};

void SweepGraph::clear() {
  layers_.clear();
  nodes_.clear();
  edges_.clear();
  layers_.reserve(64);
  nodes_.reserve(256);
  edges_.reserve(256);
  keys_.reserve(128);
  edges_tried_ = weight_count_ = weighing_steps_ = 0;
}

bool SweepGraph::add(const Frontier& frontier, const Part& part, std::span<const int> order, Limits limits,
                     Sweep& sweep) {
  if (progress_.size() < frontier.rules().size()) progress_.resize(frontier.rules().size());
  sweep = {.first_layer = static_cast<int>(layers_.size()), .first_node = node_count()};
  const int first_edge = edge_count();
  const auto attempt = [&]<class Key>(std::vector<Key>& keys) {
    const Built built = Builder<Key>(*this, frontier, keys).run(part, order, limits);
    edges_tried_ += edge_count() - first_edge;
    if (built != Built::done) {
      layers_.resize(sweep.first_layer);
      nodes_.resize(sweep.first_node);
      edges_.resize(first_edge);
    }
    return built;
  };
  Built built = attempt(keys_);
  if (built == Built::too_wide && !order.empty()) {
    std::vector<__uint128_t> wide_keys;
    built = attempt(wide_keys);
  }
  if (built != Built::done) return false;

  sweep.end_layer = static_cast<int>(layers_.size());
  sweep.last_node = node_count();
  nodes_.push_back({edge_count()});
  measure(sweep);
  return true;
}

void SweepGraph::measure(Sweep& sweep) {
  std::int64_t weights = weight_count_;
  std::int64_t steps = 0;
  sweep.first_weight = static_cast<int>(weights);
  nodes_[sweep.last_node].rest = {0, 1, static_cast<int>(weights++)};
  for (int node = sweep.last_node - 1; node >= sweep.first_node; --node) {
    int low = std::numeric_limits<int>::max();
    int end = 0;
    for (const Edge& edge : edges_from(node)) {
      const Range& next = rest(edge.target);
      if (next.length == 0) continue;
      low = std::min(low, next.low + edge.mines);
      end = std::max(end, next.low + next.length + edge.mines);
      steps += next.length;
    }
    if (end == 0) continue;
    nodes_[node].rest = {low, end - low, static_cast<int>(weights)};
    weights += end - low;
  }
  sweep.end_weight = static_cast<int>(weights);
  weight_count_ = weights;
  weighing_steps_ += steps;
}

}  // namespace sapper::counting
