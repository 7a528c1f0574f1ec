#include "sapper/generator/stalls.hpp"

#include <algorithm>
#include <vector>

#include "sapper/game/kind.hpp"
#include "sapper/generator/census.hpp"
#include "sapper/generator/logic.hpp"
#include "sapper/generator/repair.hpp"

// A board is built in the order in which it is played. At a stall, the cells that touch no number can be
// dealt again without changing anything that came before. They are, until play runs into another stall at
// about the right distance, from which the board can still be finished. A stall that leads nowhere is taken
// back.
//
// Every figure here decides a seed's board, and so is fixed for good.

namespace sapper {
namespace generator {
namespace {

constexpr std::int64_t steps_per_cell = 100'000;
constexpr std::int64_t most_steps = 60'000'000;
/// The deals that are tried from one stall, and how many of them a dead end after it counts for.
constexpr int tries_per_stall = 1'200;
constexpr int tries_per_dead_end = 400;
constexpr int states_per_stall = 20'000;
constexpr int repair_steps_per_cell = 20;

/// Plays a field by pairs, and on through its stalls.
class StallPlayer {
 public:
  StallPlayer(Size size, Meter& meter) : field(size), meter_(meter), logic_(field, meter) {}

  void start(const BitGrid& mines, Cell first) {
    field.lay(mines);
    logic_.restart();
    field.reveal(field.spot(first));
  }
  /// False at a stall, or where a guess is needed.
  bool wins_by_pairs() { return logic_.advance(Grade::pair); }
  /// Nothing unless a cell is safe.
  std::optional<Proven> way_on(int max_states = states_per_stall) {
    Census census = take_census(field, {.max_states = max_states});
    meter_.spend(field.size().area() / 8 + census.states);
    if (census.proven && census.proven->safe.empty()) return std::nullopt;
    return std::move(census.proven);
  }
  void take(const Proven& proven) {
    for (const Spot spot : proven.mined) field.reveal(spot);
    for (const Spot spot : proven.safe) field.reveal(spot);
  }
  /// From here to the win. Nothing if it comes to a guess.
  std::optional<int> count_stalls(int max_states = states_per_stall) {
    int stalls = 0;
    for (; !wins_by_pairs(); ++stalls) {
      const auto proven = way_on(max_states);
      if (!proven) return std::nullopt;
      take(*proven);
    }
    return stalls;
  }
  /// Of a game that has just been started.
  std::optional<Grade> grade() {
    return logic_.advance(Grade::count) ? std::optional(logic_.hardest()) : std::nullopt;
  }

  Minefield field;

 private:
  Meter& meter_;
  Logic logic_;
};

class StallBuilder {
 public:
  StallBuilder(const Deal& request, int wanted, std::optional<Grade> grade, Meter& meter)
      : request_(request),
        wanted_(wanted),
        grade_(grade),
        meter_(meter),
        random_(request.seed),
        player_(request.board.size, meter) {}

  /// `most_found` follows the search: the most stalls of any whole board so far.
  std::optional<StallingBoard> run(int& most_found) {
    player_.field.lay(scatter_mines(request_.board, request_.protected_cells(), random_));
    player_.field.cover();
    path_.push_back(stop_here({.safe = {player_.field.spot(request_.first)}}));
    while (!meter_.exhausted()) {
      if (++path_.back().tries > tries_per_stall) give_up_last_stop();
      auto next = try_for_a_stall();
      const auto whole = next ? finish(*next) : std::nullopt;
      if (!whole) continue;
      if (whole->stalls >= wanted_) {
        player_.start(whole->mines, request_.first);
        const std::optional<Grade> grade = player_.grade();
        if (grade && grade == grade_.value_or(*grade)) {
          return StallingBoard{{Layout(whole->mines), Method::repaired, *grade}, whole->stalls};
        }
        continue;
      }
      most_found = std::max(most_found, whole->stalls);
      path_.push_back(*std::move(next));
    }
    return std::nullopt;
  }

 private:
  /// The start, or a stall.
  struct Stop {
    Minefield field;
    Proven way_on;
    /// The cells that nothing so far depends on.
    std::vector<Spot> unseen;
    int unseen_mines = 0;
    int tries = 0;
  };
  struct WholeBoard {
    BitGrid mines;
    int stalls;
  };

  Stop stop_here(Proven way_on) const {
    const Minefield& field = player_.field;
    const Rect opening = request_.protected_cells();
    Stop stop{field, std::move(way_on)};
    for (Spot spot = 0; spot < field.spot_count(); ++spot) {
      if (!field.is_unknown(spot) || field.clues_around(spot) != 0 || opening.contains(field.cell(spot)))
        continue;
      stop.unseen.push_back(spot);
      stop.unseen_mines += field.is_mine(spot) ? 1 : 0;
    }
    return stop;
  }

  void give_up_last_stop() {
    while (path_.size() > 1 && path_.back().tries > tries_per_stall) {
      path_.pop_back();
      path_.back().tries += tries_per_dead_end;
    }
    if (path_.back().tries > tries_per_stall) path_.back().tries = 0;
  }

  /// Deals the unseen cells of the last stop again, and plays on from there.
  std::optional<Stop> try_for_a_stall() {
    const Stop& from = path_.back();
    Minefield& field = player_.field;
    field = from.field;
    int cells = static_cast<int>(from.unseen.size());
    int mines = from.unseen_mines;
    for (const Spot spot : from.unseen) {
      const bool is_mine = random_.below(cells--) < mines;
      mines -= is_mine ? 1 : 0;
      if (field.is_mine(spot) != is_mine) field.flip(spot);
    }
    meter_.spend(8 + field.size().area() / 4);
    if (request_.max_number < Deal::no_cap && !field.keeps_cap(field.size().bounds(), request_.max_number)) {
      return std::nullopt;
    }
    player_.take(from.way_on);
    if (player_.wins_by_pairs() || !is_well_spaced(from, field.unknown_count())) return std::nullopt;
    auto way_on = player_.way_on();
    return way_on ? std::optional(stop_here(*std::move(way_on))) : std::nullopt;
  }

  /// Whether about an even share of the cells that were left has been cleared since the last stop. The longer
  /// that takes to find, the less even it need be.
  bool is_well_spaced(const Stop& from, int unknown) const {
    const int stretches_left = wanted_ + 2 - static_cast<int>(path_.size());
    const int before = from.field.unknown_count();
    const int percent_of_share = 100 * (before - unknown) * stretches_left / before;
    const int impatience = 100 * from.tries / tries_per_stall;
    return percent_of_share >= 60 - 2 * impatience && percent_of_share <= 130 + 2 * impatience;
  }

  /// A board without guesses that has the stalls of the path and this one, if need be by repairing the rest.
  std::optional<WholeBoard> finish(const Stop& stall) {
    player_.take(stall.way_on);
    if (const auto later = player_.count_stalls()) {
      return WholeBoard{player_.field.mines(), static_cast<int>(path_.size()) + *later};
    }
    BitGrid movable(request_.board.size);
    for (const Spot spot : stall.unseen) movable.add(stall.field.cell(spot));
    const Progress unwatched;
    Meter repairs(unwatched);
    repairs.allow(repair_steps_per_cell * request_.board.size.area());
    const auto repaired = repair_within(request_, stall.field.mines(), movable, random_, repairs);
    meter_.spend(repairs.spent());
    if (!repaired) return std::nullopt;
    player_.start(repaired->layout.mines(), request_.first);
    const auto stalls = player_.count_stalls();
    return stalls ? std::optional(WholeBoard{repaired->layout.mines(), *stalls}) : std::nullopt;
  }

  const Deal& request_;
  int wanted_;
  std::optional<Grade> grade_;
  Meter& meter_;
  Random random_;
  StallPlayer player_;
  std::vector<Stop> path_;
};

std::unexpected<Error> refuse_stalls(Board board, int stalls, int found) {
  const std::string cause = stalls * mines_per_stall > board.mines
                                ? " A stall takes about " + std::to_string(mines_per_stall) + " mines, so " +
                                      std::to_string(board.mines) +
                                      " are too few. Ask for fewer stalls, or use a larger board."
                                : " Ask for fewer, or try other mines or a larger board.";
  return refuse("too-many-stalls",
                "No " + to_string(board) + " board with " + std::to_string(stalls) +
                    (stalls == 1 ? " stall" : " stalls") + " was found; the best had " +
                    std::to_string(found) + "." + cause,
                {{"stalls", stalls}, {"found", found}});
}

Result<StallingBoard> count_stalls_of(const Deal& request, Result<NoGuessBoard> dealt) {
  constexpr int max_states = 1'000'000;
  if (!dealt) return std::unexpected(dealt.error());
  const Progress unwatched;
  Meter meter(unwatched);
  StallPlayer player(request.board.size, meter);
  player.start(dealt->layout.mines(), request.first);
  const auto stalls = player.count_stalls(max_states);
  if (!stalls) return refuse_stalls(request.board, 0, 0);
  return StallingBoard{*std::move(dealt), *stalls};
}

/// `most_found` rises to the most stalls of any board that the search comes upon.
Result<StallingBoard> build_stalls(const Deal& request, int stalls, std::optional<Grade> grade,
                                   const Progress& progress, int& most_found) {
  const std::int64_t steps = std::min(steps_per_cell * request.board.size.area(), most_steps);
  Progress watch;
  Meter meter(watch);
  // The search ends when it has the stalls or has spent its steps, so each brings the end nearer.
  watch = [&](double /*share*/) {
    const double steps_left =
        std::max(0., 1 - static_cast<double>(meter.spent()) / static_cast<double>(steps));
    return !progress || progress(1 - steps_left * (1 - 0.5 * most_found / stalls));
  };
  meter.allow(steps);
  auto board = StallBuilder(request, stalls, grade, meter).run(most_found);
  if (meter.cancelled()) return refuse("cancelled", "Dealing was cancelled.");
  if (!board) return refuse_stalls(request.board, stalls, most_found);
  return *std::move(board);
}

}  // namespace
}  // namespace generator

Result<StallingBoard> deal_with_stalls(Deal request, int stalls, std::optional<Grade> grade,
                                       const Progress& progress) {
  request.start = Start::opening;
  if (auto checked = check(request); !checked) return std::unexpected(checked.error());
  if (auto checked = check_stalls(request.board.size, stalls, grade); !checked) {
    return std::unexpected(checked.error());
  }
  if (stalls == 0) return generator::count_stalls_of(request, deal_no_guess(request, grade, progress));

  int most_found = 0;
  auto board = generator::build_stalls(request, stalls, grade, progress, most_found);
  if (board || board.error().code == "cancelled") return board;

  // A search for far too many stalls gives up before its first, and so does one on a board that is too dense
  // for logic. Modest requests tell the two apart, and show what the board can do.
  const Progress at_the_end = [&](double /*share*/) { return !progress || progress(1); };
  const int modest = std::min(stalls, request.board.mines / mines_per_stall) / 2;
  if (most_found == 0) {
    const auto any = deal_no_guess(request, std::nullopt, at_the_end);
    if (!any) return std::unexpected(any.error());
  }
  if (most_found < modest) {
    board = generator::build_stalls(request, modest, grade, at_the_end, most_found);
    if (!board && board.error().code == "cancelled") return board;
    if (board) most_found = board->stalls;
  }
  return generator::refuse_stalls(request.board, stalls, std::min(most_found, stalls - 1));
}

}  // namespace sapper
