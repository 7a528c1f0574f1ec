#include "sapper/solver/counter.hpp"

#include "sapper/solver/sweep_order.hpp"

namespace sapper::counting {
namespace {

// Prices that make a step about one multiplication and addition.
constexpr int steps_per_edge = 24;
constexpr int steps_per_ordered_group = 1000;
constexpr int steps_per_scaled_operation = 4;

constexpr double undecided_risk = std::numeric_limits<double>::quiet_NaN();

/// Keeps every index within an `int`.
std::int64_t usable_bytes(Budget budget) {
  return static_cast<std::int64_t>(std::min<std::uint64_t>(budget.bytes, std::uint64_t{1} << 34));
}

}  // namespace

OddsStatus Counter::count(const Knowledge& knowledge, Budget budget) {
  frontier_.build(knowledge);
  interior_ = {knowledge.unknown_count() - frontier_.cell_count(), knowledge.mines_left()};
  const bool all_swept = sweep_parts(knowledge, budget);
  if (!parts_can_be_met()) return OddsStatus::impossible;

  if (all_swept) {
    int spread = 1;
    for (int part = 0; part < std::ssize(sweeps_); ++part) spread += mines_in(part).length - 1;
    const bool small = fits_double(frontier_.cell_count(), spread, interior_);
    if (pay_for_weighing(spread, small, budget)) {
      if (small) return weigh(weights_);
      Weights<Scaled> scaled;
      return weigh(scaled);
    }
  }
  for (const auto& sweep : sweeps_) {
    if (sweep) prove_without_weights(*sweep);
  }
  return OddsStatus::partial;
}

bool Counter::sweep_near(const Knowledge& knowledge, std::span<const Spot> clues, Budget budget) {
  frontier_.build(knowledge, clues);
  interior_ = {};
  if (!sweep_parts(knowledge, budget)) return false;
  for (int part = 0; part < std::ssize(sweeps_); ++part) {
    if (mines_in(part).length == 0) return false;
    prove_without_weights(sweep(part));
  }
  return pay_for_weighing(1, false, budget);
}

bool Counter::pay_for_weighing(std::int64_t spread, bool as_doubles, Budget budget) {
  const std::int64_t steps =
      2 * (graph_.weighing_steps() + spread * spread) * (as_doubles ? 1 : steps_per_scaled_operation);
  const std::int64_t weights =
      graph_.unshared_weight_count() + 4 * (spread * std::bit_width(sweeps_.size()) + std::ssize(sweeps_));
  const std::int64_t bytes = std::int64_t{graph_.edge_count()} * SweepGraph::bytes_per_edge +
                             weights * 2 * static_cast<int>(as_doubles ? sizeof(double) : sizeof(Scaled));
  if (steps_ + steps > budget.steps || bytes > usable_bytes(budget)) return false;
  steps_ += steps;
  return true;
}

bool Counter::sweep_parts(const Knowledge& knowledge, Budget budget) {
  // Nearly all parts are narrow in the order in which they were found. They go first, so that one hard part
  // cannot use up their share of the budget.
  constexpr int narrow_edges_per_group = 48;
  risks_.assign(frontier_.groups().size(), undecided_risk);
  interior_risk_ = undecided_risk;
  graph_.clear();
  sweeps_.assign(frontier_.parts().size(), std::nullopt);
  steps_ = 0;
  const auto affordable_edges = [&] {
    return std::min((budget.steps - steps_) / steps_per_edge,
                    usable_bytes(budget) / SweepGraph::bytes_per_edge - graph_.edge_count());
  };
  const auto attempt = [&](int part, std::span<const int> order, std::int64_t edges) {
    const std::int64_t before = graph_.edges_tried();
    if (Sweep sweep; graph_.add(frontier_, frontier_.parts()[part], order, {edges}, sweep)) {
      sweeps_[part] = sweep;
    }
    steps_ += (graph_.edges_tried() - before) * steps_per_edge;
  };
  const auto groups_in = [&](int part) -> std::int64_t {
    return frontier_.parts()[part].end_group - frontier_.parts()[part].first_group;
  };

  for (int part = 0; part < std::ssize(sweeps_); ++part) {
    attempt(part, {}, std::min(affordable_edges(), groups_in(part) * narrow_edges_per_group));
  }
  bool all_swept = true;
  for (int part = 0; part < std::ssize(sweeps_); ++part) {
    if (const auto ordering = groups_in(part) * steps_per_ordered_group;
        !sweeps_[part] && steps_ + ordering <= budget.steps) {
      steps_ += ordering;
      attempt(part, narrow_order(knowledge, frontier_, frontier_.parts()[part]), affordable_edges());
    }
    all_swept &= sweeps_[part].has_value();
  }
  return all_swept;
}

bool Counter::parts_can_be_met() {
  impossible_near_.reset();
  int fewest = 0;
  int most = interior_.cells;
  for (int index = 0; index < std::ssize(sweeps_); ++index) {
    const Part& part = frontier_.parts()[index];
    const Range mines = sweeps_[index] ? mines_in(index) : Range{1, part.cells};
    if (mines.length == 0) {
      impossible_near_ = frontier_.rules()[part.first_rule].spot;
      return false;
    }
    fewest += mines.low;
    most += mines.low + mines.length - 1;
  }
  return fewest <= interior_.mines_left && interior_.mines_left <= most;
}

template <class Number>
OddsStatus Counter::weigh(Weights<Number>& weights) {
  weights.reset(graph_);
  joined_.clear();
  joined_.reserve(2 * sweeps_.size());
  for (const auto& sweep : sweeps_) {
    weights.count_paths(graph_, *sweep);
    joined_.push_back(graph_.rest(sweep->first_node));
  }
  if (joined_.empty()) {
    joined_.push_back(weights.add_range(0, 1));
    weights.inside(joined_[0])[0] = 1;
  }
  // Parts are joined in a balanced tree, which needs far less memory than one after another.
  const int leaves = static_cast<int>(joined_.size());
  for (int i = 0; i + 1 < leaves; ++i) joined_.push_back(weights.join(joined_[2 * i], joined_[2 * i + 1]));

  const Range whole = joined_.back();
  fewest_inside_ = weights.fill_interior(whole, interior_);
  Number total{};
  Tally<Number> inside;
  for (int k = 0; k < whole.length; ++k) {
    if (weights.outside(whole)[k] == Number{}) continue;
    const Number layouts = weights.inside(whole)[k] * weights.outside(whole)[k];
    total += layouts;
    inside.add(layouts, interior_.mines_left - whole.low - k, interior_.cells);
  }
  if (total == Number{}) return OddsStatus::impossible;
  relative_layouts_ = total;
  interior_risk_ = inside.risk();

  for (int i = leaves - 2; i >= 0; --i) {
    weights.split(joined_[leaves + i], joined_[2 * i], joined_[2 * i + 1]);
    weights.split(joined_[leaves + i], joined_[2 * i + 1], joined_[2 * i]);
  }
  for (const auto& sweep : sweeps_) weights.find_risks(graph_, *sweep, risks_);
  return OddsStatus::exact;
}

void Counter::prove_without_weights(const Sweep& sweep) {
  for (int index = sweep.first_layer, node = sweep.first_node; index < sweep.end_layer; ++index) {
    const SweepGraph::Layer layer = graph_.layer(index);
    Tally<double> edges;
    for (; node < layer.end_node; ++node) {
      for (const auto [target, mines] : graph_.edges_from(node)) {
        if (graph_.rest(target).length > 0) edges.add(1, mines, layer.size);
      }
    }
    if (edges.mined == 0 || edges.safe == 0) risks_[layer.group] = edges.risk();
  }
}

bool Counter::settle_proven(Knowledge& knowledge) const {
  const int before = knowledge.unknown_count();
  const auto settle = [&](Spot spot) {
    if (const double chance = risk(spot); chance == 0 || chance == 1) {
      knowledge.settle(spot, chance == 0 ? Fact::safe : Fact::mine);
    }
  };
  if (interior_.cells > 0 && (interior_risk_ == 0 || interior_risk_ == 1)) {
    knowledge.for_each_unknown(settle);
  } else {
    for (const Spot spot : frontier_.cells()) settle(spot);
  }
  return knowledge.unknown_count() != before;
}

double Counter::entropy() const {
  return relative_layouts_.bits() + log_2_choose(interior_.cells, fewest_inside_);
}

}  // namespace sapper::counting
