#include "sapper/strategy/areas.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "sapper/strategy/solver_names.hpp"

namespace sapper::strategy {

void GuessCosts::add(const GuessCosts& other) {
  if (other.first < first) safest = other.safest;
  // Cells of equal risk are mostly alternatives, so they count as one.
  if (other.first != first) second = std::min(second, std::max(first, other.first));
  second = std::min(second, other.second);
  first = std::min(first, other.first);
  patient = std::min(patient, other.patient);
  eager = std::min(eager, other.eager);
}

void Area::add(const Area& other) {
  for (const auto count : {&Area::cells, &Area::clues, &Area::fresh, &Area::rim, &Area::beyond,
                           &Area::exposed, &Area::live, &Area::good_bargains, &Area::dead_guesses}) {
    this->*count += other.*count;
  }
  for (const auto amount : {&Area::mines, &Area::doubt, &Area::enclosed_doubt, &Area::even_doubt,
                            &Area::unwatched_doubt, &Area::traps, &Area::spread, &Area::bargains}) {
    this->*amount += other.*amount;
  }
  for (std::size_t i = 0; i < doubt_by_viewers.size(); ++i) doubt_by_viewers[i] += other.doubt_by_viewers[i];
  likeliest_trap = std::max(likeliest_trap, other.likeliest_trap);
  stall *= other.stall;
  no_clearing *= other.no_clearing;
  costs.add(other.costs);
}

const std::vector<Area>& Areas::find(const Outlook& outlook, const Traps& traps) {
  const Knowledge& knowledge = outlook.knowledge();
  areas_.clear();
  members_.clear();
  marks_.resize(knowledge.spot_count());
  prospects_.resize(knowledge.spot_count());
  std::memset(marks_.data(), 0, marks_.size() * sizeof(Mark));
  for (const Spot spot : knowledge.found_safe()) {
    if (knowledge[spot] != Fact::safe) continue;
    for_each_bit(knowledge.unknown_around(spot), [&](int direction) {
      marks_[knowledge.neighbour(spot, direction)].safe_around |= 128 >> direction;
    });
  }
  for (const Spot spot : outlook.counter().frontier().cells()) {
    if (knowledge[spot] == Fact::unknown && marks_[spot].area == 0) flood(outlook, spot);
  }
  for (const Spot spot : knowledge.found_safe()) {
    if (knowledge[spot] == Fact::safe && knowledge.unknown_around(spot) != 0 && marks_[spot].area == 0)
      flood(outlook, spot);
  }
  for (const Traps::Trap& trap : traps.likely()) {
    const int reached_by = marks_[trap.spot].area;
    if (reached_by == 0) continue;
    Area& area = areas_[reached_by - 1];
    area.traps += trap.chance;
    area.likeliest_trap = std::max(area.likeliest_trap, trap.chance);
  }
  return areas_;
}

Prospect Areas::prospect(const Outlook& outlook, Spot spot) {
  if (std::exchange(marks_[spot].has_prospect, true)) return prospects_[spot];
  return prospects_[spot] = outlook.prospect(spot);
}

bool Areas::claim(Spot spot) {
  const int current = static_cast<int>(areas_.size());
  return std::exchange(marks_[spot].area, current) != current;
}

void Areas::reach(const Knowledge& knowledge, Spot unknown) {
  if (!claim(unknown)) return;
  ((knowledge.clues_around(unknown) | marks_[unknown].safe_around) != 0 ? members_ : rim_).push_back(unknown);
}

void Areas::flood(const Outlook& outlook, Spot start) {
  const Knowledge& knowledge = outlook.knowledge();
  areas_.emplace_back();
  members_.push_back(start);
  rim_.clear();
  guess_count_ = 0;
  claim(start);
  for (std::size_t next = members_.size() - 1; next < members_.size(); ++next) {
    const Spot spot = members_[next];
    knowledge.for_each_unknown_around(spot, [&](Spot other) { reach(knowledge, other); });
    if (knowledge[spot] == Fact::safe) {
      add_safe(outlook, spot);
      continue;
    }
    for_each_bit(marks_[spot].safe_around, [&](int direction) {
      if (const Spot safe = knowledge.neighbour(spot, direction); claim(safe)) members_.push_back(safe);
    });
    for_each_bit(knowledge.clues_around(spot), [&](int direction) {
      const Spot clue = knowledge.neighbour(spot, direction);
      if (!claim(clue)) return;
      ++areas_.back().clues;
      knowledge.for_each_unknown_around(clue, [&](Spot other) { reach(knowledge, other); });
    });
    add_unknown(outlook, spot);
  }
  areas_.back().members_end = static_cast<int>(members_.size());
  look_beyond(knowledge);
  add_guesses(outlook);
}

void Areas::add_unknown(const Outlook& outlook, Spot spot) {
  const Knowledge& knowledge = outlook.knowledge();
  const float* risks = outlook.risks();
  Area& area = areas_.back();
  if (knowledge.clues_around(spot) == 0) {
    ++area.fresh;
    return;
  }
  const float risk = risks[spot];
  const float doubt = risk * (1 - risk);
  auto viewers = static_cast<float>(std::popcount(marks_[spot].safe_around));
  bool exposed = false;
  knowledge.for_each_unknown_around(spot, [&](Spot other) {
    viewers += 1 - risks[other];
    exposed |= knowledge.clues_around(other) == 0;
  });
  viewers = std::min(viewers, 4.999F);
  const int step = static_cast<int>(viewers);
  ++area.cells;
  area.exposed += exposed ? 1 : 0;
  area.mines += risk;
  area.doubt += doubt;
  area.doubt_by_viewers[step] += doubt * (static_cast<float>(step) + 1 - viewers);
  area.doubt_by_viewers[step + 1] += doubt * (viewers - static_cast<float>(step));
  area.enclosed_doubt += exposed ? 0 : doubt;
  area.even_doubt += !exposed && doubt > 0.2499F ? doubt : 0;
  area.unwatched_doubt += marks_[spot].safe_around == 0 ? doubt : 0;
  area.bargains += std::max(0.F, outlook.blind_risk() - risk);
  area.good_bargains += risk < 0.6F * outlook.blind_risk() ? 1 : 0;

  if (knowledge.unknown_around(spot) == 0) return;
  int at = guess_count_;
  for (; at > 0 && risks[guesses_[at - 1]] > risk; --at) guesses_[at] = guesses_[at - 1];
  guesses_[at] = spot;
  guess_count_ = std::min(guess_count_ + 1, most_guesses);
}

void Areas::add_safe(const Outlook& outlook, Spot spot) {
  constexpr int most_examined = 8;
  Area& area = areas_.back();
  if (area.live == most_examined) return;
  const Prospect prospect = this->prospect(outlook, spot);
  if (prospect.dead) return;
  ++area.live;
  area.stall *= 1 - std::min(1.F, prospect.progress);
  area.no_clearing *= 1 - prospect.clearing;
  area.spread += prospect.spread;
}

void Areas::add_guesses(const Outlook& outlook) {
  Area& area = areas_.back();
  for (int i = 0; i < guess_count_; ++i) {
    const float risk = outlook.risks()[guesses_[i]];
    // So risky a cell is seldom guessed while there is a safer one.
    if (risk > std::max(outlook.blind_risk(), area.costs.second)) break;
    const Prospect prospect = this->prospect(outlook, guesses_[i]);
    area.dead_guesses += prospect.dead ? 1 : 0;
    if (!prospect.dead) area.costs.add(risk, prospect);
  }
}

void Areas::look_beyond(const Knowledge& knowledge) {
  constexpr int plenty = 12;
  Area& area = areas_.back();
  area.rim = static_cast<int>(rim_.size());
  for (std::size_t i = 0; i < rim_.size() && area.beyond < plenty; ++i) {
    knowledge.for_each_unknown_around(rim_[i], [&](Spot other) {
      const bool is_interior = (knowledge.clues_around(other) | marks_[other].safe_around) == 0;
      area.beyond += is_interior && claim(other) ? 1 : 0;
    });
  }
  area.beyond = std::min(area.beyond, plenty);
}

}  // namespace sapper::strategy
