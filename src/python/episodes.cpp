#include "python/episodes.hpp"

#include <algorithm>
#include <bit>

#include "sapper/formats/replay_file.hpp"
#include "sapper/generator/dealer.hpp"
#include "sapper/solver/odds.hpp"
#include "sapper/strategy/move.hpp"

namespace sapper::python {
namespace {

using RandomWords = std::array<Seed, 4>;

std::vector<Seed> words_of(const Random& random) {
  const auto words = std::bit_cast<RandomWords>(random);
  return {words.begin(), words.end()};
}

Random random_from(const std::vector<Seed>& words) {
  return std::bit_cast<Random>(RandomWords{words[0], words[1], words[2], words[3]});
}

}  // namespace

Episodes::Episodes(const GameSpec& spec, const Rewards& rewards, int max_moves)
    : spec_(normalized(spec)), rewards_(rewards), max_moves_(max_moves), session_(new_session(spec)) {}

void Episodes::restart(std::uint64_t seed) {
  // Neither stream may be the dealer's own, which is that of `seed`.
  seeds_ = Random(~seed);
  choices_ = Random(seeds_.bits());
  start(seed);
}

void Episodes::start(std::uint64_t seed) {
  session_ = new_session(spec_);
  seed_ = seed;
  moves_ = 0;
}

bool Episodes::next_move_is_protected() const {
  return game().phase() == Phase::ready && spec_.rules.start != Start::any;
}

Result<StepResult> Episodes::step(std::int64_t action) {
  if (game().over() || moves_ >= max_moves_) {
    restart();
    return StepResult{};
  }
  const Cell cell = spec_.board.size.cell(static_cast<int>(action));
  StepResult result;
  if (game().can_open(cell)) {
    const int open_before = game().opened_count();
    session_.act(Action::dig, cell, 0);
    if (auto played = deal_and_play(session_, spec_, seed_); !played) return std::unexpected(played.error());
    const int safe_cells = std::max(1, spec_.board.safe_cells());
    result.reward = rewards_.progress * static_cast<float>(game().opened_count() - open_before) /
                    static_cast<float>(safe_cells);
  } else {
    result.reward = rewards_.wasted;
  }
  ++moves_;
  result.terminated = game().over();
  result.truncated = !game().over() && moves_ >= max_moves_;
  if (game().over()) result.reward += game().phase() == Phase::won ? rewards_.win : rewards_.loss;
  return result;
}

SavedEpisodes Episodes::save() const {
  return {{write_replay_file(session_.replay())}, {seed_}, moves_, words_of(seeds_), words_of(choices_)};
}

Result<void> Episodes::load(const SavedEpisodes& saved) {
  auto replay = read_replay_file(saved.replay.text);
  if (!replay) return std::unexpected(replay.error());
  constexpr std::size_t words = std::tuple_size_v<RandomWords>;
  if (replay->board != spec_.board || saved.seeds.size() != words || saved.choices.size() != words) {
    return refuse("bad-field", "The saved game is not one of this environment's.");
  }
  session_ = Session(*std::move(replay));
  session_.work();
  seed_ = saved.seed.value;
  moves_ = saved.moves;
  seeds_ = random_from(saved.seeds);
  choices_ = random_from(saved.choices);
  return {};
}

void Episodes::write_odds(std::span<float> odds) const {
  if (next_move_is_protected()) {
    std::ranges::fill(odds, 0.0F);
    return;
  }
  const Position position = game().position();
  const Odds exact = analyze(position);
  for (std::size_t i = 0; i < odds.size(); ++i) {
    odds[i] = is_open(position.tiles[i]) ? 0.0F : static_cast<float>(exact.probabilities[i]);
  }
}

int Episodes::best_action() const {
  if (game().over()) return 0;
  const Move move = choose_move(game().position(), Effort::strong, spec_.rules.start);
  return move.open.empty() ? 0 : spec_.board.size.index(move.open.front());
}

int Episodes::random_action() {
  if (game().over()) return 0;
  const std::span<const Tile> tiles = game().tiles();
  while (true) {
    const int index = choices_.below(static_cast<int>(tiles.size()));
    if (tiles[index] == Tile::covered) return index;
  }
}

}  // namespace sapper::python
