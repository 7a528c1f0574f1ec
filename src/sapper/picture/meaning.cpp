#include "sapper/picture/meaning.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "sapper/picture/costs.hpp"
#include "sapper/picture/marks.hpp"
#include "sapper/picture/sides.hpp"
#include "sapper/solver/examine.hpp"
#include "sapper/solver/widened.hpp"

namespace sapper::picture {
namespace {

using Group = std::vector<int>;

constexpr Budget glance{.steps = 2'000'000, .bytes = std::size_t{16} << 20};
/// A look is doubted if another tile for it costs less than this, and is as possible.
constexpr float sure_margin = 2.5F;

/// The groups that form as the two nearest are joined, again and again.
std::vector<Group> families_of_blanks(const std::vector<Look>& looks) {
  std::vector<std::pair<float, std::pair<int, int>>> pairs;
  for (int a = 0; a < std::ssize(looks); ++a) {
    for (int b = 0; b < a && looks[a].is_blank(); ++b) {
      if (looks[b].is_blank()) pairs.push_back({difference(looks[a].patch.rim, looks[b].patch.rim), {a, b}});
    }
  }
  std::ranges::sort(pairs);
  std::vector<int> family(looks.size());
  std::iota(family.begin(), family.end(), 0);
  std::vector<Group> families;
  for (const auto& [apart, pair] : pairs) {
    const int kept = family[pair.first];
    const int joined = family[pair.second];
    if (kept == joined) continue;
    std::ranges::replace(family, joined, kept);
    Group& group = families.emplace_back();
    for (int look = 0; look < std::ssize(looks); ++look) {
      if (family[look] == kept) group.push_back(look);
    }
  }
  return families;
}

/// The looks in each stretch of touching blanks, which is all open or all covered.
std::set<Group> stretches_of_blanks(const std::vector<Look>& looks, Size size) {
  Plane<int> unseen(size, -1);
  for (int look = 0; look < std::ssize(looks); ++look) {
    for (const Cell cell : looks[look].cells) unseen[cell] = looks[look].is_blank() ? look : -1;
  }
  std::set<Group> stretches;
  for_each_cell(size.bounds(), [&](Cell first) {
    std::set<int> met;
    std::vector<Cell> cells;
    const auto visit = [&](Cell cell) {
      if (unseen[cell] < 0) return;
      met.insert(std::exchange(unseen[cell], -1));
      cells.push_back(cell);
    };
    visit(first);
    for (std::size_t next = 0; next < cells.size();) for_each_neighbour(size, cells[next++], visit);
    if (met.size() > 1) stretches.emplace(met.begin(), met.end());
  });
  return stretches;
}

/// For each look alone, and for the groups that are likely to be wrong together.
std::vector<Change> changes_to_try(const std::vector<Look>& looks, const Reading& reading) {
  std::vector<Group> groups = families_of_blanks(looks);
  std::ranges::copy(stretches_of_blanks(looks, reading.board().size), std::back_inserter(groups));
  std::array<Group, symbol_count> by_symbol;
  for (int look = 0; look < std::ssize(looks); ++look) {
    groups.push_back({look});
    if (!looks[look].is_blank()) by_symbol[looks[look].likeliest_symbol()].push_back(look);
  }
  std::ranges::copy_if(by_symbol, std::back_inserter(groups),
                       [](const Group& group) { return group.size() > 1; });
  std::vector<Change> changes;
  for (const Group& group : groups) {
    for (int kind = 0; kind < tile_kinds; ++kind) {
      if (const auto tile = static_cast<Tile>(kind); reading.own_cost(group[0], tile) < 100)
        changes.push_back({group, tile});
    }
  }
  return changes;
}

class Search {
 public:
  Search(const std::vector<Look>& looks, const Plane<Doubt>& hidden, std::vector<Side> cut)
      : looks_(looks), reading_(looks, hidden, cut), changes_(changes_to_try(looks, reading_)) {
    meaning_.doubts = hidden;
    meaning_.cut = std::move(cut);
  }

  Meaning run() {
    // Blanks settle first, or a clear glyph would be bent to suit a blank that is still wrong.
    descend([&](int look) { return std::ranges::max(looks_[look].chances) < 0.8F; });
    descend([](int /*look*/) { return true; });
    take_reading();
    if (!can_be_met(position_of(meaning_))) mend();
    doubt_close_calls(meaning_.conflicts == 0 ? sure_margin : 3 * sure_margin);
    doubt_safe_mines();
    doubt_lone_mine();
    return std::move(meaning_);
  }

 private:
  using Priced = std::pair<float, const Change*>;

  /// The cheapest first.
  std::vector<Priced> changes_below(float limit) {
    std::vector<Priced> priced;
    for (const Change& change : changes_) {
      if (!reading_.is_changed_by(change)) continue;
      if (const float price = reading_.price_of(change); price < limit) priced.emplace_back(price, &change);
    }
    std::ranges::sort(priced);
    return priced;
  }

  template <class IsFree>
  void descend(IsFree&& is_free) {
    constexpr int most_rounds = 8;
    constexpr float least_gain = -0.01F;
    for (int round = 0; round < most_rounds; ++round) {
      const std::vector<Priced> gains = changes_below(least_gain);
      bool changed = false;
      for (const auto& [price, change] : gains) {
        if (!std::ranges::all_of(change->looks, is_free) || reading_.price_of(*change) >= least_gain)
          continue;
        reading_.apply(*change);
        changed = true;
      }
      if (!changed) return;
    }
  }

  void take_reading() {
    meaning_.board = reading_.board();
    const Plane<Doubt> doubts = doubts_by_sight(looks_, meaning_.board);
    for_each_cell(doubts.size.bounds(), [&](Cell cell) { doubt(cell, doubts[cell]); });
  }

  /// `now` is the position before the change.
  bool holds_after(const Change& change, Position now) const {
    for (const int look : change.looks) {
      for (const Cell cell : looks_[look].cells)
        now[cell] = change.tile == Tile::mine ? Tile::flag : change.tile;
    }
    // The change is put to the test even where it is doubted.
    const auto is_changed = [&](Cell cell) {
      return now[cell] != meaning_.board[cell] && is_number(now[cell]);
    };
    std::erase_if(now.unknown.doubtful, is_changed);
    std::erase_if(now.unknown.surely_open, is_changed);
    return can_be_met(now);
  }

  void doubt(Cell cell, Doubt kind) { meaning_.doubts[cell] = std::max(meaning_.doubts[cell], kind); }
  void doubt_look(int look, Doubt kind) {
    for (const Cell cell : looks_[look].cells) doubt(cell, kind);
  }

  void doubt(const Change& change) {
    for (const int look : change.looks) {
      const Tile tile = reading_.tile_of(look);
      if (tile == change.tile) continue;
      doubt_look(look, is_number(tile) && is_number(change.tile) ? Doubt::of_number : Doubt::of_all);
    }
  }

  /// Looks for the least that makes the numbers agree: one change, or a board that goes on, or else neither.
  void mend() {
    constexpr std::size_t most_tries = 60;
    constexpr float price_of_cropping = 5;
    const Position position = position_of(meaning_);
    Position cropped = position;
    cropped.unknown.cut.assign(all_sides.begin(), all_sides.end());
    const bool if_cropped = can_be_met(cropped);
    std::vector<Priced> priced = changes_below(if_cropped ? price_of_cropping : 14);
    priced.resize(std::min(priced.size(), most_tries));
    std::optional<Priced> cheapest;
    for (const auto& [price, change] : priced) {
      if (cheapest && price > cheapest->first + sure_margin) break;
      if (!holds_after(*change, position)) continue;
      doubt(*change);
      if (!cheapest) cheapest = {price, change};
    }
    if (cheapest && (!if_cropped || cheapest->first < sure_margin)) {
      reading_.apply(*cheapest->second);
      take_reading();
    } else if (if_cropped) {
      // What looked like a frame only hides the rest of the board.
      meaning_.cut = cropped.unknown.cut;
    } else {
      gather_conflicts();
    }
  }

  void gather_conflicts() {
    constexpr int most_conflicts = 30;
    for (int i = 0; i < most_conflicts; ++i) {
      const std::vector<Cell> conflict = analyze(position_of(meaning_), glance).conflict;
      if (conflict.empty()) return;
      for (const Cell cell : conflict) doubt(cell, Doubt::of_all);
      meaning_.conflicts += static_cast<int>(conflict.size());
    }
  }

  void doubt_close_calls(float margin) {
    constexpr int most_checks = 100;
    const Position position = position_of(meaning_);
    int checks = 0;
    for (const auto& [price, change] : changes_below(margin)) {
      if (meaning_.conflicts > 0 || ++checks > most_checks || holds_after(*change, position)) doubt(*change);
    }
  }

  /// If the numbers prove a good part of them safe, the round marks are not the mines of a lost game.
  void doubt_safe_mines() {
    const std::ptrdiff_t shown = std::ranges::count(meaning_.board.values, Tile::mine);
    if (shown == 0) return;
    std::vector<Cell> safe = analyze(position_of(meaning_), glance).safe;
    std::erase_if(safe, [&](Cell cell) { return meaning_.board[cell] != Tile::mine; });
    for (const Cell cell : safe) doubt(cell, Doubt::of_all);
    for_each_cell(meaning_.board.size.bounds(), [&](Cell cell) {
      if (5 * std::ssize(safe) > shown && meaning_.board[cell] == Tile::mine) doubt(cell, Doubt::of_all);
    });
  }

  /// One mine beside something strange is a button's icon.
  void doubt_lone_mine() {
    const std::vector<Tile>& tiles = meaning_.board.values;
    if (std::ranges::count(tiles, Tile::mine) != 1) return;
    const Cell mine =
        meaning_.board.size.cell(static_cast<int>(std::ranges::find(tiles, Tile::mine) - tiles.begin()));
    for_each_neighbour(meaning_.board.size, mine, [&](Cell other) {
      if (meaning_.doubts[other] == Doubt::of_all) doubt(mine, Doubt::of_all);
    });
  }

  const std::vector<Look>& looks_;
  Reading reading_;
  std::vector<Change> changes_;
  Meaning meaning_;
};

/// Spares the search where `is_minesweeper` would refuse whatever it found.
bool may_be_minesweeper(const std::vector<Look>& looks) {
  std::size_t numbers = 0;
  std::size_t strange = 0;
  for (const Look& look : looks) {
    numbers += look.as_number() > 0.3F ? look.cells.size() : 0;
    strange += look.chances[other_symbol] + look.chances[slash_symbol] > 0.7F ? look.cells.size() : 0;
  }
  return numbers > 0 ? 3 * numbers >= strange : shows_mines(looks);
}

/// Other games and tables have grids too, but other marks in them, or numbers that do not add up.
bool is_minesweeper(const std::vector<Look>& looks, const Meaning& meaning) {
  int marks = 0;
  int numbers = 0;
  int mines = 0;
  int unlikely = 0;
  int doubted = 0;
  for (const Look& look : looks) {
    if (look.is_blank() || (look.chances[note_symbol] > 0.5F && meaning.doubts[look.cells[0]] == Doubt::none))
      continue;
    doubted += meaning.doubts[look.cells[0]] != Doubt::none ? static_cast<int>(look.cells.size()) : 0;
    const Tile tile = meaning.board[look.cells[0]];
    const int cells = static_cast<int>(look.cells.size());
    const int symbol = look.likeliest_symbol();
    const bool clue = is_number(tile) && tile != number_tile(0);
    const bool overruled = symbol <= 9 && look.chances[symbol] > 0.9F && !is_number(tile);
    marks += cells;
    numbers += clue && look.chances[number_of(tile)] > 0.3F ? cells : 0;
    mines += tile == Tile::mine && symbol == mine_symbol ? cells : 0;
    unlikely += overruled || (symbol > 5 && symbol <= 9) ? cells : 0;
  }
  int zeros = 0;
  int unspread = 0;
  for_each_cell(meaning.board.size.bounds(), [&](Cell cell) {
    if (meaning.board[cell] != number_tile(0)) return;
    bool spread = true;
    for_each_neighbour(meaning.board.size, cell, [&](Cell other) {
      spread &= is_number(meaning.board[other]) || meaning.doubts[other] != Doubt::none;
    });
    ++zeros;
    unspread += spread ? 0 : 1;
  });
  // A game may be lost at its first click.
  if (mines >= 8 && 3 * mines <= meaning.board.size.area() && mines + numbers >= marks - 2 &&
      meaning.conflicts == 0)
    return true;
  // Beyond cut sides there is room for any mines, so a few cells of any table of digits add up.
  if (3 * std::ranges::count(meaning.doubts.values, Doubt::none) < meaning.board.size.area()) return false;
  return numbers > 0 && 2 * (doubted - 3) <= marks && 4 * numbers >= marks - mines &&
         4 * (unlikely - 1) <= numbers && 2 * (unspread - 1) <= zeros && 3 * meaning.conflicts <= numbers;
}

}  // namespace

Position position_of(const Meaning& meaning, std::optional<int> mines) {
  Position position({meaning.board.size, mines.value_or(0)});
  std::ranges::replace_copy(meaning.board.values, position.tiles.begin(), Tile::mine, Tile::flag);
  position.unknown = {.count = !mines, .cut = meaning.cut};
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (meaning.doubts[cell] != Doubt::none) position.unknown.doubtful.push_back(cell);
    if (meaning.doubts[cell] == Doubt::of_number) position.unknown.surely_open.push_back(cell);
  });
  return position;
}

bool can_be_met(const Position& position) {
  counting::Counter counter;
  return counting::examine(Widened(position).plain(), glance, counter).status != OddsStatus::impossible;
}

std::optional<Meaning> find_meaning(const std::vector<Look>& looks, Plane<Doubt> hidden,
                                    const std::vector<Side>& cut) {
  if (!may_be_minesweeper(looks)) return std::nullopt;
  doubt_hidden_cells(looks, hidden);
  Meaning meaning = Search(looks, hidden, cut).run();
  // A false frame may have bent the blanks before it was found out.
  if (meaning.cut != cut) meaning = Search(looks, hidden, meaning.cut).run();
  return is_minesweeper(looks, meaning) ? std::optional(std::move(meaning)) : std::nullopt;
}

}  // namespace sapper::picture
