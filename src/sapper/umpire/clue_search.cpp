#include "sapper/umpire/clue_search.hpp"

#include <algorithm>

namespace sapper::umpire {

ClueSearch::ClueSearch(const counting::Knowledge& knowledge, const Layout& start) {
  std::vector<int> cell_at(knowledge.spot_count(), -1);
  knowledge.for_each_live_clue([&](counting::Spot spot) {
    Clue& clue = clues_.emplace_back();
    knowledge.for_each_unknown_around(spot, [&](counting::Spot covered) {
      int& cell = cell_at[covered];
      if (cell < 0) {
        cell = static_cast<int>(spots_.size());
        spots_.push_back(covered);
        mines_.push_back(start.is_mine(knowledge.cell(covered)));
        cells_.emplace_back();
        move_to_end(cell);
      }
      clue.cells.push_back(cell);
      cells_[cell].clues.push_back(static_cast<int>(clues_.size()) - 1);
    });
    clue.room = {static_cast<int>(clue.cells.size()) - knowledge.need(spot), knowledge.need(spot)};
  });
  watchers_.resize(2 * cells_.size());
}

ClueSearch::Outcome ClueSearch::run(std::int64_t& steps, std::optional<int> flip) {
  // Starting again, with what was learnt, escapes from bad early choices. The spans grow, so that the search
  // ends.
  int span = 50;
  int dead_ends = 0;
  const std::optional<Claim> wanted = flip ? std::optional(claim_of(*flip) ^ 1) : std::nullopt;
  std::optional<Outcome> outcome;
  for (steps_ = 0; !outcome;) {
    if (const Cause broken = propagate(); broken.exists()) {
      if (depth() == 0) {
        outcome = Outcome::none;
      } else {
        learn(lesson_from(broken));
        ++dead_ends;
      }
    } else if (steps_ > steps) {
      outcome = Outcome::out_of_steps;
    } else if (dead_ends >= span) {
      dead_ends = 0;
      span += span / 16;
      take_back_to(0);
      forget_long_lessons();
    } else if (wanted && holds(*wanted ^ 1)) {
      outcome = Outcome::none;
    } else if (const auto cell = wanted && !holds(*wanted) ? flip : next_undecided()) {
      choices_.push_back(static_cast<int>(trail_.size()));
      decide(cell == flip ? *wanted : claim_of(*cell), {});
    } else {
      outcome = Outcome::found;
    }
  }
  take_back_to(0);
  steps -= steps_;
  return *outcome;
}

void ClueSearch::decide(Claim claim, Cause cause) {
  CellState& cell = cells_[claim / 2];
  mines_[claim / 2] = claim % 2 == 1;
  cell.depth = depth();
  cell.place_in_trail = static_cast<int>(trail_.size());
  cell.cause = cause;
  trail_.push_back(claim);
  for (const int clue : cell.clues) --clues_[clue].room[claim % 2];
}

void ClueSearch::take_back_to(int kept_choices) {
  if (depth() <= kept_choices) return;
  for (; std::ssize(trail_) > choices_[kept_choices]; trail_.pop_back()) {
    const Claim claim = trail_.back();
    CellState& cell = cells_[claim / 2];
    cell.depth = undecided;
    for (const int clue : cell.clues) ++clues_[clue].room[claim % 2];
    if (cursor_ < 0 || cell.rank > cells_[cursor_].rank) cursor_ = claim / 2;
  }
  choices_.resize(kept_choices);
  propagated_ = trail_.size();
}

ClueSearch::Cause ClueSearch::propagate() {
  while (propagated_ < trail_.size()) {
    const Claim claim = trail_[propagated_++];
    if (const Cause broken = propagate_clues(claim); broken.exists()) return broken;
    if (const Cause broken = propagate_lessons(claim); broken.exists()) return broken;
  }
  return {};
}

ClueSearch::Cause ClueSearch::propagate_clues(Claim claim) {
  for (const int index : cells_[claim / 2].clues) {
    ++steps_;
    const Clue& clue = clues_[index];
    if (clue.room[claim % 2] < 0) return {.clue = index};
    if (clue.room[claim % 2] > 0) continue;
    for (const int cell : clue.cells) {
      if (!is_decided(cell)) decide(2 * cell + 1 - claim % 2, {.clue = index});
    }
  }
  return {};
}

ClueSearch::Cause ClueSearch::propagate_lessons(Claim claim) {
  const Claim refuted = claim ^ 1;
  std::vector<int>& watchers = watchers_[refuted];
  for (std::size_t i = 0; i < watchers.size();) {
    ++steps_;
    Lesson& lesson = lessons_[watchers[i]];
    if (lesson[0] == refuted) std::swap(lesson[0], lesson[1]);
    if (holds(lesson[0])) {
      ++i;
      continue;
    }
    const auto open =
        std::find_if(lesson.begin() + 2, lesson.end(), [&](Claim other) { return !holds(other ^ 1); });
    steps_ += (open - lesson.begin()) / 8;
    if (open != lesson.end()) {
      std::swap(lesson[1], *open);
      watchers_[lesson[1]].push_back(watchers[i]);
      watchers[i] = watchers.back();
      watchers.pop_back();
    } else if (is_decided(lesson[0] / 2)) {
      return {.lesson = watchers[i]};
    } else {
      decide(lesson[0], {.lesson = watchers[i++]});
    }
  }
  return {};
}

template <class Visit>
void ClueSearch::for_each_culprit(Cause cause, Claim claim, int before, Visit&& visit) const {
  if (cause.lesson >= 0) {
    for (const Claim other : lessons_[cause.lesson]) {
      if (other != claim) visit(other / 2);
    }
    return;
  }
  // A number forces one kind of cell once it has all of the other kind.
  for (const int cell : clues_[cause.clue].cells) {
    if (is_decided(cell) && claim_of(cell) % 2 != claim % 2 && cells_[cell].place_in_trail < before)
      visit(cell);
  }
}

/// Walks the trail back from the dead end until one claim of the latest choice is left to blame. The lesson
/// denies that claim, first, and the earlier ones that took part.
ClueSearch::Lesson ClueSearch::lesson_from(Cause broken) {
  Lesson lesson{0};
  std::vector<int> met;
  int latest = 0;
  const auto blame = [&](int cell) {
    ++steps_;
    if (cells_[cell].depth == 0 || std::exchange(cells_[cell].seen, true)) return;
    met.push_back(cell);
    if (cells_[cell].depth == depth()) {
      ++latest;
    } else {
      lesson.push_back(claim_of(cell) ^ 1);
    }
  };
  const auto for_each_cause_of = [&](int cell, const auto& visit) {
    for_each_culprit(cells_[cell].cause, claim_of(cell), cells_[cell].place_in_trail, visit);
  };
  // A broken number has too many cells of the kind that was propagated last. No lesson has a claim below
  // zero.
  const Claim denied = broken.clue >= 0 ? trail_[propagated_ - 1] ^ 1 : -1;
  for_each_culprit(broken, denied, static_cast<int>(trail_.size()), blame);
  for (auto at = trail_.rbegin(); latest > 0; ++at) {
    if (!cells_[*at / 2].seen) continue;
    lesson[0] = *at ^ 1;
    if (--latest > 0) for_each_cause_of(*at / 2, blame);
  }
  const auto follows_from_others = [&](Claim claim) {
    bool follows = cells_[claim / 2].cause.exists();
    if (follows)
      for_each_cause_of(claim / 2,
                        [&](int cell) { follows &= cells_[cell].seen || cells_[cell].depth == 0; });
    return follows;
  };
  lesson.erase(std::remove_if(lesson.begin() + 1, lesson.end(), follows_from_others), lesson.end());

  std::ranges::sort(met, {}, [&](int cell) { return cells_[cell].rank; });
  for (const int cell : met) {
    cells_[cell].seen = false;
    move_to_end(cell);
  }
  return lesson;
}

void ClueSearch::learn(Lesson lesson) {
  const Claim forced = lesson[0];
  if (lesson.size() == 1) {
    take_back_to(0);
    return decide(forced, {});
  }
  const auto depth_of = [&](Claim claim) { return cells_[claim / 2].depth; };
  std::swap(lesson[1], *std::ranges::max_element(lesson.begin() + 1, lesson.end(), {}, depth_of));
  take_back_to(depth_of(lesson[1]));
  const int index = static_cast<int>(lessons_.size());
  lessons_.push_back(std::move(lesson));
  watch(index);
  decide(forced, {.lesson = index});
}

void ClueSearch::watch(int lesson) {
  for (const int i : {0, 1}) watchers_[lessons_[lesson][i]].push_back(lesson);
}

/// No choice may be standing, so that no lesson is needed as a cause.
void ClueSearch::forget_long_lessons() {
  constexpr std::size_t most_lessons = 8000;
  if (lessons_.size() <= most_lessons) return;
  std::vector<std::size_t> lengths;
  lengths.reserve(lessons_.size());
  for (const Lesson& lesson : lessons_) lengths.push_back(lesson.size());
  std::ranges::sort(lengths);
  const std::size_t median = lengths[lengths.size() / 2];
  std::erase_if(lessons_, [&](const Lesson& lesson) { return lesson.size() >= median; });
  for (std::vector<int>& watchers : watchers_) watchers.clear();
  for (int lesson = 0; lesson < std::ssize(lessons_); ++lesson) watch(lesson);
}

void ClueSearch::move_to_end(int cell) {
  CellState& moved = cells_[cell];
  if (cell != last_) {
    if (moved.earlier >= 0) cells_[moved.earlier].later = moved.later;
    if (moved.later >= 0) cells_[moved.later].earlier = moved.earlier;
    if (last_ >= 0) cells_[last_].later = cell;
    moved.earlier = std::exchange(last_, cell);
    moved.later = -1;
  }
  moved.rank = next_rank_++;
  if (!is_decided(cell)) cursor_ = cell;
}

std::optional<int> ClueSearch::next_undecided() {
  for (; cursor_ >= 0 && is_decided(cursor_); ++steps_) cursor_ = cells_[cursor_].earlier;
  return cursor_ >= 0 ? std::optional(cursor_) : std::nullopt;
}

}  // namespace sapper::umpire
