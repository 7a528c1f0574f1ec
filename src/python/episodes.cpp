#include "python/episodes.hpp"

#include <algorithm>

#include "sapper/generator/dealer.hpp"
#include "sapper/solver/odds.hpp"
#include "sapper/strategy/move.hpp"
#include "sapper/umpire/umpire.hpp"

namespace sapper::python {

Episodes::Episodes(const GameSpec& spec, const Rewards& rewards, int max_moves)
    : spec_(normalized(spec)), rewards_(rewards), max_moves_(max_moves), game_(spec_.board, spec_.rules) {}

void Episodes::restart(std::uint64_t seed) {
  // Neither stream may be the dealer's own, which is that of `seed`.
  seeds_ = Random(~seed);
  choices_ = Random(seeds_.bits());
  start(seed);
}

void Episodes::start(std::uint64_t seed) {
  game_ = Game(spec_.board, spec_.rules);
  seed_ = seed;
  moves_ = 0;
}

bool Episodes::next_move_is_protected() const {
  return game_.phase() == Phase::ready && spec_.rules.start != Start::any;
}

void Episodes::apply_guess_rule(Cell cell) {
  if (spec_.rules.guesses == GuessRule::classic || next_move_is_protected()) return;
  GuessRuling ruling = rule_on(spec_.rules.guesses, game_.position(), *game_.layout(), {&cell, 1}, seed_);
  if (ruling.layout) game_.set_layout(std::make_shared<const Layout>(*std::move(ruling.layout)));
}

Result<StepResult> Episodes::step(std::int64_t action) {
  if (game_.over() || moves_ >= max_moves_) {
    restart();
    return StepResult{};
  }
  const Cell cell = spec_.board.size.cell(static_cast<int>(action));
  if (game_.layout() == nullptr) {
    auto dealt = deal(spec_, seed_, cell);
    if (!dealt) return std::unexpected(dealt.error());
    game_.set_layout(std::make_shared<const Layout>(std::move(dealt->layout)));
  }
  ++moves_;
  StepResult result;
  if (game_.can_open(cell)) {
    const int open_before = game_.opened_count();
    apply_guess_rule(cell);
    game_.open(cell);
    const int safe_cells = std::max(1, spec_.board.safe_cells());
    result.reward = rewards_.progress * static_cast<float>(game_.opened_count() - open_before) /
                    static_cast<float>(safe_cells);
  } else {
    result.reward = rewards_.wasted;
  }
  result.terminated = game_.over();
  result.truncated = !game_.over() && moves_ >= max_moves_;
  if (game_.over()) result.reward += game_.phase() == Phase::won ? rewards_.win : rewards_.loss;
  return result;
}

void Episodes::write_odds(std::span<float> odds) const {
  if (next_move_is_protected()) {
    std::ranges::fill(odds, 0.0F);
    return;
  }
  const Position position = game_.position();
  const Odds exact = analyze(position);
  for (std::size_t i = 0; i < odds.size(); ++i) {
    odds[i] = is_open(position.tiles[i]) ? 0.0F : static_cast<float>(exact.probabilities[i]);
  }
}

int Episodes::best_action() const {
  if (game_.over()) return 0;
  const Move move = choose_move(game_.position(), Effort::strong, spec_.rules.start);
  return move.open.empty() ? 0 : spec_.board.size.index(move.open.front());
}

int Episodes::random_action() {
  if (game_.over()) return 0;
  const std::span<const Tile> tiles = game_.tiles();
  while (true) {
    const int index = choices_.below(static_cast<int>(tiles.size()));
    if (tiles[index] == Tile::covered) return index;
  }
}

}  // namespace sapper::python
