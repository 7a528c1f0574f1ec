#include "sapper/generator/census.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <span>

// Each connected part of the frontier is decided cell by cell. Ways to decide the cells so far that leave
// every number needing the same are one state, so the layouts of a part are the paths through its states.

namespace sapper::generator {
namespace {

/// What each half-decided number still needs, four bits a number.
using Needs = __uint128_t;
/// A set of counts of mines: in one part, and in all parts above the fewest that they can hold.
using PartCounts = std::bitset<128>;
using Totals = std::bitset<1024>;

class CensusTaker {
 public:
  CensusTaker(const Minefield& field, CensusTerms terms)
      : field_(field), terms_(terms), marks_(field.spot_count()) {}

  Census run() {
    for (Spot spot = 0; spot < field_.spot_count(); ++spot) {
      if (is_covered(spot) && field_.clues_around(spot) == 0) interior_.push_back(spot);
      if (!field_.is_open(spot) || covered_around(spot) == 0 || marks_[spot].met) continue;
      if (!add_part(spot)) return {std::nullopt, state_count()};
    }
    if (terms_.with_count && !apply_count()) return {std::nullopt, state_count()};
    for (const Part& part : parts_) prove(part);
    std::ranges::sort(proven_.safe);
    std::ranges::sort(proven_.mined);
    return {std::move(proven_), state_count()};
  }

 private:
  static constexpr int none = -1;

  struct Mark {
    bool met = false;
    /// Of a number: where its need stands in `Needs`, and its cells that are not yet decided.
    std::int8_t shift = none;
    std::int8_t undecided = 0;
  };
  struct State {
    /// The mines that the cells so far may hold. `prove` keeps only those that lead to a layout.
    PartCounts counts;
    /// Where it leads if the next cell is safe, and if it is a mine.
    std::array<int, 2> next{none, none};
  };
  /// A cell, and the first of the states from which it is decided.
  struct Step {
    Spot cell;
    int first_state;
  };
  struct Part {
    int first_step;
    int end_step;
    int last_state;
    /// The counts of mines that it can hold, rising.
    std::vector<int> counts;
  };
  struct Move {
    Needs to;
    int from;
    int mines;
  };

  bool is_covered(Spot spot) const {
    return field_.is_unknown(spot) || (!terms_.trusts_found_mines && field_.is_mine(spot));
  }
  Directions covered_around(Spot clue) const {
    return field_.unknown_around(clue) | (terms_.trusts_found_mines ? 0 : field_.mines_around(clue));
  }
  int state_count() const { return static_cast<int>(states_.size()); }

  /// Takes the cells outwards from a number, which keeps few numbers half decided.
  bool add_part(Spot first_clue) {
    const int first_step = static_cast<int>(steps_.size());
    clues_.assign(1, first_clue);
    marks_[first_clue].met = true;
    for (std::size_t i = 0; i < clues_.size(); ++i) {
      field_.for_each_around(clues_[i], covered_around(clues_[i]), [&](Spot cell) {
        if (std::exchange(marks_[cell].met, true)) return;
        steps_.push_back({cell, 0});
        field_.for_each_around(cell, field_.clues_around(cell), [&](Spot clue) {
          if (!std::exchange(marks_[clue].met, true)) clues_.push_back(clue);
        });
      });
    }

    needs_.assign(1, 0);
    states_.push_back({PartCounts(1)});
    for (Step& step : std::span(steps_).subspan(first_step)) {
      if (!decide(step)) return false;
    }
    // The true layout is a path, and at its end no number needs anything: one state is left.
    Part part{first_step, static_cast<int>(steps_.size()), state_count() - 1};
    const int most = std::min<int>(part.end_step - part.first_step, PartCounts().size() - 1);
    for (int mines = 0; mines <= most; ++mines) {
      if (states_.back().counts[mines]) part.counts.push_back(mines);
    }
    parts_.push_back(std::move(part));
    return true;
  }

  /// Makes the states after a cell from those before it. False if a limit is passed.
  bool decide(Step& step) {
    std::array<Mark, 8> touched;
    int touched_count = 0;
    Needs fresh = 0;
    Needs one_mine = 0;
    std::uint32_t freed = 0;
    for (Directions clues = field_.clues_around(step.cell); clues != 0; clues &= clues - 1) {
      const Spot clue = field_.neighbour(step.cell, std::countr_zero(clues));
      Mark& mark = marks_[clue];
      if (mark.shift == none) {
        if (free_places_ == 0) return false;
        mark.shift = static_cast<std::int8_t>(4 * std::countr_zero(free_places_));
        free_places_ &= free_places_ - 1;
        mark.undecided = static_cast<std::int8_t>(std::popcount(covered_around(clue)));
        const Directions mines = covered_around(clue) & field_.mines_around(clue);
        fresh |= static_cast<Needs>(std::popcount(mines)) << mark.shift;
      }
      if (--mark.undecided == 0) freed |= 1U << (mark.shift / 4);
      one_mine |= Needs{1} << mark.shift;
      touched[touched_count++] = mark;
    }
    free_places_ |= freed;

    step.first_state = state_count() - static_cast<int>(needs_.size());
    for (const int mines : {0, 1}) {
      moves_[mines].clear();
      for (int i = 0; i < std::ssize(needs_); ++i) {
        const Needs needs = needs_[i] + fresh;
        const bool fits = std::all_of(touched.begin(), touched.begin() + touched_count, [&](Mark mark) {
          const int left = (static_cast<int>(needs >> mark.shift) & 15) - mines;
          return left >= 0 && left <= mark.undecided;
        });
        if (fits) moves_[mines].push_back({needs - one_mine * mines, step.first_state + i, mines});
      }
    }
    return make_moves() && state_count() <= terms_.max_states;
  }

  /// States are kept in the order of their needs, which both kinds of move keep, so equal ones meet in a
  /// merge.
  bool make_moves() {
    merged_.resize(moves_[0].size() + moves_[1].size());
    std::ranges::merge(moves_[0], moves_[1], merged_.begin(), {}, &Move::to, &Move::to);
    needs_.clear();
    for (const Move& move : merged_) {
      if (needs_.empty() || needs_.back() != move.to) {
        needs_.push_back(move.to);
        states_.emplace_back();
      }
      State& from = states_[move.from];
      if (from.counts[from.counts.size() - 1]) return false;
      from.next[move.mines] = state_count() - 1;
      states_.back().counts |= from.counts << move.mines;
    }
    return true;
  }

  Totals totals_without(const Part* left_out) const {
    Totals totals(1);
    for (const Part& part : parts_) {
      if (&part == left_out || part.counts.size() == 1) continue;
      Totals wider;
      for (const int mines : part.counts) wider |= totals << (mines - part.counts.front());
      totals = wider;
    }
    return totals;
  }

  /// Strikes out the counts of each part that the rest of the board cannot make up, and proves the interior.
  bool apply_count() {
    int spare = terms_.trusts_found_mines ? field_.unknown_mines() : field_.mine_count();
    int spread = 0;
    for (const Part& part : parts_) {
      spare -= part.counts.front();
      spread += part.counts.back() - part.counts.front();
    }
    if (spread >= static_cast<int>(Totals().size())) return false;

    const Totals possible = totals_without(nullptr);
    const int cells = static_cast<int>(interior_.size());
    Totals fitting;
    bool may_be_mined = false;
    bool may_be_safe = false;
    for (int total = std::max(0, spare - cells); total <= std::min(spread, spare); ++total) {
      if (!possible[total]) continue;
      fitting.set(total);
      may_be_mined = may_be_mined || spare - total > 0;
      may_be_safe = may_be_safe || spare - total < cells;
    }
    for (const Spot spot : interior_) note(spot, may_be_safe, may_be_mined);

    for (const Part& part : parts_) {
      if (part.counts.size() == 1 || fitting == possible) continue;
      const Totals others = totals_without(&part);
      for (const int mines : part.counts) {
        states_[part.last_state].counts[mines] = (others << (mines - part.counts.front()) & fitting).any();
      }
    }
    return true;
  }

  /// Goes back through a part, and sees which moves lie on a path that ends in a count that is left.
  void prove(const Part& part) {
    for (int index = part.end_step - 1, at = part.last_state - 1; index >= part.first_step; --index) {
      std::array<bool, 2> possible{};
      for (; at >= steps_[index].first_state; --at) {
        State& state = states_[at];
        PartCounts leading_on;
        for (const int mines : {0, 1}) {
          if (state.next[mines] == none) continue;
          const PartCounts counts = state.counts & states_[state.next[mines]].counts >> mines;
          possible[mines] = possible[mines] || counts.any();
          leading_on |= counts;
        }
        state.counts = leading_on;
      }
      note(steps_[index].cell, possible[0], possible[1]);
    }
  }

  void note(Spot spot, bool may_be_safe, bool may_be_mined) {
    if (!may_be_mined) proven_.safe.push_back(spot);
    if (!may_be_safe && field_.is_unknown(spot)) proven_.mined.push_back(spot);
  }

  const Minefield& field_;
  CensusTerms terms_;
  std::vector<Mark> marks_;
  /// The covered cells that touch no number.
  std::vector<Spot> interior_;
  std::vector<Part> parts_;
  std::vector<Step> steps_;
  std::vector<State> states_;
  Proven proven_;
  // Of the part in hand: its numbers, the places in `Needs` that none uses, and the needs of the latest
  // states.
  std::vector<Spot> clues_;
  std::uint32_t free_places_ = ~0U;
  std::vector<Needs> needs_;
  std::array<std::vector<Move>, 2> moves_;
  std::vector<Move> merged_;
};

}  // namespace

Census take_census(const Minefield& field, CensusTerms terms) { return CensusTaker(field, terms).run(); }

}  // namespace sapper::generator
