#pragma once

#include <array>
#include <cstdint>

#include "sapper/board/layout.hpp"
#include "sapper/board/random.hpp"

namespace sapper {

/// How the first click is protected.
enum class Start {
  safe,     ///< No mine on the first cell.
  opening,  ///< None on it or beside it.
  any,      ///< No protection.
};

constexpr auto names_of(Start /*tag*/) { return std::array{"safe", "opening", "any"}; }

/// Everything that decides a random layout.
struct Deal {
  static constexpr int no_cap = 8;

  Board board;
  Start start = Start::safe;
  Cell first;
  std::uint64_t seed = 0;
  /// No safe cell shows more than this.
  int max_number = no_cap;

  /// The cells that `start` keeps free of mines.
  Rect protected_cells() const;

  bool operator==(const Deal&) const = default;
};

/// Refuses what no seed could deal: a bad board, cell or cap, or mines that do not fit around the start.
Result<void> check(const Deal& request);

/// The same request gives the same layout on every platform and in every version. Every allowed layout is
/// equally likely, except under a cap too tight to meet by dealing again (see number_cap.hpp).
Result<Layout> deal(const Deal& request);
/// The same, in the memory of an earlier layout. A refusal leaves that as it was.
Result<void> deal_over(Layout& layout, const Deal& request);

/// Exactly uniform among the layouts with no mine in `kept_clear`. The mines must fit.
BitGrid scatter_mines(Board board, Rect kept_clear, Random& random);

}  // namespace sapper
