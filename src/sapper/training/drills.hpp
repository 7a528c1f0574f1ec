#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sapper/game/replay.hpp"
#include "sapper/training/cutout.hpp"

namespace sapper::training {

enum class Mistake { blunder, needless_guess, hesitation };

constexpr auto names_of(Mistake /*tag*/) { return std::array{"blunder", "needless-guess", "hesitation"}; }

/// A mistake in a game, as a puzzle.
struct Drill {
  /// Playing this many events shows the board just before it.
  std::size_t event = 0;
  Mistake mistake = Mistake::blunder;
  bool fatal = false;
  /// The time that it wasted: the wait, or the game so far, in the share by which the move risked it.
  std::int64_t cost_ms = 0;
  /// A blunder asks for the mine that was opened, and the others for the safe cell that was there.
  Cutout cutout;
};

/// In the order of the game. Mistakes that overlook the same cell make one drill, which bears all their cost.
std::vector<Drill> find_drills(const Replay& replay);

}  // namespace sapper::training
