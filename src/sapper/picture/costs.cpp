#include "sapper/picture/costs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sapper/picture/marks.hpp"

namespace sapper::picture {
namespace {

constexpr float ruled_out = 1000;
/// For a look that is open where all that resemble it are covered, or the reverse.
constexpr float against_rims = 3;

constexpr int kind_of(Tile tile) { return static_cast<int>(tile); }

std::array<float, tile_kinds> costs_by_glyph(const Look& look, bool lost) {
  std::array<float, tile_kinds> costs{};
  costs.fill(ruled_out);
  if (look.is_blank()) {
    costs[kind_of(Tile::covered)] = 0;
    costs[0] = look.raised ? 2 * against_rims : 0;
    return costs;
  }
  // Many cells are surer than one, though they share their faults.
  const float weight = 1 + 0.35F * std::log2(static_cast<float>(look.cells.size()));
  const auto set = [&](Tile tile, float chance) {
    costs[kind_of(tile)] = -weight * std::log(chance + 0.001F);
  };
  const Chances& is = look.chances;
  const float strange = is[other_symbol] + is[slash_symbol];
  const bool faint = look.patch.contrast < 45;
  const float only_texture = faint ? 0.1F : 0;
  for (int number = 1; number <= 8; ++number) set(number_tile(number), is[number] + 0.03F * strange);
  set(number_tile(0), 0.3F * is[0] + 0.1F * (strange + is[note_symbol]) + only_texture);
  set(Tile::covered,
      is[question_symbol] + is[note_symbol] + 0.4F * (1 - is[flag_symbol]) * strange + only_texture);
  // Flags come in more shapes than can be learnt. One strange cell is more often under the pointer.
  set(Tile::flag, (faint ? 0.05F : 1) * is[flag_symbol] + (look.cells.size() > 1 ? 0.3F : 0.1F) * strange +
                      0.1F * is[mine_symbol] + 0.004F);
  set(Tile::mine, (lost ? 0.7F : 0.05F) * (is[mine_symbol] + 0.1F * strange));
  return costs;
}

/// Whether its ground is unlike that of every number.
bool has_own_colour(const Look& look, const std::vector<Look>& looks) {
  return std::ranges::none_of(looks, [&](const Look& other) {
    return other.is_clear_number() && difference(look.patch.rim.ground, other.patch.rim.ground) < 30;
  });
}

/// Some skins give each number a ground of its own.
bool numbers_share_a_colour(const std::vector<Look>& looks) {
  const auto first = std::ranges::find_if(looks, &Look::is_clear_number);
  return first != looks.end() && std::ranges::any_of(looks, [&](const Look& other) {
           return other.is_clear_number() && other.likeliest_symbol() != first->likeliest_symbol() &&
                  difference(first->patch.rim.ground, other.patch.rim.ground) < 6;
         });
}

}  // namespace

Reading::Reading(const std::vector<Look>& looks, const Plane<Doubt>& hidden, const std::vector<Side>& cut)
    : looks_(looks),
      tiles_(looks.size()),
      board_(hidden.size),
      reach_(hidden.size.bounds()),
      hidden_(hidden),
      bonds_({static_cast<int>(looks.size()), static_cast<int>(looks.size())}) {
  for (const Side side : cut) reach_ = moved(reach_, side, 1);
  const bool lost = shows_mines(looks);
  for (int look = 0; look < std::ssize(looks); ++look) {
    const auto& costs = own_costs_.emplace_back(costs_by_glyph(looks[look], lost));
    give(look, looks[look].is_blank() ? Tile::covered
                                      : static_cast<Tile>(std::ranges::min_element(costs) - costs.begin()));
    bind_by_rims(look, true);
    bind_by_rims(look, false);
  }
  bind_by_glyphs();
}

/// A look shares its pull among the others, nearly all of it to the nearest, and keeps it if none is near.
void Reading::bind_by_rims(int look, bool to_blanks) {
  const auto nearness = [](float apart) { return std::pow(apart + 4, -4.F); };
  const float kept = nearness(16);
  const Rim& rim = looks_[look].patch.rim;
  const bool coloured = has_own_colour(looks_[look], looks_);
  std::vector<float> pulls(looks_.size());
  float total = kept;
  for (int other = 0; other < std::ssize(looks_); ++other) {
    if (other == look || looks_[other].is_blank() != to_blanks) continue;
    const Rim& theirs = looks_[other].patch.rim;
    const float apart = difference(rim, theirs);
    // A colour that no number has says more than the sides, which vary with the neighbours.
    pulls[other] =
        nearness(coloured && to_blanks ? std::min(apart, 3 + difference(rim.ground, theirs.ground)) : apart);
    // A large look is not to be swayed by a stray cell.
    pulls[other] *= std::min(1.F, 0.2F + 4.F * looks_[other].cells.size() / looks_[look].cells.size());
    total += pulls[other];
    // A flag shows which blank is covered, by its own pull. It does not draw all blanks that are a little
    // like it.
    if (looks_[look].is_blank() && !to_blanks && looks_[other].as_number() < 0.3F) pulls[other] = 0;
  }
  // In a photograph each blank is a look of its own, and they must not outvote the numbers.
  const float weight = !to_blanks && looks_[look].is_blank() && looks_[look].cells.size() == 1
                           ? against_rims / 2
                           : against_rims;
  for (int other = 0; other < std::ssize(looks_); ++other) {
    bonds_[{other, look}].one_is_open = bonds_[{look, other}].one_is_open += weight * pulls[other] / total;
  }
  // To cover a cell never contradicts a number, so a blank of a kind of its own needs a reason to be covered.
  if (!to_blanks || !looks_[look].is_blank() || looks_[look].raised) return;
  if (coloured && numbers_share_a_colour(looks_)) {
    own_costs_[look][0] += against_rims / 3;
  } else {
    own_costs_[look][kind_of(Tile::covered)] += against_rims * kept / total;
  }
}

/// Twins mean the same, and a number or a flag has one colour. Each look answers to the more common ones.
void Reading::bind_by_glyphs() {
  constexpr float against_glyphs = 3;
  std::array<float, symbol_count> cells_like{};
  for (const Look& look : looks_)
    cells_like[look.likeliest_symbol()] += look.is_blank() ? 0 : look.cells.size();
  for_each_cell(bonds_.size.bounds(), [&](Cell pair) {
    const Look& common = looks_[std::min(pair.col, pair.row)];
    const Look& rare = looks_[std::max(pair.col, pair.row)];
    if (pair.col == pair.row || common.is_blank() || rare.is_blank()) return;
    const float weight = against_glyphs * common.cells.size() / cells_like[common.likeliest_symbol()];
    if (are_twins(common, rare)) bonds_[pair].differ = weight;
    if (difference(common.patch.ink, rare.patch.ink) > 45 &&
        difference(*common.patch.glyph, *rare.patch.glyph) > 0.35F)
      bonds_[pair].same_mark = weight;
  });
}

bool Reading::is_changed_by(const Change& change) const {
  return std::ranges::any_of(change.looks, [&](int look) { return tiles_[look] != change.tile; });
}

float Reading::price_of(const Change& change) {
  Plane<std::uint8_t> listed(board_.size);
  std::vector<Cell> cells;
  std::vector<Tile> before;
  for (const int look : change.looks) {
    before.push_back(tiles_[look]);
    if (tiles_[look] == change.tile) continue;
    for (const Cell cell : looks_[look].cells) {
      for_each_cell(board_.size.around(cell), [&](Cell near) {
        if (std::exchange(listed[near], 1) == 0) cells.push_back(near);
      });
    }
  }
  const float old_cost = cost_of(change.looks, cells);
  apply(change);
  const float new_cost = cost_of(change.looks, cells);
  for (std::size_t i = 0; i < before.size(); ++i) give(change.looks[i], before[i]);
  return new_cost - old_cost;
}

void Reading::apply(const Change& change) {
  for (const int look : change.looks) give(look, change.tile);
}

void Reading::give(int look, Tile tile) {
  tiles_[look] = tile;
  for (const Cell cell : looks_[look].cells) board_[cell] = tile;
}

float Reading::cost_at(Cell cell) const {
  if (hidden_[cell] != Doubt::none) return 0;
  std::array<int, tile_kinds> around{};
  int neighbours = 0;
  for_each_neighbour(board_.size, cell, [&](Cell other) {
    if (hidden_[other] != Doubt::none) return;
    ++around[kind_of(board_[other])];
    ++neighbours;
  });
  const int marked = around[kind_of(Tile::flag)] + around[kind_of(Tile::mine)];
  const int closed = marked + around[kind_of(Tile::covered)];
  const bool on_frontier = closed + around[0] < neighbours;
  const Tile tile = board_[cell];
  // Of two readings that both hold, the one that needs fewer covered cells is hardly an accident.
  if (tile == Tile::covered) return on_frontier ? 0.3F : 0;
  if (tile == Tile::flag) return on_frontier ? 0 : 1.5F;
  if (tile == Tile::mine) return 0;
  // A game opens all that surrounds a zero.
  if (tile == number_tile(0)) return 1.2F * closed + marked;

  const int number = number_of(tile);
  const int unseen = Rect::of(cell).grown(1).clipped(reach_).area() - 1 - neighbours;
  // What looks like a frame may hide more of the board, and a lost game shows all its mines.
  const float for_each_lacking = neighbours + unseen < 8 ? 3 : 7;
  const bool mines_missing = around[kind_of(Tile::mine)] > 0 && marked + unseen < number;
  return for_each_lacking * std::max(0, number - closed - unseen) + 2.F * std::max(0, marked - number) +
         (mines_missing ? 1 : 0);
}

float Reading::cost_of(std::span<const int> looks, std::span<const Cell> cells) const {
  double cost = 0;
  for (const Cell cell : cells) cost += cost_at(cell);
  std::vector<bool> counted(looks_.size());
  for (const int look : looks) {
    const Tile tile = tiles_[look];
    cost += own_cost(look, tile);
    counted[look] = true;
    for (int other = 0; other < std::ssize(looks_); ++other) {
      if (counted[other]) continue;
      const Bond& bond = bonds_[{other, look}];
      const Tile theirs = tiles_[other];
      // Mines are shown on open cells as often as on covered ones.
      const bool one_is_mine = (tile == Tile::mine) != (theirs == Tile::mine);
      cost += bond.one_is_open * (one_is_mine ? 0.4F : is_number(tile) != is_number(theirs) ? 1.F : 0.F);
      cost += tile != theirs ? bond.differ : tile == Tile::covered || tile == Tile::mine ? 0 : bond.same_mark;
    }
  }
  return static_cast<float>(cost);
}

}  // namespace sapper::picture
