#pragma once

#include <cstdint>
#include <functional>

#include "sapper/solver/odds.hpp"
#include "sapper/solver/proof_board.hpp"

namespace sapper::proofs {

/// Says exactly what a choice of numbers proves, and keeps account of the work that choosing takes.
class Oracle {
 public:
  explicit Oracle(Budget budget);

  struct Verdict {
    Cells safe;
    /// False if the budget ran out, so that there may be more.
    bool complete = true;
  };

  /// What follows from these numbers and the sketch's marks; from the count of mines too if `grade` is count.
  Verdict ask(const Sketch& sketch, const Cells& clues, Grade grade);
  bool proves(const Sketch& sketch, const Cells& clues, Grade grade) {
    return !ask(sketch, clues, grade).safe.empty();
  }

  /// Drops clues, the last first, for as long as `holds` stays true without them and the budget lasts.
  Cells shrink(Cells clues, const std::function<bool(const Cells&)>& holds);

  void spend(std::int64_t cells) { work_left_ -= cells; }
  bool spent() const { return work_left_ <= 0; }

 private:
  Budget each_;
  std::int64_t work_left_;
};

}  // namespace sapper::proofs
