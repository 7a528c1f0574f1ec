#pragma once

#include <optional>

#include "sapper/strategy/endgame.hpp"
#include "sapper/strategy/look_ahead.hpp"

namespace sapper::strategy {

inline constexpr Budget budget_per_count{.steps = 100'000'000, .bytes = std::size_t{256} << 20};

enum class Standing { has_safe_cells, must_guess, won, impossible };

/// Deduces until `found_safe` holds a cell or nothing more can be proven. Before a guess every provable mine
/// is settled and the count is fresh, so the guess depends on the position and not on the way to it.
Standing deduce(Situation& situation);

/// Opens a cell that the situation does not know to be safe. False if it is a mine.
bool open_guess(Situation& situation, const Layout& layout, counting::Spot spot);

/// Opens every cell that can be proven safe, and those that they prove, until the game is won or stuck.
Standing open_proven(Situation& situation, const Layout& layout);

/// Where to begin on an untouched board.
Cell first_cell(Board board, Start start);

/// Chooses guesses. Keep one and use it again: it then allocates nothing.
class Player {
 public:
  explicit Player(const Style& style, const Networks& networks = fitted_networks(),
                  const PatternNetwork& patterns = fitted_pattern_network())
      : style_(style), look_ahead_(networks, style.patterns != 0 ? &patterns : nullptr) {}

  struct Guess {
    counting::Spot spot = 0;
    /// An estimate if the position was too wide to count.
    double risk = 0;
    /// The chance of winning, if the rest of the game was searched.
    std::optional<double> chance_to_win;
  };
  /// `deduce` has found that the situation must be guessed.
  Guess guess(Situation& situation);

 private:
  std::optional<Guess> search_endgame(const Situation& situation);

  Style style_;
  Region region_;
  Endgame endgame_;
  LookAhead look_ahead_;
};

}  // namespace sapper::strategy
