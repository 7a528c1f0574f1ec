#include "sapper/solver/frontier.hpp"

namespace sapper::counting {

void Frontier::build(const Knowledge& knowledge) {
  clear(knowledge);
  knowledge.for_each_live_clue([&](Spot clue) {
    if (labels_[clue] != none) return;
    take_in(knowledge, clue);
    end_part();
  });
}

void Frontier::clear(const Knowledge& knowledge) {
  if (std::ssize(labels_) == knowledge.spot_count()) {
    for (const Spot spot : cells_) labels_[spot] = none;
    for (const Rule& rule : rules_) labels_[rule.spot] = none;
  } else {
    labels_.assign(knowledge.spot_count(), none);
    cells_.reserve(128);
    rules_.reserve(64);
    groups_.reserve(64);
    parts_.reserve(16);
  }
  cells_.clear();
  rules_.clear();
  groups_.clear();
  parts_.clear();
  cells_in_parts_ = 0;
}

inline int Frontier::rule_of(const Knowledge& knowledge, Spot clue) {
  if (labels_[clue] == none) {
    labels_[clue] = static_cast<int>(rules_.size());
    rules_.push_back({clue, knowledge.need(clue), std::popcount(knowledge.unknown_around(clue))});
  }
  return labels_[clue];
}

void Frontier::take_in(const Knowledge& knowledge, Spot clue) {
  for (int next = rule_of(knowledge, clue); next < std::ssize(rules_); ++next) {
    group_cells_of(knowledge, rules_[next].spot);
  }
}

void Frontier::group_cells_of(const Knowledge& knowledge, Spot clue) {
  // Cells with the same clues are all first met from the same clue, so only its new groups can match.
  const int first = static_cast<int>(groups_.size());
  std::array<std::uint64_t, 8> clue_sets;
  int made = 0;
  for_each_bit(knowledge.unknown_around(clue), [&](int direction) {
    const Spot spot = knowledge.neighbour(clue, direction);
    if (labels_[spot] != none) return;
    const Directions clues = knowledge.clues_around(spot);
    clue_sets[made] = bitmap_of(clues) << bitmap_shift[direction];
    int match = 0;
    while (clue_sets[match] != clue_sets[made]) ++match;
    if (match == made) {
      ++made;
      Group& group = groups_.emplace_back();
      group.anchor = clue;
      int count = 0;
      for_each_bit(clues, [&](int towards) {
        group.rule_storage[count++] = rule_of(knowledge, knowledge.neighbour(spot, towards));
      });
      group.rule_count = static_cast<std::uint8_t>(count);
    }
    Group& group = groups_[first + match];
    group.cells |= 1U << direction;
    ++group.size;
    labels_[spot] = first + match;
    cells_.push_back(spot);
  });
}

void Frontier::end_part() {
  const Part before = parts_.empty() ? Part{} : parts_.back();
  parts_.push_back({before.end_group, static_cast<int>(groups_.size()), before.end_rule,
                    static_cast<int>(rules_.size()), cell_count() - cells_in_parts_});
  cells_in_parts_ = cell_count();
}

}  // namespace sapper::counting
