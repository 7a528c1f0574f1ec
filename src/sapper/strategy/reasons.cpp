#include "sapper/strategy/reasons.hpp"

#include <cmath>

#include "sapper/strategy/coin_flip.hpp"
#include "sapper/strategy/player.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {
namespace {

/// Risks that differ by less are the same but for rounding.
constexpr double same_risk = 1e-9;
/// A smaller difference in progress is not worth a sentence.
constexpr double notable_progress = 0.02;

/// What a cell would show if it is safe.
struct Showing {
  int numbers = 0;
  double progress = 0;
};

Showing showing_of(const Situation& situation, Spot spot, Situation& next) {
  const Knowledge& known = situation.knowledge;
  Showing showing;
  if (known[spot] == Fact::mine) return showing;
  const double entropy = situation.counter.entropy();
  double all = 0;
  for (int lacking = 0; lacking <= std::popcount(known.unknown_around(spot)); ++lacking) {
    next.knowledge = known;
    if (known[spot] == Fact::unknown) next.knowledge.settle(spot, Fact::safe);
    next.knowledge.found_safe().clear();
    next.knowledge.open(spot, lacking - known.need(spot));
    const bool counted = next.count(budget_per_count);
    showing.numbers += next.status == OddsStatus::impossible ? 0 : 1;
    if (!counted) continue;
    const double chance = exp_2(next.counter.entropy() - entropy);
    all += chance;
    if (!next.knowledge.found_safe().empty() || next.is_won()) showing.progress += chance;
  }
  if (all > 0) showing.progress /= all;
  return showing;
}

/// A reason that needs no other move to compare with.
std::optional<MoveReason> certain_reason(const Situation& situation, Spot spot, bool in_sight) {
  const Knowledge& knowledge = situation.knowledge;
  if (knowledge[spot] == Fact::safe) return MoveReason::safe;
  if (knowledge[spot] == Fact::mine) return MoveReason::mine;
  if (!in_sight) return std::nullopt;
  if (is_fifty_fifty(situation, spot)) return MoveReason::fifty_fifty;
  if (find_coin_flip(knowledge) == spot) return MoveReason::safe_or_fifty_fifty;
  return std::nullopt;
}

MoveReason against_the_best(const WeighedMove& move, const WeighedMove& best, bool teaches_nothing) {
  const bool clearly_worse = move.grade() != GuessGrade::best;
  if (best.reason == MoveReason::safe) return MoveReason::needless;
  if (!clearly_worse && move.cost.value <= 0.02 * best.win.value) return MoveReason::as_good;
  if (teaches_nothing) return MoveReason::one_number;
  if (move.risk > best.risk + same_risk) return MoveReason::riskier;
  if (move.progress < best.progress - notable_progress) return MoveReason::less_progress;
  return clearly_worse ? MoveReason::worse_later : MoveReason::as_good;
}

}  // namespace

void give_reasons(const Situation& situation, std::vector<WeighedMove>& moves, const WeighedMove& safest,
                  const std::function<bool(Cell)>& in_full_sight) {
  Situation next;
  const auto against_the_safest = [&](const WeighedMove& best) {
    if (best.risk <= safest.risk + same_risk) return MoveReason::safest;
    const double progress = showing_of(situation, situation.knowledge.spot(safest.cell), next).progress;
    return best.progress > progress + notable_progress ? MoveReason::more_progress : MoveReason::better_later;
  };
  for (WeighedMove& move : moves) {
    const Spot spot = situation.knowledge.spot(move.cell);
    const Showing showing = showing_of(situation, spot, next);
    move.progress = showing.progress;
    const bool in_sight = in_full_sight(move.cell);
    if (const auto certain = certain_reason(situation, spot, in_sight)) {
      move.reason = *certain;
    } else {
      move.reason = &move == moves.data()
                        ? against_the_safest(move)
                        : against_the_best(move, moves[0], in_sight && showing.numbers == 1);
    }
  }
}

}  // namespace sapper::strategy

namespace sapper {

std::string reason_text(const WeighedMove& move) {
  const std::string how_often = std::to_string(std::lround(100 * move.progress)) + " % of the time";
  switch (move.reason) {
    case MoveReason::safe:
      return "It is proven safe.";
    case MoveReason::mine:
      return "It is proven to be a mine.";
    case MoveReason::fifty_fifty:
      return "Nothing can ever decide this 50/50, so it must be taken anyway.";
    case MoveReason::safe_or_fifty_fifty:
      return "It is either safe or part of a 50/50 that must be taken anyway.";
    case MoveReason::one_number:
      return "It can show only one number, so it teaches nothing.";
    case MoveReason::safest:
      return "No cell is safer, and it leads to a safe move " + how_often + ".";
    case MoveReason::more_progress:
      return "It is riskier than the safest cell, but leads to a safe move more often: " + how_often + ".";
    case MoveReason::better_later:
      return "It is riskier than the safest cell, but what follows is won more often.";
    case MoveReason::needless:
      return "It takes a risk while another cell is proven safe.";
    case MoveReason::as_good:
      return "It is not clearly worse than the best move.";
    case MoveReason::riskier:
      return "It is riskier than the best move.";
    case MoveReason::less_progress:
      return "It is no riskier than the best move, but leads to a safe move only " + how_often + ".";
    case MoveReason::worse_later:
      return "It is no riskier than the best move, but what follows is won less often.";
  }
  return {};
}

}  // namespace sapper
