#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sapper/game/replay.hpp"
#include "sapper/training/cutout.hpp"

namespace sapper::training {

enum class Mistake { blunder, needless_guess, hesitation, costly_guess };

constexpr auto names_of(Mistake /*tag*/) {
  return std::array{"blunder", "needless-guess", "hesitation", "costly-guess"};
}

/// A mistake in a game, as a puzzle.
struct Drill {
  /// Playing this many events shows the board just before it.
  std::size_t event = 0;
  Mistake mistake = Mistake::blunder;
  bool fatal = false;
  /// The time that it wasted: the wait, or the game so far, in the share by which the move risked it.
  std::int64_t cost_ms = 0;
  /// A blunder asks for the mine that was opened, a costly guess for the best one, and the others for the
  /// safe cell that was there.
  Cutout cutout;
};

/// In the order of the game. Mistakes that overlook the same cell make one drill, which bears all their cost.
/// Costly guesses are found only `with_guesses`, since grading them takes far longer.
std::vector<Drill> find_drills(const Replay& replay, bool with_guesses = false);

}  // namespace sapper::training
