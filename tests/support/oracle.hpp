#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "sapper/board/grade.hpp"
#include "sapper/game/game.hpp"

// A slow and plain solver that shares no code with the engine's, to check it against.

namespace sapper::test {

struct Forced {
  bool possible = true;
  std::set<Cell> safe;
  std::set<Cell> mined;
};

/// What some numbers of a position force, given some mines.
class Oracle {
 public:
  Oracle(const Position& position, const std::vector<Cell>& clues, const std::set<Cell>& given)
      : mines_left_(position.mines - static_cast<int>(given.size())) {
    for_each_cell(position.size.bounds(), [&](Cell cell) {
      if (!is_open(position[cell]) && !given.contains(cell)) untouched_.insert(cell);
    });
    for (const Cell clue : clues) {
      Demand demand{number_of(position[clue])};
      for_each_neighbour(position.size, clue, [&](Cell cell) {
        if (given.contains(cell)) {
          --demand.mines;
        } else if (!is_open(position[cell])) {
          ++demand.cells;
          demands_of_[cell].push_back(demands_.size());
          untouched_.erase(cell);
        }
      });
      broken_ = broken_ || demand.mines < 0 || demand.mines > demand.cells;
      demands_.push_back(demand);
    }
  }

  Forced forced(bool with_count) {
    std::vector<Outcomes> parts;
    for (const auto& cells : connected_parts()) try_all(cells, {}, parts.emplace_back());
    Outcomes& rest = parts.emplace_back();
    for (int mines = 0; mines <= std::ssize(untouched_); ++mines) {
      Seen& seen = rest[mines];
      // One cell stands for all, since no number tells them apart.
      if (mines > 0) seen.mined = {*untouched_.begin()};
      if (mines < std::ssize(untouched_)) seen.safe = {*untouched_.begin()};
    }
    Seen seen;
    for (const Outcomes& part : parts) {
      const std::set<int> elsewhere = totals_without(part, parts);
      const auto fits = [&](const auto& way) {
        return !with_count || elsewhere.contains(mines_left_ - way.first);
      };
      if (broken_ || std::ranges::none_of(part, fits)) return {.possible = false};
      for (const auto& way : part) {
        if (!fits(way)) continue;
        seen.safe.insert(way.second.safe.begin(), way.second.safe.end());
        seen.mined.insert(way.second.mined.begin(), way.second.mined.end());
      }
    }
    Forced forced;
    const auto decide = [&](Cell cell, Cell like) {
      if (!seen.mined.contains(like)) forced.safe.insert(cell);
      if (!seen.safe.contains(like)) forced.mined.insert(cell);
    };
    for (const auto& [cell, demands] : demands_of_) decide(cell, cell);
    for (const Cell cell : untouched_) decide(cell, *untouched_.begin());
    return forced;
  }

 private:
  struct Demand {
    int mines = 0;
    int cells = 0;
  };
  struct Seen {
    std::set<Cell> safe;
    std::set<Cell> mined;
  };
  /// For each count of mines that a part can hold, what its cells can then be.
  using Outcomes = std::map<int, Seen>;

  std::vector<std::vector<Cell>> connected_parts() const {
    std::vector<std::vector<Cell>> parts;
    auto waiting = demands_of_;
    while (!waiting.empty()) {
      auto& part = parts.emplace_back(1, waiting.extract(waiting.begin()).key());
      for (std::size_t i = 0; i < part.size(); ++i) {
        const auto& demands = demands_of_.at(part[i]);
        std::erase_if(waiting, [&](const auto& other) {
          const bool joined = std::ranges::find_first_of(other.second, demands) != other.second.end();
          if (joined) part.push_back(other.first);
          return joined;
        });
      }
    }
    return parts;
  }

  void try_all(const std::vector<Cell>& cells, std::vector<int> chosen, Outcomes& outcomes) {
    if (chosen.size() == cells.size()) {
      Seen& seen = outcomes[static_cast<int>(std::ranges::count(chosen, 1))];
      for (std::size_t i = 0; i < cells.size(); ++i)
        (chosen[i] == 1 ? seen.mined : seen.safe).insert(cells[i]);
      return;
    }
    const auto& touched = demands_of_.at(cells[chosen.size()]);
    chosen.push_back(0);
    for (const int mine : {0, 1}) {
      chosen.back() = mine;
      bool fine = true;
      for (const std::size_t index : touched) {
        Demand& demand = demands_[index];
        demand = {demand.mines - mine, demand.cells - 1};
        fine = fine && demand.mines >= 0 && demand.mines <= demand.cells;
      }
      if (fine) try_all(cells, chosen, outcomes);
      for (const std::size_t index : touched)
        demands_[index] = {demands_[index].mines + mine, demands_[index].cells + 1};
    }
  }

  static std::set<int> totals_without(const Outcomes& left_out, const std::vector<Outcomes>& parts) {
    std::set<int> totals{0};
    for (const Outcomes& part : parts) {
      if (&part == &left_out) continue;
      std::set<int> next;
      for (const int total : totals) {
        for (const auto& way : part) next.insert(total + way.first);
      }
      totals = next;
    }
    return totals;
  }

  int mines_left_;
  bool broken_ = false;
  std::vector<Demand> demands_;
  std::map<Cell, std::vector<std::size_t>> demands_of_;
  std::set<Cell> untouched_;
};

/// The cells beside a number that are neither open nor known mines, and the mines that it lacks.
inline std::pair<std::set<Cell>, int> lack_of(const Position& position, Cell clue,
                                              const std::set<Cell>& mines) {
  std::pair<std::set<Cell>, int> lack{{}, number_of(position[clue])};
  for_each_neighbour(position.size, clue, [&](Cell cell) {
    if (mines.contains(cell)) {
      --lack.second;
    } else if (!is_open(position[cell])) {
      lack.first.insert(cell);
    }
  });
  return lack;
}

/// One round of reasoning of exactly this grade.
inline Forced forced_by(Grade grade, const Position& position, const std::set<Cell>& mines) {
  std::map<Cell, std::pair<std::set<Cell>, int>> lacks;
  std::vector<Cell> clues;
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (!is_number(position[cell])) return;
    const auto lack = lack_of(position, cell, mines);
    if (lack.first.empty()) return;
    lacks[cell] = lack;
    clues.push_back(cell);
  });
  if (grade >= Grade::chain) return Oracle(position, clues, mines).forced(grade == Grade::count);
  if (std::ssize(mines) == position.mines) return Oracle(position, {}, mines).forced(true);
  Forced forced;
  for (const auto& [clue, lack] : lacks) {
    const auto& [cells, need] = lack;
    if (need == 0) forced.safe.insert(cells.begin(), cells.end());
    if (need == std::ssize(cells)) forced.mined.insert(cells.begin(), cells.end());
    for (const auto& [other, other_lack] : lacks) {
      if (grade == Grade::basic) break;
      std::set<Cell> only_here = cells;
      std::set<Cell> only_there = other_lack.first;
      for (const Cell cell : other_lack.first) only_here.erase(cell);
      for (const Cell cell : cells) only_there.erase(cell);
      if (only_here.size() == cells.size() || need - other_lack.second != std::ssize(only_here)) continue;
      forced.mined.insert(only_here.begin(), only_here.end());
      forced.safe.insert(only_there.begin(), only_there.end());
    }
  }
  return forced;
}

/// The safe cells that reasoning up to `hardest` reaches first. The mines that it finds are added to `mines`.
inline std::set<Cell> safe_by(Grade hardest, const Position& position, std::set<Cell>& mines) {
  for (int grade = 0; grade <= static_cast<int>(hardest);) {
    const Forced forced = forced_by(static_cast<Grade>(grade), position, mines);
    if (!forced.safe.empty()) return forced.safe;
    mines.insert(forced.mined.begin(), forced.mined.end());
    grade = forced.mined.empty() ? grade + 1 : 0;
  }
  return {};
}

inline bool can_be_cleared(const Layout& layout, Cell first, Grade hardest) {
  Game game(layout);
  std::set<Cell> mines;
  for (std::set<Cell> safe{first}; !safe.empty() && !game.over();
       safe = safe_by(hardest, game.position(), mines)) {
    for (const Cell cell : safe) game.open(cell);
  }
  return game.phase() == Phase::won;
}

}  // namespace sapper::test
