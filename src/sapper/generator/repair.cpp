#include "sapper/generator/repair.hpp"

#include <limits>

#include "sapper/generator/drift.hpp"
#include "sapper/generator/logic.hpp"
#include "sapper/generator/patch.hpp"

// A repair flips one unknown cell where logic is stuck, and the game goes on from there. That spoils no
// earlier basic or pair step: a number that one of those used touches no unknown cell, but for those that a
// pair shares, and there a flip changes both numbers alike. It may spoil a chain, which the next game finds
// out.

namespace sapper::generator {
namespace {

/// Spoiled chains can keep a dense board from settling, so after this many games it is repaired for pairs.
constexpr int games_with_chains = 12;
/// What must not be touched may be beyond repair, so a deal with a patch is given up after this many games.
constexpr int games_with_patch = 32;
constexpr int max_fruitless_flips = 100;
/// How many flips are compared for one choice.
constexpr int offers_at_frontier = 32;
constexpr int offers_anywhere = 16;
/// In the units of `Drift::cost_of`: the cost of a flip that needs another after it, and the range of chance.
constexpr int flip_cost = 64;
/// Looking everywhere for a chain takes as long as the frontier is. Each repair pays for this much of it.
constexpr std::size_t clues_per_repair = 16;
/// A deal under a cap is a search of its own, which does not count its steps.
constexpr std::int64_t capped_deal_steps = 250'000;

class Repair {
 public:
  /// Without `movable`, any cell is.
  Repair(const Deal& request, Random& random, Meter& meter, const BitGrid* movable = nullptr)
      : request_(request),
        movable_(movable),
        random_(random),
        meter_(meter),
        field_(request.board.size),
        logic_(field_, meter) {}

  /// `patch`, if any, replaces its part of the deal and is not repaired.
  std::optional<NoGuessBoard> run(const BitGrid& mines, const std::optional<Patch>& patch,
                                  std::optional<Grade> grade) {
    field_.lay(mines);
    field_.cover();
    drift_.reset();
    frozen_ = patch ? patch->area : Rect{};
    for_each_cell(frozen_, [&](Cell cell) {
      if (field_.is_mine(field_.spot(cell)) != patch->is_mine(cell)) flip(field_.spot(cell));
    });
    for (int game = 0; (!patch || game < games_with_patch) && restore_count(); ++game) {
      const int flips_before = flips_;
      if (!play(grade.value_or(game < games_with_chains ? Grade::chain : Grade::pair))) break;
      if (flips_ != flips_before) continue;
      if (logic_.hardest() != grade.value_or(logic_.hardest())) break;
      if (!field_.keeps_cap(field_.size().bounds(), request_.max_number)) break;
      return NoGuessBoard{Layout(field_.mines()), Method::repaired, logic_.hardest()};
    }
    return std::nullopt;
  }

 private:
  /// The cheapest of the flips that are offered.
  struct Choice {
    std::optional<Spot> spot;
    int cost = std::numeric_limits<int>::max();
    int offers = 0;
  };

  int extra_mines() const { return field_.mine_count() - request_.board.mines; }

  /// One game from the start, with repairs. False if one cannot be made.
  bool play(Grade ceiling) {
    logic_.restart();
    fruitless_flips_ = 0;
    field_.reveal(field_.spot(request_.first));
    std::size_t credit = field_.spot_count();
    while (!meter_.exhausted() && fruitless_flips_ < max_fruitless_flips) {
      const int unknown = field_.unknown_count();
      const bool thorough = credit >= field_.frontier().size();
      if (logic_.advance(std::min(ceiling, Grade::chain),
                         thorough ? Logic::Look::everywhere : Logic::Look::near_changes)) {
        return true;
      }
      fruitless_flips_ = field_.unknown_count() == unknown ? fruitless_flips_ + 1 : 0;
      credit = thorough ? clues_per_repair : credit + clues_per_repair;
      // Only the patch can be left after both.
      if (!loosen_frontier() && !breach_wall()) return logic_.advance(ceiling);
    }
    return false;
  }

  bool loosen_frontier() {
    std::vector<Spot>& frontier = field_.frontier();
    Choice choice;
    // A shuffle that stops early, and drops the numbers that are finished.
    for (int drawn = 0; drawn < std::ssize(frontier) && choice.offers < offers_at_frontier;) {
      std::swap(frontier[drawn], frontier[drawn + random_.below(static_cast<int>(frontier.size()) - drawn)]);
      const Spot clue = frontier[drawn];
      if (field_.unknown_around(clue) == 0) {
        frontier[drawn] = frontier.back();
        frontier.pop_back();
        continue;
      }
      field_.for_each_around(clue, field_.unknown_around(clue),
                             [&](Spot spot) { offer(choice, spot, flip_cost * flips_still_needed(spot)); });
      ++drawn;
    }
    return take(choice);
  }

  /// After flipping this cell: how many more flips like it until one of its numbers forces something.
  int flips_still_needed(Spot spot) const {
    int fewest = 8;
    field_.for_each_around(spot, field_.clues_around(spot), [&](Spot clue) {
      const Directions mines = field_.mines_around(clue);
      const Directions alike = field_.unknown_around(clue) & (field_.is_mine(spot) ? mines : ~mines);
      fewest = std::min(fewest, std::popcount(alike) - 1);
    });
    return fewest;
  }

  /// Removes one of the found mines that shut unknown cells in.
  bool breach_wall() {
    Choice choice;
    for (Spot spot = 0; spot < field_.spot_count(); ++spot) {
      if (field_.is_mine(spot) && !field_.is_unknown(spot) && field_.unknown_around(spot) != 0) {
        offer(choice, spot, 0);
      }
    }
    meter_.spend(field_.spot_count() / 16);
    return take(choice);
  }

  /// Adds or removes mines anywhere until there are as many as were asked for.
  bool restore_count() {
    field_.cover();
    const Size size = field_.size();
    while (extra_mines() != 0 && !meter_.exhausted()) {
      Choice choice;
      for (int draws = 0; draws < size.area() && choice.offers < offers_anywhere; ++draws) {
        const Spot spot = field_.spot(size.cell(random_.below(size.area())));
        if (field_.is_mine(spot) == (extra_mines() > 0)) offer(choice, spot, 0);
        meter_.spend(1);
      }
      take(choice);
    }
    return !meter_.exhausted();
  }

  void offer(Choice& choice, Spot spot, int cost) {
    meter_.spend(1);
    const Cell cell = field_.cell(spot);
    if (frozen_.contains(cell) || request_.protected_cells().contains(cell) || breaks_cap(spot)) return;
    if (movable_ != nullptr && !movable_->has(cell)) return;
    cost += drift_.cost_of(spot);
    cost += random_.below(flip_cost << std::min(fruitless_flips_, 6));
    ++choice.offers;
    if (cost >= choice.cost) return;
    choice.spot = spot;
    choice.cost = cost;
  }

  bool breaks_cap(Spot spot) const {
    const int cap = request_.max_number;
    if (cap == Deal::no_cap) return false;
    if (field_.is_mine(spot)) return field_.number(spot) > cap;
    return !field_.keeps_cap(field_.size().around(field_.cell(spot)), cap - 1);
  }

  bool take(const Choice& choice) {
    if (choice.spot) flip(*choice.spot);
    return choice.spot.has_value();
  }

  void flip(Spot spot) {
    drift_.note_flip(spot);
    field_.flip(spot);
    ++flips_;
  }

  const Deal& request_;
  const BitGrid* movable_;
  Random& random_;
  Meter& meter_;
  Minefield field_;
  Logic logic_;
  Rect frozen_;
  Drift drift_{field_};
  int flips_ = 0;
  /// In a row. They make the next choice more random, or it could undo the last for ever.
  int fruitless_flips_ = 0;
};

}  // namespace

std::optional<NoGuessBoard> deal_and_repair(const Deal& request, std::optional<Grade> grade, Random& random,
                                            Meter& meter) {
  if (meter.exhausted()) return std::nullopt;
  Repair repair(request, random, meter);
  for (int attempt = 0; !meter.exhausted(); ++attempt) {
    Deal fresh = request;
    fresh.seed = random.bits();
    const Result<Layout> dealt = deal(fresh);
    if (!dealt) break;
    meter.spend(request.max_number < Deal::no_cap ? capped_deal_steps : request.board.size.area() / 4);
    // Repairs hardly ever leave an ending that needs the count, and a sparse board has few hard steps at all.
    const bool plant = grade == Grade::count || (grade > Grade::basic && attempt > 0);
    const auto patch = plant ? find_patch(request, *grade, random, meter) : std::nullopt;
    if (auto board = repair.run(dealt->mines(), patch, grade)) return board;
  }
  return std::nullopt;
}

std::optional<NoGuessBoard> repair_within(const Deal& request, const BitGrid& mines, const BitGrid& movable,
                                          Random& random, Meter& meter) {
  return Repair(request, random, meter, &movable).run(mines, std::nullopt, std::nullopt);
}

}  // namespace sapper::generator
