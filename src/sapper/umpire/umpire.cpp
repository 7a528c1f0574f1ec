#include "sapper/umpire/umpire.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "sapper/game/session.hpp"
#include "sapper/umpire/any_layout.hpp"
#include "sapper/umpire/fifty_fifty.hpp"
#include "sapper/umpire/lottery.hpp"
#include "sapper/umpire/redeal.hpp"

namespace sapper {
namespace umpire {
namespace {

using counting::Fact;
using counting::Spot;

/// A click waits for these, so they are few: see docs/performance.md for what they come to.
constexpr std::int64_t steps_per_move = 6'000'000;
/// A life hangs on these, so they are many. Hardly any search needs a hundredth of them.
constexpr std::int64_t steps_per_search = 50'000'000;
constexpr std::int64_t steps_per_last_count = 1'000'000'000;

/// One move, looked into as far as its ruling needs.
class Inquiry {
 public:
  enum class Finding { proven, forced, needless, in_doubt };

  Inquiry(const Position& position, std::span<const Cell> cells)
      : known_(counting::Knowledge(position)), cells_(cells) {}

  Finding classify() {
    // Most moves follow from single numbers, and need no count.
    if (!known_.propagate() || !find_guessed()) return Finding::proven;
    const OddsStatus status = known_.count(allowance_);
    if (status == OddsStatus::impossible) return Finding::proven;
    known_.settle_proven();
    if (!find_guessed()) return Finding::proven;
    if (status != OddsStatus::exact) return Finding::in_doubt;
    if (known_.knowledge().found_safe().empty()) return Finding::forced;
    for (const Spot spot : guessed_) {
      const std::optional<bool> undecidable = is_fifty_fifty(known_, spot, allowance_);
      if (!undecidable) return Finding::in_doubt;
      if (!*undecidable) return Finding::needless;
    }
    return Finding::forced;
  }

  Cell guess() const { return known_.knowledge().cell(guessed_.front()); }

  SoughtLayout layout_that_spares(const Layout& old, Random& random) {
    Supposition spared = first_safe(guessed_.size());
    OddsStatus status = spared.count(allowance_);
    if (status == OddsStatus::partial) {
      SoughtLayout sought = find_any_layout(spared.knowledge(), old, steps_per_search, random);
      if (!sought.undecided) return sought;
      // Only a count can prove that the number of mines is to blame.
      Allowance last(steps_per_last_count);
      status = spared.count(last);
    }
    if (status == OddsStatus::exact) return {redeal(spared, random)};
    return {.undecided = status == OddsStatus::partial};
  }

  /// The layouts in which the move loses are told apart by which guessed cell is the first mine. Nothing if
  /// the budget runs out.
  std::optional<Layout> layout_that_kills(Random& random) {
    Lottery<std::size_t> first_mine(random);
    first_mine.enter(0, known_.risk(guessed_[0]));
    double all_safe = 1 - known_.risk(guessed_[0]);
    for (std::size_t i = 1; i < guessed_.size() && all_safe > 0; ++i) {
      Supposition so_far = first_safe(i);
      if (so_far.count(allowance_) != OddsStatus::exact) return std::nullopt;
      first_mine.enter(i, all_safe * so_far.risk(guessed_[i]));
      all_safe *= 1 - so_far.risk(guessed_[i]);
    }
    Supposition fatal = first_safe(first_mine.winner());
    fatal.suppose(guessed_[first_mine.winner()], Fact::mine);
    if (fatal.count(allowance_) != OddsStatus::exact) return std::nullopt;
    return redeal(fatal, random);
  }

 private:
  /// False if what is known so far decides the move.
  bool find_guessed() {
    const counting::Knowledge& knowledge = known_.knowledge();
    guessed_.clear();
    for (const Cell cell : cells_) {
      const Spot spot = knowledge.spot(cell);
      if (knowledge[spot] == Fact::mine) return false;
      if (knowledge[spot] == Fact::unknown) guessed_.push_back(spot);
    }
    return !guessed_.empty();
  }

  Supposition first_safe(std::size_t count) const {
    Supposition supposed(known_.knowledge());
    for (const Spot spot : std::span(guessed_).first(count)) supposed.suppose(spot, Fact::safe);
    return supposed;
  }

  Supposition known_;
  std::span<const Cell> cells_;
  /// Those of the cells that nothing proves.
  std::vector<Spot> guessed_;
  Allowance allowance_{steps_per_move};
};

/// A draw must have nothing in common with the deal, which the game's seed itself decided, nor with the draw
/// of another move.
Random random_for_move(std::uint64_t seed, const Position& position) {
  const auto moment = static_cast<std::uint64_t>(std::ranges::count_if(position.tiles, is_open));
  return Random(Random(~seed).bits() + moment);
}

}  // namespace
}  // namespace umpire

GuessRuling rule_on(GuessRule rule, const Position& position, const Layout& layout,
                    std::span<const Cell> cells, std::uint64_t seed) {
  using Finding = umpire::Inquiry::Finding;
  const bool fatal = std::ranges::any_of(cells, [&](Cell cell) { return layout.is_mine(cell); });
  umpire::Inquiry inquiry(position, cells);
  const Finding finding = inquiry.classify();
  const bool needless = finding == Finding::needless;
  if (finding == Finding::proven || !(needless ? punishes(rule) : forgives(rule))) return {};
  // It may not have been a guess at all, so there is nothing to mark.
  if (finding == Finding::in_doubt && !fatal) return {};

  GuessRuling ruling{needless ? Fate::punished : Fate::forgiven, inquiry.guess()};
  // A layout that already gives the result is itself a uniform draw among those that do.
  if (fatal == needless) return ruling;
  Random random = umpire::random_for_move(seed, position);
  auto sought = needless ? umpire::SoughtLayout{inquiry.layout_that_kills(random)}
                         : inquiry.layout_that_spares(layout, random);
  ruling.layout = std::move(sought.layout);
  return ruling.layout ? ruling : GuessRuling{.undecided = sought.undecided};
}

GuessRuling umpire_move(Game& game, std::span<const Cell> cells, std::uint64_t seed) {
  if (game.rules().guesses == GuessRule::classic || game.layout() == nullptr || cells.empty()) return {};
  const bool protected_start =
      game.phase() == Phase::ready && game.rules().start != Start::any && !game.layout()->is_mine(cells[0]);
  if (protected_start) return {};
  GuessRuling ruling = rule_on(game.rules().guesses, game.position(), *game.layout(), cells, seed);
  if (auto moved = std::exchange(ruling.layout, std::nullopt)) {
    game.set_layout(std::make_shared<const Layout>(*std::move(moved)));
  }
  return ruling;
}

bool is_forced_guess(const Position& position, std::span<const Cell> cells) {
  return umpire::Inquiry(position, cells).classify() == umpire::Inquiry::Finding::forced;
}

void umpire_event(Replay& replay, Playback& playback, std::size_t event) {
  if (replay.rules.guesses == GuessRule::classic) return;
  Event& next = replay.events[event];
  const std::vector<Cell> cells = cells_to_open(playback, next);
  // A board that came without a seed has the time of the click to draw by.
  const auto seed = replay.origin ? replay.origin->seed : static_cast<std::uint64_t>(next.time_ms);
  const GuessRuling ruling = umpire_move(playback.game(), cells, seed);
  if (ruling.fate == Fate::forgiven) replay.forgiven.push_back({event, ruling.guess});
  replay.punished = ruling.fate == Fate::punished;
  if (ruling.undecided) next.x = next.y = -1;
  replay.layout = playback.game().shared_layout();
}

}  // namespace sapper
