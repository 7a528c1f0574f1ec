#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "sapper/game/game.hpp"
#include "sapper/solver/hint.hpp"

namespace sapper {

enum class Verdict {
  proven,          ///< All that the move opened was provably safe.
  forced_guess,    ///< It took a risk, and no cell was provably safe.
  needless_guess,  ///< It took a risk while some cell was provably safe.
  blunder,         ///< It provably had to hit a mine.
  unknown,         ///< The solver's budget ran out, or the rules are not the solver's.
};

constexpr auto names_of(Verdict /*tag*/) {
  return std::array{"proven", "forced-guess", "needless-guess", "blunder", "unknown"};
}

struct Judgement {
  Verdict verdict = Verdict::unknown;
  /// The chance of hitting a mine; empty if the verdict is unknown.
  std::optional<double> probability;
  /// For a guess or a blunder: the risk of the safest cell.
  std::optional<double> best_probability;
};

class Follower;

/// Judges the moves of one game, in order, each by the numbers that were open before it. Its cost follows the
/// part of the board that is in play.
class Judge {
 public:
  /// With more cells in play than this, only a move's surroundings are looked at.
  static constexpr int max_cells = 1'000'000;

  /// The game must outlive the judge.
  explicit Judge(const Game& game);
  Judge(const Judge& other) : game_(other.game_), opened_(other.opened_), budget_(other.budget_) {}

  /// To be told after each move: a rectangle that holds the cells it opened.
  void note_opened(Rect cells);
  /// For the next move, which opens these covered cells at once.
  Judgement judge(std::span<const Cell> cells);
  /// The easiest proof now.
  Hint hint(Cell near) const;

 private:
  Rect around(Rect cells, int margin) const {
    return cells.grown(margin).clipped(game_.board().size.bounds());
  }
  Rect in_play(Rect cells) const;

  const Game& game_;
  Rect opened_;
  /// Of the part in play; made when it is wanted, and never shared.
  std::shared_ptr<Follower> follower_;
  Budget budget_{.steps = 200'000'000, .bytes = std::size_t{256} << 20};
};

}  // namespace sapper
