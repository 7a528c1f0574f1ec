#include "sapper/analysis/kept_parts.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace sapper {
namespace {

using counting::Scaled;
using counting::Spot;

/// For each count of mines of the one part that was swept: its layouts with none of these cells a mine.
std::vector<Scaled> layouts_sparing(const counting::Counter& counter, std::span<const Spot> cells) {
  const counting::SweepGraph& graph = counter.graph();
  const counting::Sweep& sweep = counter.sweep(0);
  const std::set<Spot> spared_cells(cells.begin(), cells.end());
  // Nodes that share weights in the graph need not do so here.
  std::vector<std::size_t> starts{0};
  for (int node = 0; node <= sweep.last_node; ++node)
    starts.push_back(starts.back() + graph.rest(node).length);
  std::vector<Scaled> table(starts.back());
  table.back() = 1;
  for (int index = sweep.end_layer - 1, node = sweep.last_node - 1; index >= 0; --index) {
    const counting::SweepGraph::Layer layer = graph.layer(index);
    const auto spared = std::ranges::count(spared_cells, layer.group,
                                           [&](Spot cell) { return counter.frontier().group_of(cell); });
    for (const int begin = index == 0 ? 0 : graph.layer(index - 1).end_node; node >= begin; --node) {
      for (const auto [target, mines] : graph.edges_from(node)) {
        const counting::Range to = graph.rest(target);
        const Scaled ways = counting::choose[layer.size - spared][mines];
        const std::size_t shifted = starts[node] + to.low + mines - graph.rest(node).low;
        for (int k = 0; k < to.length; ++k) table[shifted + k] += table[starts[target] + k] * ways;
      }
    }
  }
  table.resize(starts[1]);
  return table;
}

}  // namespace

KeptParts::KeptParts(counting::Knowledge& knowledge)
    : knowledge_(knowledge), owners_(knowledge.spot_count(), no_part) {
  knowledge.for_each_live_clue([&](Spot clue) { waiting_clues_.push_back(clue); });
}

void KeptParts::note_settled_cells() {
  const auto is_settled = [&](Spot cell) { return knowledge_[cell] != counting::Fact::unknown; };
  for (int part = 0; part < std::ssize(parts_); ++part) {
    if (std::ranges::any_of(parts_[part].cells, is_settled)) release(part);
  }
}

bool KeptParts::update(Budget budget) {
  // Propagation goes from clue to clue through unknown cells, so it never leaves the parts beside a change.
  for (const Spot spot : opened_) {
    release(owners_[spot]);
    for (int direction = 0; direction < 8; ++direction)
      release(owners_[knowledge_.neighbour(spot, direction)]);
    waiting_clues_.push_back(spot);
  }
  opened_.clear();

  // Pairs cut a part into smaller ones, which are cheaper to sweep.
  for (const Spot clue : waiting_clues_) {
    if (knowledge_.compare_with_overlapping(clue)) knowledge_.propagate();
  }
  do {
    if (!knowledge_.propagate() || !sweep(waiting_clues_, budget)) return false;
  } while (counter_.settle_proven(knowledge_));
  waiting_clues_.clear();
  keep_swept_parts();
  return true;
}

void KeptParts::release(int part) {
  if (part == no_part) return;
  Part& gone = parts_[part];
  for (const Spot cell : gone.cells) owners_[cell] = no_part;
  cells_in_parts_ -= static_cast<int>(gone.cells.size());
  gone.cells.clear();
  waiting_clues_.insert(waiting_clues_.end(), gone.clues.begin(), gone.clues.end());
  shares_.remove(part);
}

bool KeptParts::sweep(std::span<const Spot> clues, Budget budget) {
  const bool swept = counter_.sweep_near(knowledge_, clues, budget);
  steps_ += counter_.steps_taken();
  return swept;
}

void KeptParts::keep_swept_parts() {
  const counting::Frontier& frontier = counter_.frontier();
  weights_.reset(counter_.graph());
  auto cell = frontier.cells().begin();
  for (int index = 0; index < std::ssize(frontier.parts()); ++index) {
    weights_.count_paths(counter_.graph(), counter_.sweep(index));
    const counting::Range mines = counter_.mines_in(index);
    const int part = shares_.add(mines.low, weights_.inside(mines));
    if (part >= std::ssize(parts_)) parts_.resize(part + 1);

    const counting::Part& found = frontier.parts()[index];
    Part& kept = parts_[part];
    kept.chances.clear();
    kept.clues.clear();
    for (int rule = found.first_rule; rule < found.end_rule; ++rule)
      kept.clues.push_back(frontier.rules()[rule].spot);
    kept.cells.assign(cell, cell + found.cells);
    cell += found.cells;
    for (const Spot owned : kept.cells) owners_[owned] = part;
    cells_in_parts_ += found.cells;
  }
}

bool KeptParts::share_mines() {
  return shares_.share_out({knowledge_.unknown_count() - cells_in_parts_, knowledge_.mines_left()});
}

std::optional<double> KeptParts::safety(std::span<const Spot> cells, Budget budget) {
  if (cells.empty()) return std::nullopt;
  const int part = owners_[cells[0]];
  if (part == no_part) return cells.size() == 1 ? std::optional(1 - shares_.interior_risk()) : std::nullopt;
  if (std::ranges::any_of(cells, [&](Spot cell) { return owners_[cell] != part; })) return std::nullopt;
  if (!sweep_alone(part, budget)) return std::nullopt;

  const std::vector<Scaled> sparing = layouts_sparing(counter_, cells);
  const MineShares::Chances chances = shares_.chances(part);
  std::optional<double> sum;
  for (std::size_t k = 0; k < sparing.size(); ++k) {
    if (sparing[k] == Scaled{}) continue;
    sum = sum.value_or(0) + chances[k] * static_cast<double>(sparing[k] / shares_.layouts(part)[k]);
  }
  return sum ? std::clamp(*sum, least_safety, 1.) : 0;
}

/// A cell's risk is the mean of its risks at each count, so it falls no further than the count that fell
/// most.
double KeptParts::Part::risk_floor(MineShares::Chances now) const {
  double factor = chances.empty() ? 0 : 1;
  for (std::size_t k = 0; k < chances.size(); ++k) {
    if (now[k] < chances[k]) factor = std::min(factor, now[k] / chances[k]);
  }
  return lowest_risk * factor;
}

std::optional<double> KeptParts::lowest_risk(Budget budget) {
  double lowest = knowledge_.unknown_count() > cells_in_parts_ ? shares_.interior_risk() : 1;
  bool all_swept = true;
  shares_.for_each_part([&](int part, MineShares::Chances chances) {
    Part& kept = parts_[part];
    if (!all_swept || kept.risk_floor(chances) >= lowest) return;
    all_swept = sweep_alone(part, budget);
    if (!all_swept) return;
    kept.lowest_risk = lowest_swept_risk(chances);
    kept.chances.assign(chances.begin(), chances.end());
    lowest = std::min(lowest, kept.lowest_risk);
  });
  // No unknown cell is proven safe, however little weight was left to its mines.
  return all_swept ? std::optional(std::max(lowest, std::numeric_limits<double>::min())) : std::nullopt;
}

double KeptParts::lowest_swept_risk(MineShares::Chances chances) {
  const counting::Range mines = counter_.mines_in(0);
  weights_.reset(counter_.graph());
  weights_.count_paths(counter_.graph(), counter_.sweep(0));
  for (int k = 0; k < mines.length; ++k) {
    if (chances[k] > 0) weights_.outside(mines)[k] = chances[k] / weights_.inside(mines)[k];
  }
  std::vector<double> risks(counter_.frontier().groups().size());
  weights_.find_risks(counter_.graph(), counter_.sweep(0), risks);
  return std::ranges::min(risks);
}

}  // namespace sapper
