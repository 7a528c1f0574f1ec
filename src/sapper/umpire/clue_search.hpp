#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "sapper/board/layout.hpp"
#include "sapper/solver/knowledge.hpp"

namespace sapper::umpire {

/// Finds one way of laying mines on the frontier that meets every number, or proves that there is none. It
/// leaves the count of mines to its caller.
///
/// It is conflict-driven clause learning: each dead end is traced back to the few choices that caused it, and
/// is never tried again. A cell is first tried as it was last, so the way that is found lies near the one
/// before.
class ClueSearch {
 public:
  enum class Outcome { found, none, out_of_steps };

  /// `knowledge` must have been propagated. The search starts from the mines of `start`, which need not fit.
  ClueSearch(const counting::Knowledge& knowledge, const Layout& start);

  /// Takes its steps from `steps`. With `flip`, only a way in which that cell is the opposite of what it is
  /// now will do.
  Outcome run(std::int64_t& steps, std::optional<int> flip = std::nullopt);

  /// The frontier. A cell is named by its place in this list.
  const std::vector<counting::Spot>& spots() const { return spots_; }
  /// Whether each cell is a mine. After a run that found nothing, this may break some numbers.
  const std::vector<bool>& mines() const { return mines_; }
  void set_mines(std::vector<bool> mines) { mines_ = std::move(mines); }

 private:
  /// That a cell is safe (twice its place) or a mine (one more).
  using Claim = int;
  /// At least one of these holds. The first two are watched: while neither is false, the lesson forces
  /// nothing.
  using Lesson = std::vector<Claim>;

  struct Clue {
    std::vector<int> cells;
    /// How many more of its cells may be safe, and how many more may be mines.
    std::array<int, 2> room{};
  };
  /// What forced a claim, or what a dead end broke. Neither is set for a choice.
  struct Cause {
    int clue = -1;
    int lesson = -1;

    bool exists() const { return clue >= 0 || lesson >= 0; }
  };
  struct CellState {
    std::vector<int> clues;
    /// The number of choices that had been made when it was decided, or `undecided`.
    int depth = undecided;
    int place_in_trail = 0;
    Cause cause;
    bool seen = false;
    // A list of all cells, with those of the latest dead ends last.
    int earlier = -1;
    int later = -1;
    std::int64_t rank = 0;
  };
  static constexpr int undecided = -1;

  Claim claim_of(int cell) const { return 2 * cell + (mines_[cell] ? 1 : 0); }
  bool is_decided(int cell) const { return cells_[cell].depth != undecided; }
  bool holds(Claim claim) const { return is_decided(claim / 2) && claim_of(claim / 2) == claim; }
  int depth() const { return static_cast<int>(choices_.size()); }

  void decide(Claim claim, Cause cause);
  void take_back_to(int kept_choices);
  /// These decide all that the trail forces, and return what is broken, if anything.
  Cause propagate();
  Cause propagate_clues(Claim claim);
  Cause propagate_lessons(Claim claim);

  /// Visits the cells that made `cause` force `claim`.
  template <class Visit>
  void for_each_culprit(Cause cause, Claim claim, int before, Visit&& visit) const;
  Lesson lesson_from(Cause broken);
  void learn(Lesson lesson);
  void watch(int lesson);
  void forget_long_lessons();

  void move_to_end(int cell);
  std::optional<int> next_undecided();

  std::vector<counting::Spot> spots_;
  std::vector<bool> mines_;
  std::vector<CellState> cells_;
  std::vector<Clue> clues_;
  std::vector<Lesson> lessons_;
  /// For each claim, the lessons that watch it.
  std::vector<std::vector<int>> watchers_;
  /// The decided claims in order, and where each choice stands among them.
  std::vector<Claim> trail_;
  std::vector<int> choices_;
  std::size_t propagated_ = 0;
  int last_ = -1;
  /// No cell later than this in the list is undecided.
  int cursor_ = -1;
  std::int64_t next_rank_ = 0;
  std::int64_t steps_ = 0;
};

}  // namespace sapper::umpire
