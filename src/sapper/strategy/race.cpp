#include "sapper/strategy/race.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "sapper/strategy/coin_flip.hpp"
#include "sapper/strategy/hash.hpp"
#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {
namespace {

/// Standard errors in half of a 95 % interval.
constexpr double half_interval = 1.96;
/// The rollouts are played with less effort than the strong player's, so no number of them removes this
/// error.
constexpr double effort_error = 0.002;

/// How far the networks are off, as standard errors. bench/calibration.cpp checks these.
struct NetworkError {
  /// Of an even chance to win.
  double level;
  /// Of the ratio of two moves' chances, when it is near 1.
  double ratio;
};

NetworkError network_error(const Situation& situation, Board board) {
  const auto [narrow, wide] = std::minmax({board.size.width, board.size.height});
  const double density = 1. * board.mines / board.size.area();
  const bool like_those_fitted =
      narrow >= 6 && narrow <= 25 && wide <= 35 && density >= 0.1 && density <= 0.265;
  // Play leaves a short frontier, unlike numbers that are scattered all over.
  const bool like_play = situation.counter.frontier().cell_count() <= std::max(40, board.size.area() / 3);
  if (!like_those_fitted || !like_play) return {0.3, 0.06};
  // Errors grow as the board fills with structure: from none in the first 15 % of the cells to all by 70 %.
  const double undecided = 1. * situation.knowledge.unknown_count() / board.size.area();
  const double grown = std::clamp((0.85 - undecided) / 0.55, 0., 1.);
  const bool has_safe_cells = !situation.knowledge.found_safe().empty();
  const bool near_the_end = situation.counter.entropy() < 40;
  return {0.016 + grown * (has_safe_cells ? 0.05 : 0.028 * grown),
          0.015 + grown * (near_the_end ? 0.038 : 0.01)};
}

/// How much longer a move of a rollout takes than it does on Expert, for the size of the board or for the
/// width of its frontier.
double slowness_of(const Situation& situation) {
  constexpr double expert_cells = 480;
  constexpr double usual_steps = 30'000;
  return std::max({1., (1 + situation.knowledge.size().area() / expert_cells) / 2,
                   static_cast<double>(situation.counter.steps_taken()) / usual_steps});
}

/// Of one game that is won with this chance, kept above zero.
double game_variance(double chance) { return chance * (1 - chance) + 0.004; }

Chance with_interval(double value, double error, double most) {
  value = std::clamp(value, 0., most);
  const double reach = half_interval * error;
  return {value, std::max(0., value - reach), std::min(most, value + reach)};
}

}  // namespace

Race::Belief Race::Belief::updated(const Mean& samples, double variance) const {
  constexpr double samples_assumed = 30;
  if (samples.count == 0 || error == 0) return *this;
  const double pooled =
      (samples.count * samples.variance() + samples_assumed * variance) / (samples.count + samples_assumed);
  const double noise = pooled / samples.count;
  // The networks are now and then far off, so a gap that noise cannot explain is held against them.
  const double gap = samples.value() - value;
  const double doubt = std::max(error * error, gap * gap - 2 * noise);
  const double share = doubt / (doubt + noise);
  return {value + share * gap, std::sqrt(share * noise)};
}

Race::Race(Situation& situation, Board board, const Agenda& agenda) : situation_(situation), board_(board) {
  situation.survey();
  if (situation.knowledge.found_safe().empty()) {
    enter(Player(style_of(Effort::strong, board)).guess(situation).spot);
    if (agenda.listed > 1) enter_best_guesses(agenda.listed);
  } else {
    enter(most_telling_safe_cell(situation).value_or(situation.knowledge.found_safe()[0]));
    situation.knowledge.for_each_with(Fact::safe, [&](Spot spot) {
      if (std::ssize(entrants_) < agenda.listed) enter(spot);
    });
  }
  for (int i = 0; i < std::ssize(agenda.others) && is_on_; ++i) {
    Entrant& entrant = enter(agenda.others[i]);
    if (i < agenda.pressing) entrant.running = entrant.pressing = true;
  }
  if (const auto optimal = std::ranges::find(entrants_, true, &Entrant::optimal);
      optimal != entrants_.end()) {
    std::swap(entrants_[0], *optimal);
  }
  for (Entrant& entrant : entrants_) entrant.running &= !entrant.optimal;
  entrants_[0].running = entrants_[0].pressing = true;
}

Race::Entrant& Race::enter(Spot spot) {
  if (const auto found = std::ranges::find(entrants_, spot, &Entrant::spot); found != entrants_.end()) {
    return *found;
  }
  const Knowledge& knowledge = situation_.knowledge;
  const bool safe = knowledge[spot] == Fact::safe;
  Entrant entrant{.spot = spot,
                  .risk = safe ? 0 : situation_.counter.risk(spot),
                  .optimal = safe || is_fifty_fifty(situation_, spot) || find_coin_flip(knowledge) == spot};
  if (!safe || entrants_.empty()) {
    entrant.worth = judge_.worth_of(situation_, spot, 0.001);
    is_on_ &= !judge_.ran_out();
  }
  return entrants_.emplace_back(entrant);
}

void Race::enter_best_guesses(int listed) {
  constexpr int safety_margin = 250;
  std::vector<Candidate> candidates;
  list_candidates(situation_.outlook, situation_.traps, fitted_networks().promise, safety_margin, candidates);
  keep_best(candidates, 3 * listed, 1000);
  for (const Candidate& candidate : candidates) {
    if (is_on_) enter(candidate.spot);
  }
  std::ranges::sort(entrants_.begin() + 1, entrants_.end(), {},
                    [](const Entrant& entrant) { return std::pair(-entrant.worth, entrant.spot); });
  if (std::ssize(entrants_) > listed) entrants_.resize(listed);
  for (Entrant& entrant : entrants_) entrant.running = !entrants_[0].optimal;
}

void Race::run(std::int64_t moves, const Crew& crew, const GoOn& go_on) {
  constexpr double fewest_layouts = 4;
  const double slowness = slowness_of(situation_);
  const double allowed = static_cast<double>(moves) / slowness;
  const auto left = [&] { return allowed - static_cast<double>(moves_); };
  if (left() < fewest_layouts * moves_a_layout()) {
    // What little there is goes to the chance itself, which is in more doubt than the order of the moves.
    for (Entrant& entrant : entrants_) entrant.running &= entrant.pressing;
  }
  while (left() >= fewest_layouts * moves_a_layout() && (!go_on || go_on(1 - left() / allowed))) {
    // Rounds grow with what is known, but stay short enough for `go_on` to be asked often.
    const double wanted =
        std::min(16 + scores_.count / 2, std::min(left(), 2000 / slowness) / moves_a_layout());
    play_round(static_cast<int>(std::max(fewest_layouts, wanted)), crew);
    drop_those_behind();
  }
}

double Race::moves_a_layout() const {
  constexpr double cells_per_guess = 160;
  const double moves_a_game = rollouts_ > 0 ? static_cast<double>(moves_) / static_cast<double>(rollouts_)
                                            : 1 + situation_.knowledge.unknown_count() / cells_per_guess;
  return moves_a_game * static_cast<double>(std::ranges::count(entrants_, true, &Entrant::running));
}

void Race::play_round(int layouts, const Crew& crew) {
  while (std::ssize(players_) < crew.size) players_.push_back(std::make_unique<Rollouts>(board_));
  std::vector<Rollouts::FirstMove> first_moves;
  for (const Entrant& entrant : entrants_) {
    if (entrant.running) first_moves.push_back(players_[0]->prepare(situation_, entrant.spot));
  }
  const std::uint64_t first_seed = key_of(situation_.knowledge) + static_cast<std::uint64_t>(scores_.count);
  std::vector<Rollouts::Outcome> outcomes(layouts);
  std::atomic<int> next = 0;
  crew.run([&](int thread) {
    for (int i = next++; i < layouts; i = next++) {
      outcomes[i] = players_[thread]->play(situation_, first_moves, first_seed + i);
    }
  });
  for (const auto& [scores, moves] : outcomes) {
    scores_.add(scores[0]);
    auto score = scores.begin();
    for (Entrant& entrant : entrants_) {
      if (entrant.running) entrant.gain.add(*score++ - scores[0]);
    }
    rollouts_ += std::ssize(scores);
    moves_ += moves;
  }
}

void Race::drop_those_behind() {
  const double chance = level().value;
  double lead = 0;
  for (const Entrant& entrant : entrants_) lead = std::max(lead, gain_of(entrant, chance).value);
  for (Entrant& entrant : entrants_) {
    const auto [gain, error] = gain_of(entrant, chance);
    entrant.running &= entrant.pressing || gain + half_interval * error > lead;
  }
}

Race::Belief Race::level() const {
  const double expected = entrants_[0].worth;
  const double error = network_error(situation_, board_).level * 2 * std::sqrt(game_variance(expected));
  const Belief found = Belief{expected, error}.updated(scores_, game_variance(expected) / 3);
  return {std::clamp(found.value, 0., 1 - entrants_[0].risk), found.error};
}

Race::Belief Race::gain_of(const Entrant& entrant, double level) const {
  const Entrant& favourite = entrants_[0];
  if (&entrant == &favourite || entrant.optimal) return {};
  // The networks overstate differences a little.
  double loss = favourite.worth > 0 ? 0.92 * (1 - entrant.worth / favourite.worth) : 0;
  double error = network_error(situation_, board_).ratio + 0.12 * std::max(0., loss);
  if (favourite.risk == 0) {
    // Beside a safe cell, a guess loses about its risk, less what its number is worth.
    loss = std::min(loss, 1.1 * entrant.risk);
    error = std::min(error, 0.3 * entrant.risk);
  }
  // The favourite was chosen by a deeper look than this.
  loss = std::max(loss, error / 4);
  const Belief found = Belief{-loss * level, error * level}.updated(entrant.gain, game_variance(level) / 8);
  const double most_won = std::min(1 - entrant.risk, favourite.optimal ? level : 1);
  return {std::clamp(found.value, -level, most_won - level), found.error};
}

WeighedSpots Race::weights() const {
  const Belief chance = level();
  struct Place {
    const Entrant* entrant;
    Belief gain;
  };
  std::vector<Place> table;
  table.reserve(entrants_.size());
  for (const Entrant& entrant : entrants_) table.push_back({&entrant, gain_of(entrant, chance.value)});
  std::ranges::sort(table, {}, [](const Place& one) { return std::pair(-one.gain.value, one.entrant); });

  const Belief best = table[0].gain;
  WeighedSpots weights;
  for (const auto& [entrant, gain] : table) {
    const double win = chance.value + gain.value;
    const double level_error = chance.value > 0 ? chance.error * win / chance.value : chance.error;
    const double win_error =
        std::sqrt(level_error * level_error + gain.error * gain.error + effort_error * effort_error);
    const double cost = best.value - gain.value;
    const double reach =
        weights.empty() ? 0 : half_interval * std::sqrt(gain.error * gain.error + best.error * best.error);
    // A cost grows with the chance itself, which is in doubt too.
    const double doubt = chance.value > 0 ? half_interval * chance.error / chance.value : 0;
    const double low = cost > reach ? (cost - reach) / (1 + doubt) : cost - reach;
    weights.push_back({entrant->spot,
                       with_interval(win, win_error, 1 - entrant->risk),
                       {cost, low, std::min(1., (cost + reach) * (1 + doubt))}});
  }
  return weights;
}

}  // namespace sapper::strategy
