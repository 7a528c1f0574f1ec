#include "sapper/picture/doubts.hpp"

#include <algorithm>
#include <utility>

namespace sapper::picture {
namespace {

constexpr std::size_t few_cells = 3;

Plane<const Look*> looks_by_cell(const std::vector<Look>& looks, Size size) {
  Plane<const Look*> look_at(size);
  for (const Look& look : looks) {
    for (const Cell cell : look.cells) look_at[cell] = &look;
  }
  return look_at;
}

/// Whether no cell elsewhere on the board looks much the same.
bool is_one_of_a_kind(const Look& look, const std::vector<Look>& looks) {
  const Rect near = Rect::of(look.cells[0]).grown(1);
  return look.cells.size() == 1 && std::ranges::none_of(looks, [&](const Look& other) {
           return (other.cells.size() > 1 || !near.contains(other.cells[0])) &&
                  difference(look.patch.rim, other.patch.rim) < (look.is_blank() ? 24 : 18) &&
                  (look.is_blank() || are_twins(look, other));
         });
}

/// Whether they are equal but for one or two edges, which may show a neighbour's bevel or the end of the
/// board.
bool are_same_tile(const Rim& a, const Rim& b) {
  int other_edges = 0;
  for (int i = 0; i < 8; ++i) {
    if (((a.unseen | b.unseen) >> i & 1) != 0 || difference(a.sides[i], b.sides[i]) < 7) continue;
    other_edges += i % 2 == 0 ? 1 : 3;
  }
  return difference(a.ground, b.ground) < 4 && other_edges <= 2;
}

/// The cells that touch the first, or touch those. They are taken out of `cells`.
std::vector<Cell> take_group(Plane<std::uint8_t>& cells, Cell first) {
  std::vector<Cell> group;
  const auto visit = [&](Cell cell) {
    if (std::exchange(cells[cell], 0) != 0) group.push_back(cell);
  };
  visit(first);
  for (std::size_t next = 0; next < group.size();) for_each_neighbour(cells.size, group[next++], visit);
  return group;
}

class Inspection {
 public:
  Inspection(const std::vector<Look>& looks, const Plane<Tile>& board)
      : looks_(looks), board_(board), look_at_(looks_by_cell(looks, board.size)), doubts_(board.size) {}

  Plane<Doubt> run() {
    doubt_odd_marks();
    doubt_covered_like_open();
    doubt_odd_blanks(Tile::covered);
    doubt_odd_blanks(number_tile(0));
    doubt_unspread_zeros();
    return std::move(doubts_);
  }

 private:
  Tile tile_of(const Look& look) const { return board_[look.cells[0]]; }
  void doubt(const Look& look) {
    for (const Cell cell : look.cells) doubts_[cell] = Doubt::of_all;
  }

  /// How far it is to the nearest of the other looks that `counts`.
  template <class Counts, class Apart>
  float nearest(const Look& look, Counts&& counts, Apart&& apart) const {
    float least = 1000;
    for (const Look& other : looks_) {
      if (&other != &look && counts(other)) least = std::min(least, apart(look.patch.rim, other.patch.rim));
    }
    return least;
  }

  /// Whether a cell is plainly covered or open, as it was read, whatever is drawn on it.
  bool has_fitting_rim(const Look& look) const {
    if (look.raised) return !is_number(tile_of(look));
    const auto rims = [](const Rim& a, const Rim& b) { return difference(a, b); };
    const float to_open = nearest(look, [](const Look& other) { return other.is_clear_number(); }, rims);
    const float to_covered = nearest(
        look, [&](const Look& other) { return other.is_blank() && tile_of(other) == Tile::covered; }, rims);
    if (to_covered < std::min(to_open, 20.F)) return true;
    // Every covered cell may bear a note. But a very bold number may be taken for the ground, and its ground
    // for ink.
    const auto is_ground = [&](const Look& other) {
      return other.is_clear_number() && difference(other.patch.rim.ground, look.patch.ink) < 40;
    };
    std::size_t alike = 0;
    for (const Look& other : looks_)
      alike += rims(look.patch.rim, other.patch.rim) < 15 ? other.cells.size() : 0;
    return to_open > 25 && alike > 2 * few_cells && std::ranges::none_of(looks_, is_ground);
  }

  /// A mark must be what it was read as. A pointer, a button or a window may hide anything.
  void doubt_odd_marks() {
    for (const Look& look : looks_) {
      if (look.is_blank()) continue;
      const Tile tile = tile_of(look);
      const Chances& is = look.chances;
      const bool common = look.cells.size() > few_cells && !look.is_clear_number();
      const bool fits =
          is_number(tile)      ? is[number_of(tile)] >= 0.5F && !look.raised
          : tile == Tile::flag ? is[flag_symbol] >= 0.5F || common
          : tile == Tile::mine
              ? is[mine_symbol] >= 0.5F || common
              : is[question_symbol] >= 0.5F || ((is[note_symbol] >= 0.5F || common) && has_fitting_rim(look));
      if (!fits) doubt(look);
    }
  }

  /// To cover a cell never contradicts a number, so the numbers cannot show that it is open after all.
  void doubt_covered_like_open() {
    const auto is_clue = [](const Look& other) { return other.is_clear_number(); };
    const auto grounds = [](const Rim& a, const Rim& b) { return difference(a.ground, b.ground); };
    const bool by_colour = std::ranges::any_of(looks_, [&](const Look& look) {
      return !is_number(tile_of(look)) && look.cells.size() > few_cells &&
             nearest(look, is_clue, grounds) > 25;
    });
    for (const Look& look : looks_) {
      if (tile_of(look) != Tile::covered || look.raised) continue;
      const auto is_open_twin = [&](const Look& other) {
        const bool weighty = other.is_clear_number() || other.cells.size() >= look.cells.size();
        return is_number(tile_of(other)) && weighty && are_same_tile(look.patch.rim, other.patch.rim);
      };
      if ((by_colour && nearest(look, is_clue, grounds) < 8) || std::ranges::any_of(looks_, is_open_twin))
        doubt(look);
    }
  }

  /// Trust spreads from the commonest blank of a kind to those like it, and so follows a board that shades
  /// from one end to the other.
  void doubt_odd_blanks(Tile tile) {
    std::vector<const Look*> trusted;
    std::vector<const Look*> rest;
    bool first = true;
    for (const Look& look : looks_) {
      if (!look.is_blank()) {
        if (is_number(tile) && look.is_clear_number()) trusted.push_back(&look);
      } else if (tile_of(look) == tile) {
        (std::exchange(first, false) || (look.raised && !is_number(tile)) ? trusted : rest).push_back(&look);
      }
    }
    const auto grounds = [](const Rim& a, const Rim& b) { return difference(a.ground, b.ground); };
    const auto is_opposite = [&](const Look& other) {
      return is_number(tile) ? other.is_blank() && !is_number(tile_of(other)) : other.is_clear_number();
    };
    for (std::size_t next = 0; next < trusted.size(); ++next) {
      const Rim& known = trusted[next]->patch.rim;
      // Where the colour alone tells, a neighbour's shadow or a rounded corner does not matter.
      const bool by_colour = nearest(*trusted[next], is_opposite, grounds) > 25;
      std::erase_if(rest, [&](const Look* look) {
        const Rim& rim = look->patch.rim;
        const bool alike = difference(rim, known) < 28 || (by_colour && grounds(rim, known) < 14);
        if (alike) trusted.push_back(look);
        return alike;
      });
    }
    for (const Look* look : rest) doubt(*look);
  }

  /// A game opens all around a zero. Where it seems not to have, a dim number was missed, or a blank
  /// mistaken.
  void doubt_unspread_zeros() {
    const Plane<Doubt> before = doubts_;
    for_each_cell(board_.size.bounds(), [&](Cell cell) {
      if (board_[cell] != number_tile(0) || !look_at_[cell]->is_blank() || before[cell] != Doubt::none)
        return;
      for_each_neighbour(board_.size, cell, [&](Cell other) {
        if (is_number(board_[other]) || before[other] != Doubt::none) return;
        doubts_[cell] = Doubt::of_all;
        if (board_[other] == Tile::covered && !look_at_[other]->raised) doubts_[other] = Doubt::of_all;
      });
    });
  }

  const std::vector<Look>& looks_;
  const Plane<Tile>& board_;
  Plane<const Look*> look_at_;
  Plane<Doubt> doubts_;
};

}  // namespace

void doubt_hidden_cells(const std::vector<Look>& looks, Plane<Doubt>& doubts) {
  const Plane<const Look*> look_at = looks_by_cell(looks, doubts.size);
  Plane<std::uint8_t> lone(doubts.size);
  Plane<std::uint8_t> spoilt(doubts.size);
  for (const Look& look : looks) {
    const Cell first = look.cells[0];
    lone[first] = is_one_of_a_kind(look, looks) ? 1 : 0;
    spoilt[first] = lone[first] != 0 && !look.is_clear_number() && look.chances[mine_symbol] < 0.9F ? 1 : 0;
    for (const Cell cell : look.cells) doubts[cell] = look.is_odd() ? Doubt::of_all : doubts[cell];
  }
  // What spoils cells that touch is one large thing. Its plain parts pass for blanks, and its icons for
  // marks.
  for_each_cell(doubts.size.bounds(), [&](Cell first) {
    const std::vector<Cell> group = take_group(spoilt, first);
    const auto is_unclear = [&](Cell cell) {
      return !look_at[cell]->is_blank() && look_at[cell]->chances[flag_symbol] < 0.9F &&
             look_at[cell]->chances[note_symbol] < 0.5F;
    };
    if (group.size() < 2 || std::ranges::none_of(group, is_unclear)) return;
    Rect box;
    for (const Cell cell : group) box = box.joined(Rect::of(cell));
    for (const Cell cell : group) {
      for_each_cell(doubts.size.around(cell), [&](Cell near) {
        if (lone[near] != 0 || (box.contains(near) && box.area() <= 2 * std::ssize(group)))
          doubts[near] = Doubt::of_all;
      });
    }
  });
}

Plane<Doubt> doubts_by_sight(const std::vector<Look>& looks, const Plane<Tile>& board) {
  return Inspection(looks, board).run();
}

}  // namespace sapper::picture
