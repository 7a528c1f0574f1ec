#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sapper/analysis/mine_shares.hpp"
#include "sapper/solver/counter.hpp"

namespace sapper {

/// Keeps the risk of a guess below 1.
inline constexpr double least_safety = 0x1p-53;

/// The counted parts of a position, kept from move to move. Only those beside a change are counted again.
class KeptParts {
 public:
  /// The knowledge must outlive it.
  explicit KeptParts(counting::Knowledge& knowledge);

  void note_opened(counting::Spot spot) { opened_.push_back(spot); }
  /// To be told when cells were settled other than by opening some and propagating. It looks at every part.
  void note_settled_cells();
  /// Counts what has changed, and settles all that the numbers prove without the count of mines. False if the
  /// budget ran out, and then it is of no more use.
  bool update(Budget budget);
  /// After an update. True if the count of mines is sure to prove nothing more; only then are there odds.
  bool share_mines();

  /// The chance that these unknown cells are all safe: exactly 0 only if that is proven. Empty unless they
  /// are one cell or in one part.
  std::optional<double> safety(std::span<const counting::Spot> cells, Budget budget);
  /// Of all unknown cells.
  std::optional<double> lowest_risk(Budget budget);

  std::int64_t steps_taken() const { return steps_ + shares_.steps_taken(); }

 private:
  static constexpr int no_part = -1;
  struct Part {
    std::vector<counting::Spot> clues;
    /// Empty once it is released.
    std::vector<counting::Spot> cells;
    /// Its lowest risk, and the chances of its counts that gave it. They are empty until it is wanted.
    double lowest_risk = 0;
    std::vector<double> chances;

    /// No cell's risk is lower under these chances.
    double risk_floor(MineShares::Chances now) const;
  };

  /// Makes its clues wait to be counted.
  void release(int part);
  bool sweep(std::span<const counting::Spot> clues, Budget budget);
  bool sweep_alone(int part, Budget budget) { return sweep({parts_[part].clues.data(), 1}, budget); }
  void keep_swept_parts();
  /// Of the one part that was just swept.
  double lowest_swept_risk(MineShares::Chances chances);

  counting::Knowledge& knowledge_;
  counting::Counter counter_;
  counting::Weights<counting::Scaled> weights_;
  MineShares shares_;
  /// By the numbers that `shares_` gives.
  std::vector<Part> parts_;
  /// For each spot: the part of which it was an unknown cell when that was counted.
  std::vector<int> owners_;
  int cells_in_parts_ = 0;
  std::vector<counting::Spot> opened_;
  std::vector<counting::Spot> waiting_clues_;
  std::int64_t steps_ = 0;
};

}  // namespace sapper
