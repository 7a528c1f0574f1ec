#include "sapper/strategy/region.hpp"

#include <algorithm>

#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {

namespace {

/// Listing gives up after this many steps for each layout that it may hold. Most lead to a layout, but not
/// all.
constexpr int listing_steps_per_layout = 256;

/// The next larger set of as many cells: the lowest run of cells passes its top one up by a place, and the
/// rest of the run goes back to the bottom.
constexpr CellSet next_of_same_size(CellSet set) {
  const CellSet lowest_cell = set & (0 - set);
  const CellSet run_passed_up = set + lowest_cell;
  const CellSet rest_of_run = (set ^ run_passed_up) >> 2 >> std::countr_zero(set);
  return run_passed_up | rest_of_run;
}

/// The fewest and the most mines that some cells can hold.
struct Capacity {
  int fewest = 0;
  int most = 0;

  static Capacity of(Range mines) { return {mines.low, mines.low + mines.length - 1}; }
  Capacity operator+(Capacity other) const { return {fewest + other.fewest, most + other.most}; }
  Capacity operator-(Capacity other) const { return {fewest - other.fewest, most - other.most}; }
  bool holds(int mines) const { return mines >= fewest && mines <= most; }
};

}  // namespace

/// Lists a region's layouts. It walks every path of its parts' sweeps, one part after another, lays the mines
/// of each step on that group's cells in every way, and at the end shares the rest among the interior cells.
/// The cells of a group are neighbouring bits of a `CellSet`, and the interior's are the last.
class Region::Lister {
 public:
  Lister(Region& region, const Counter& counter, int end_part, int most_layouts)
      : region_(region),
        counter_(counter),
        end_part_(end_part),
        interior_cells_(static_cast<int>(std::count(
            region.groups_.begin(), region.groups_.begin() + std::ssize(region.cells_), Frontier::none))),
        steps_left_(std::int64_t{most_layouts} * listing_steps_per_layout) {}

  /// False if the steps ran out.
  bool list(int first_part, int mines) {
    Capacity all{.most = interior_cells_};
    for (int part = first_part; part < end_part_; ++part) all = all + Capacity::of(counter_.mines_in(part));
    enter_part(first_part, all, {.mines_left = mines});
    return steps_left_ >= 0;
  }

 private:
  /// A layout in the making.
  struct Draft {
    CellSet laid = 0;
    int mines_left = 0;
  };

  /// Visits the ways to lay `mines` on `cells` neighbouring bits, from bit `first`.
  template <class Visit>
  void for_each_choice(int first, int cells, int mines, Visit&& visit) {
    if (mines == 0) return visit(0);
    const CellSet lowest = ~CellSet{0} >> (max_cells - mines);
    const CellSet highest = lowest << (cells - mines);
    for (CellSet set = lowest; --steps_left_ >= 0; set = next_of_same_size(set)) {
      visit(set << first);
      if (set == highest) return;
    }
  }

  /// `from_here` is the capacity of this part, the later ones and the interior.
  void enter_part(int part, Capacity from_here, Draft draft) {
    if (part == end_part_) {
      const int first_interior_cell = static_cast<int>(region_.cells_.size()) - interior_cells_;
      for_each_choice(first_interior_cell, interior_cells_, draft.mines_left,
                      [&](CellSet set) { region_.layouts_.push_back(draft.laid | set); });
      return;
    }
    const Sweep& sweep = counter_.sweep(part);
    lay_group(part, sweep.first_layer, sweep.first_node, from_here - Capacity::of(counter_.mines_in(part)),
              draft);
  }

  /// Follows each edge from a node, unless the mines left would not fit the rest of the part and what is
  /// `later`.
  void lay_group(int part, int layer, int node, Capacity later, Draft draft) {
    if (layer == counter_.sweep(part).end_layer) return enter_part(part + 1, later, draft);
    const SweepGraph& graph = counter_.graph();
    const SweepGraph::Layer step = graph.layer(layer);
    const int first_cell = std::ranges::find(region_.groups_, step.group) - region_.groups_.begin();
    for (const SweepGraph::Edge edge : graph.edges_from(node)) {
      const Range rest_of_part = graph.rest(edge.target);
      const int left = draft.mines_left - edge.mines;
      const bool dead_end = rest_of_part.length == 0;
      if (dead_end || !(later + Capacity::of(rest_of_part)).holds(left)) continue;
      for_each_choice(first_cell, step.size, edge.mines, [&](CellSet set) {
        lay_group(part, layer + 1, edge.target, later, {draft.laid | set, left});
      });
    }
  }

  Region& region_;
  const Counter& counter_;
  int end_part_;
  int interior_cells_;
  std::int64_t steps_left_;
};

bool Region::take_all(const Knowledge& knowledge, const Counter& counter, int most_layouts) {
  const double layouts = exp_2(counter.entropy());
  if (knowledge.unknown_count() > max_cells || layouts > most_layouts + 0.5) return false;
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

bool Region::take_part(const Knowledge& knowledge, const Counter& counter, int part, int most_layouts) {
  if (counter.frontier().parts()[part].cells > max_cells) return false;
  start(knowledge);
  add_part(knowledge, counter.frontier(), part);
  for (std::size_t cell = 0; cell < cells_.size(); ++cell)
    groups_[cell] = counter.frontier().group_of(cells_[cell]);
  Lister lister(*this, counter, part + 1, most_layouts);
  const Range mines = counter.mines_in(part);
  for (int count = mines.low; count < mines.low + mines.length; ++count) {
    if (!lister.list(part, count)) return false;
  }
  return std::ssize(layouts_) <= most_layouts;
}

void Region::read_safe_cells(const Knowledge& knowledge) {
  knowledge.for_each_with(Fact::safe, [&](Spot safe) {
    CellSet sight = 0;
    knowledge.for_each_unknown_around(safe, [&](Spot spot) { sight |= CellSet{1} << place_of(spot); });
    if (sight != 0) sights_.push_back(sight);
  });
  if (sights_.empty()) return;
  std::ranges::sort(layouts_, [&](CellSet a, CellSet b) {
    const int order = compare_sights(a, b);
    return order != 0 ? order < 0 : a < b;
  });
}

int Region::compare_sights(CellSet a, CellSet b) const {
  for (const CellSet sight : sights_) {
    if (const int gap = std::popcount(a & sight) - std::popcount(b & sight); gap != 0) return gap;
  }
  return 0;
}

bool Region::same_clues(int a, int b) const {
  return groups_[a] == groups_[b] && look_alike(CellSet{1} << a, CellSet{1} << b);
}

void Region::start(const Knowledge& knowledge) {
  for (const Spot spot : cells_) places_[spot] = 0;
  places_.resize(knowledge.spot_count());
  cells_.clear();
  layouts_.clear();
  sights_.clear();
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
