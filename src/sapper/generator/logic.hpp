#pragma once

#include <cstdint>
#include <vector>

#include "sapper/generator/meter.hpp"
#include "sapper/generator/rivals.hpp"

namespace sapper::generator {

/// Plays a minefield, and reasons at a grade only when all below it are stuck. A find never spoils another,
/// so the hardest grade that it uses is one that no player could avoid.
class Logic {
 public:
  /// How far to look for a chain.
  enum class Look { near_changes, everywhere };

  Logic(Minefield& field, Meter& meter)
      : field_(field), meter_(meter), rivals_(field), doubted_in_(field.spot_count()) {}

  /// Covers the field. The caller then reveals what is known at the start.
  void restart();
  /// Goes on until the board is won (true) or nothing up to `ceiling` helps.
  bool advance(Grade ceiling, Look look = Look::everywhere);
  /// Makes reasoning about the whole board do without the mines that the caller revealed.
  void doubt_given_mines() { trusts_found_mines_ = false; }
  /// Since `restart`.
  Grade hardest() const { return hardest_; }

 private:
  /// What the rivals found since the field last changed have in common.
  struct Doubts {
    std::uint32_t version = 0;
    int most_mines_added = 0;
    int most_mines_removed = 0;
    bool gave_up = false;
  };

  bool take_hard_step(Grade ceiling, Look look);
  bool follow_a_chain();
  bool is_proven(Spot spot);
  bool count_may_help() const;
  bool follow_a_census(Grade grade);

  Minefield& field_;
  Meter& meter_;
  RivalSearch rivals_;
  /// The version of the field in which a rival last differed at each cell.
  std::vector<std::uint32_t> doubted_in_;
  Doubts doubts_;
  Grade hardest_ = Grade::basic;
  bool trusts_found_mines_ = true;
};

}  // namespace sapper::generator
