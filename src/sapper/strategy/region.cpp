#include "sapper/strategy/region.hpp"

namespace sapper::strategy {

using namespace counting;

/// Walks every path of some parts' sweeps, and shares the remaining mines among the interior cells.
class Region::Lister {
 public:
  Lister(Region& region, const Counter& counter, int end_part, int most_layouts)
      : region_(region),
        counter_(counter),
        end_part_(end_part),
        steps_left_(std::int64_t{most_layouts} * 256) {}

  bool list(int first_part, int mines) {
    int fewest = 0;
    int most = 0;
    for (int cell = std::ssize(region_.cells_) - 1; cell >= 0; --cell) {
      if (region_.groups_[cell] == Frontier::none) most = ++interior_cells_;
    }
    for (int part = first_part; part < end_part_; ++part) {
      fewest += counter_.mines_in(part).low;
      most += counter_.mines_in(part).low + counter_.mines_in(part).length - 1;
    }
    enter_part(first_part, {fewest, most}, mines, 0);
    return steps_left_ >= 0;
  }

 private:
  /// The mines that the cells after some point can hold.
  struct Room {
    int fewest;
    int most;
  };

  /// Visits the ways to lay `mines` on `cells` neighbouring bits, from bit `first`.
  template <class Visit>
  void for_each_choice(int first, int cells, int mines, Visit&& visit) {
    if (mines == 0) return visit(0);
    const CellSet lowest = ~CellSet{0} >> (max_cells - mines);
    for (CellSet set = lowest; --steps_left_ >= 0;) {
      visit(set << first);
      if (set == lowest << (cells - mines)) return;
      const CellSet carried = set + (set & (0 - set));
      set = carried | (set ^ carried) >> 2 >> std::countr_zero(set);
    }
  }

  void enter_part(int part, Room room, int mines, CellSet laid) {
    if (part == end_part_) {
      for_each_choice(std::ssize(region_.cells_) - interior_cells_, interior_cells_, mines,
                      [&](CellSet set) { region_.layouts_.push_back(laid | set); });
      return;
    }
    const Range own = counter_.mines_in(part);
    const Sweep& sweep = counter_.sweep(part);
    follow(part, sweep.first_layer, sweep.first_node,
           {room.fewest - own.low, room.most - (own.low + own.length - 1)}, mines, laid);
  }

  void follow(int part, int layer, int node, Room later, int mines, CellSet laid) {
    if (layer == counter_.sweep(part).end_layer) return enter_part(part + 1, later, mines, laid);
    const SweepGraph& graph = counter_.graph();
    const SweepGraph::Layer step = graph.layer(layer);
    const int first = std::ranges::find(region_.groups_, step.group) - region_.groups_.begin();
    for (const SweepGraph::Edge edge : graph.edges_from(node)) {
      const Range rest = graph.rest(edge.target);
      const int left = mines - edge.mines;
      if (rest.length == 0 || left < later.fewest + rest.low || left >= later.most + rest.low + rest.length) {
        continue;
      }
      for_each_choice(first, step.size, edge.mines,
                      [&](CellSet set) { follow(part, layer + 1, edge.target, later, left, laid | set); });
    }
  }

  Region& region_;
  const Counter& counter_;
  int end_part_;
  int interior_cells_ = 0;
  std::int64_t steps_left_;
};

bool Region::take_all(const Knowledge& knowledge, const Counter& counter, int most_layouts) {
  if (knowledge.unknown_count() > max_cells || exp_2(counter.entropy()) > most_layouts + 0.5) return false;
  const Frontier& frontier = counter.frontier();
  const int parts = static_cast<int>(frontier.parts().size());
  start(knowledge);
  for (int part = 0; part < parts; ++part) add_part(knowledge, frontier, part);
  knowledge.for_each_unknown([&](Spot spot) {
    if (frontier.group_of(spot) == Frontier::none) add_cell(spot);
  });
  // A window's cells beyond have no place here.
  return std::ssize(cells_) == knowledge.unknown_count() && link_cells(knowledge, frontier) &&
         Lister(*this, counter, parts, most_layouts).list(0, knowledge.mines_left());
}

bool Region::take_sealed_part(const Knowledge& knowledge, const Counter& counter, int part,
                              int most_layouts) {
  const Range mines = counter.mines_in(part);
  if (mines.length != 1 || counter.frontier().parts()[part].cells > max_cells) return false;
  start(knowledge);
  add_part(knowledge, counter.frontier(), part);
  return link_cells(knowledge, counter.frontier()) &&
         Lister(*this, counter, part + 1, most_layouts).list(part, mines.low) &&
         std::ssize(layouts_) <= most_layouts;
}

void Region::start(const Knowledge& knowledge) {
  for (const Spot spot : cells_) places_[spot] = 0;
  places_.resize(knowledge.spot_count());
  cells_.clear();
  layouts_.clear();
}

void Region::add_cell(Spot spot) {
  cells_.push_back(spot);
  places_[spot] = static_cast<std::uint8_t>(cells_.size());
}

void Region::add_part(const Knowledge& knowledge, const Frontier& frontier, int part) {
  for (int index = frontier.parts()[part].first_group; index < frontier.parts()[part].end_group; ++index) {
    const Group& group = frontier.groups()[index];
    for_each_bit(group.cells, [&](int direction) { add_cell(knowledge.neighbour(group.anchor, direction)); });
  }
}

/// False if a cell has an unknown neighbour outside the region.
bool Region::link_cells(const Knowledge& knowledge, const Frontier& frontier) {
  bool sealed = true;
  for (int cell = 0; sealed && cell < std::ssize(cells_); ++cell) {
    groups_[cell] = frontier.group_of(cells_[cell]);
    around_[cell] = 0;
    knowledge.for_each_unknown_around(cells_[cell], [&](Spot spot) {
      if (places_[spot] == 0) sealed = false;
      if (sealed) around_[cell] |= CellSet{1} << (places_[spot] - 1);
    });
  }
  return sealed;
}

}  // namespace sapper::strategy
