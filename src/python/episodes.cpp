#include "python/episodes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include "sapper/strategy/evaluation.hpp"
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
    : seeded_(spec), rewards_(rewards), max_moves_(max_moves) {}

void Episodes::restart(std::uint64_t seed) {
  // Neither stream may be the dealer's own, which is that of `seed`.
  seeds_ = Random(~seed);
  choices_ = Random(seeds_.bits());
  start(seed);
}

void Episodes::start(std::uint64_t seed) {
  seeded_.restart(seed);
  odds_.forget();
  actions_.clear();
}

bool Episodes::next_move_is_protected() const {
  return game().phase() == Phase::ready && game().rules().start != Start::any;
}

Result<StepResult> Episodes::step(std::int64_t action) {
  if (game().over() || out_of_moves()) {
    restart();
    return StepResult{};
  }
  const Cell cell = size().cell(static_cast<int>(action));
  StepResult result;
  if (game().can_open(cell)) {
    const int open_before = game().opened_count();
    if (auto played = seeded_.open(cell); !played) return std::unexpected(played.error());
    const int safe_cells = std::max(1, game().board().safe_cells());
    result.reward = rewards_.progress * static_cast<float>(game().opened_count() - open_before) /
                    static_cast<float>(safe_cells);
  } else {
    result.reward = rewards_.wasted;
  }
  actions_.push_back(static_cast<int>(action));
  result.terminated = game().over();
  result.truncated = !game().over() && out_of_moves();
  if (game().over()) result.reward += game().phase() == Phase::won ? rewards_.win : rewards_.loss;
  return result;
}

SavedEpisodes Episodes::save() const { return {{seed()}, actions_, words_of(seeds_), words_of(choices_)}; }

Result<void> Episodes::load(const SavedEpisodes& saved) {
  constexpr std::size_t words = std::tuple_size_v<RandomWords>;
  const auto is_cell = [&](int action) { return action >= 0 && action < size().area(); };
  if (!std::ranges::all_of(saved.actions, is_cell) || saved.seeds.size() != words ||
      saved.choices.size() != words) {
    return refuse("bad-field", "The saved game is not one of this environment's.");
  }
  start(saved.seed.value);
  for (const int action : saved.actions) {
    if (auto played = step(action); !played) return std::unexpected(played.error());
  }
  seeds_ = random_from(saved.seeds);
  choices_ = random_from(saved.choices);
  return {};
}

void Episodes::write_odds(std::span<float> odds, RunningOdds::Scratch& scratch) {
  if (next_move_is_protected()) {
    std::memset(odds.data(), 0, odds.size_bytes());
    return;
  }
  const Cell latest = size().cell(actions_.empty() ? 0 : actions_.back());
  std::memcpy(odds.data(), odds_.of(game(), latest, scratch).data(), odds.size_bytes());
}

void Episodes::write_values(std::span<float> values) const {
  std::ranges::transform(game().tiles(), values.begin(), [&](Tile tile) {
    return game().over() || is_open(tile) ? 0.0F : std::numeric_limits<float>::quiet_NaN();
  });
  if (game().over()) return;
  const Evaluation evaluation =
      evaluate(game().position(), {.depth = 0, .all = true, .start = game().rules().start});
  for (const WeighedMove& move : evaluation.moves) {
    values[size().index(move.cell)] = static_cast<float>(move.win.value);
  }
}

int Episodes::best_action() const {
  if (game().over()) return 0;
  const Move move = choose_move(game().position(), Effort::strong, game().rules().start);
  return move.open.empty() ? 0 : size().index(move.open.front());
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
