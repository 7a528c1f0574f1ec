#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sapper/solver/knowledge.hpp"
#include "sapper/solver/zeros.hpp"

namespace sapper::counting {

/// A live clue: `need` mines among `size` unknown cells.
struct Rule {
  Spot spot;
  int need;
  int size;
};

/// Unknown cells that touch the same clues, and so are interchangeable.
struct Group {
  /// The cells are these neighbours of this clue.
  Spot anchor;
  Directions cells;
  std::uint8_t size;
  std::uint8_t rule_count;
  std::array<int, 8> rule_storage;

  std::span<const int> rules() const { return {rule_storage.data(), rule_count}; }
};

/// A run of groups and rules that share nothing with the others but the count of mines.
struct Part {
  int first_group = 0;
  int end_group = 0;
  int first_rule = 0;
  int end_rule = 0;
  int cells = 0;
};

/// The unknown cells that touch a clue, sorted into groups and parts.
class Frontier {
 public:
  static constexpr int none = -1;

  /// Finds every part.
  void build(const Knowledge& knowledge);
  /// Finds only the parts that these clues are in.
  void build(const Knowledge& knowledge, std::span<const Spot> clues);

  const std::vector<Rule>& rules() const { return rules_; }
  const std::vector<Group>& groups() const { return groups_; }
  const std::vector<Part>& parts() const { return parts_; }
  int cell_count() const { return static_cast<int>(cells_.size()); }
  /// Part by part.
  const std::vector<Spot>& cells() const { return cells_; }
  /// The group of an unknown cell, or `none`.
  int group_of(Spot spot) const { return labels_[spot] - 1; }

 private:
  void clear(const Knowledge& knowledge);
  /// Adds a clue that is in no part yet, and all that is connected to it, as a part.
  void take_in(const Knowledge& knowledge, Spot clue);
  void end_part();
  int rule_of(Spot clue);
  void group_cells_of(const Knowledge& knowledge, Spot clue);

  /// For a cell its group, and for a clue its rule, counted from 1. Most spots of a huge board have neither.
  Zeros<int> labels_;
  std::vector<Spot> cells_;
  std::vector<Rule> rules_;
  std::vector<Group> groups_;
  std::vector<Part> parts_;
  /// The clues that were met, which become rules in their turn.
  std::vector<Spot> clues_;
  int clue_count_ = 0;
  int cells_in_parts_ = 0;
};

}  // namespace sapper::counting
