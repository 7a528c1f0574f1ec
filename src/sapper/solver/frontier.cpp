#include "sapper/solver/frontier.hpp"

#include "sapper/solver/scratch.hpp"

namespace sapper::counting {

void Frontier::build(const Knowledge& knowledge) {
  clear(knowledge);
  knowledge.for_each_live_clue([&](Spot clue) {
    if (labels_[clue] == 0) take_in(knowledge, clue);
  });
}

void Frontier::build(const Knowledge& knowledge, std::span<const Spot> clues) {
  clear(knowledge);
  for (const Spot clue : clues) {
    if (labels_[clue] == 0 && knowledge.unknown_around(clue) != 0) take_in(knowledge, clue);
  }
}

void Frontier::clear(const Knowledge& knowledge) {
  if (std::ssize(labels_) >= knowledge.spot_count()) {
    for (const Spot spot : cells_) labels_[spot] = 0;
    for (const Rule& rule : rules_) labels_[rule.spot] = 0;
  } else {
    labels_ = Zeros<int>(knowledge.spot_count());
    cells_.reserve(128);
    rules_.reserve(64);
    groups_.reserve(64);
    parts_.reserve(16);
  }
  cells_.clear();
  rules_.clear();
  groups_.clear();
  parts_.clear();
  clue_count_ = cells_in_parts_ = 0;
}

inline int Frontier::rule_of(Spot clue) {
  const int met = labels_[clue];
  const int fresh = static_cast<int>(met == 0);
  const int label = met + ((clue_count_ + 1) & -fresh);
  clues_[clue_count_] = clue;
  clue_count_ += fresh;
  labels_[clue] = label;
  return label - 1;
}

void Frontier::take_in(const Knowledge& knowledge, Spot clue) {
  // A clue shares cells with at most this many, itself included.
  constexpr int most_overlapping = 25;
  with_room(clues_, clue_count_ + 1);
  for (int next = rule_of(clue); next < clue_count_; ++next) {
    with_room(clues_, clue_count_ + most_overlapping);
    const Spot spot = clues_[next];
    rules_.push_back({spot, knowledge.need(spot), std::popcount(knowledge.unknown_around(spot))});
    group_cells_of(knowledge, spot);
  }
  end_part();
}

inline void Frontier::group_cells_of(const Knowledge& knowledge, Spot clue) {
  unsigned unlabelled = 0;
  for (int direction = 0; direction < 8; ++direction) {
    unlabelled |= static_cast<unsigned>(labels_[knowledge.neighbour(clue, direction)] == 0) << direction;
  }
  // Cells with the same clues are all first met from the same clue, so only its new groups can match.
  const int first = static_cast<int>(groups_.size());
  std::array<std::uint64_t, 8> clue_sets;
  int made = 0;
  for_each_bit(knowledge.unknown_around(clue) & unlabelled, [&](int direction) {
    const Spot spot = knowledge.neighbour(clue, direction);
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
        group.rule_storage[count++] = rule_of(knowledge.neighbour(spot, towards));
      });
      group.rule_count = static_cast<std::uint8_t>(count);
    }
    Group& group = groups_[first + match];
    group.cells |= 1U << direction;
    ++group.size;
    labels_[spot] = first + match + 1;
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
