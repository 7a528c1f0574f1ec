#pragma once

#include "sapper/solver/odds.hpp"

namespace sapper {

/// About that of Expert.
inline constexpr double usual_density = 0.2;

/// For a position whose count of mines is not known. It is made a window of a board so large that the count
/// proves nothing, and its odds are nearly those of cells that are each a mine with this chance.
Position uncounted(Position position, double density = usual_density);

/// For a part cut from a board: mutes the numbers at its edges, whose neighbours cannot all be seen.
Position cropped(Position position);

/// The same without the loss: an uncounted position with a ring of unseen cells around the part, so that a
/// number at its edge still proves what it can. Cells of the ring that are surely safe are muted, which keeps
/// them out of hints.
Position with_unseen_ring(const Position& part, Budget budget);

}  // namespace sapper
