#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sapper/board/position.hpp"
#include "sapper/solver/proof.hpp"

namespace sapper::proofs {

using Cells = std::vector<Cell>;

inline bool has(const Cells& cells, Cell cell) { return std::ranges::find(cells, cell) != cells.end(); }
inline void append(Cells& to, const Cells& more) { to.insert(to.end(), more.begin(), more.end()); }
/// Row by row, each cell once.
Cells tidied(Cells cells);
/// Whether two different cells are neighbours, or the cells are the same.
bool touch(Cell a, Cell b);
std::int64_t squared_distance(Cell a, Cell b);

/// A position with pencil marks: the cells that an argument has so far found, or supposed, to be mines or
/// safe.
class Sketch {
 public:
  /// Rubs out, when it ends, every mark made since it began.
  class Draft {
   public:
    explicit Draft(Sketch& sketch) : sketch_(sketch), kept_(sketch.marked_.size()) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

   private:
    Sketch& sketch_;
    std::size_t kept_;
  };

  explicit Sketch(const Position& position);

  const Position& position() const { return position_; }
  bool is_undecided(Cell cell) const { return at(cell) == Mark::undecided; }
  bool is_mine(Cell cell) const { return at(cell) == Mark::mine; }
  void mark(Cell cell, bool mine);
  /// Marks what the line finds.
  void mark(const ProofLine& line);

  /// In the order in which they were marked.
  const Cells& marked() const { return marked_; }
  Cells marked_mines() const;
  int mines_left() const { return position_.mines - mines_; }
  /// With those beyond a window.
  int undecided_count() const { return covered_ - static_cast<int>(marked_.size()); }

  /// The numbers that touch an undecided cell, row by row.
  Cells live_clues() const;
  Cells undecided_cells() const;
  Cells undecided_around(Cell clue) const { return around(clue, Mark::undecided); }
  Cells undecided_around(const Cells& clues) const;
  Cells mines_around(Cell clue) const { return around(clue, Mark::mine); }
  Cells safe_around(Cell clue) const { return around(clue, Mark::safe); }
  /// The numbers that share an undecided cell with this one.
  Cells partners(Cell clue) const;
  Cells clues_around(Cell cell) const;
  int need(Cell clue) const { return number_of(position_[clue]) - count_around(clue, Mark::mine); }
  int room(Cell clue) const { return count_around(clue, Mark::undecided); }
  ProofClue quote(Cell clue) const { return {clue, number_of(position_[clue]), need(clue)}; }

  /// What one number decides, or why it cannot be met.
  std::optional<ProofLine> read(Cell clue) const;
  /// What follows from `heavy` pushing mines into the cells that it shares with `light`. Tried both ways
  /// round, this finds all that two numbers decide together and neither does alone.
  std::vector<ProofLine> read(Cell heavy, Cell light) const;

 private:
  enum class Mark : std::uint8_t { open, undecided, safe, mine };

  Mark at(Cell cell) const { return marks_[position_.size.index(cell)]; }
  Cells around(Cell clue, Mark mark) const;
  int count_around(Cell clue, Mark mark) const;

  const Position& position_;
  std::vector<Mark> marks_;
  Cells marked_;
  int mines_ = 0;
  int covered_ = 0;
};

/// Whether the line says that what was supposed cannot be.
bool is_contradiction(const ProofLine& line);

}  // namespace sapper::proofs
