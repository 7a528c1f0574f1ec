#pragma once

#include <array>

#include "sapper/strategy/pattern_network.hpp"

// What the value and pattern networks are given, by name. The fitted weights go by the order of these fields,
// so any change here calls for a new fit. Each is scaled to about 0 to 1. A name with a figure, such as
// `cells_12`, is an amount squashed so that it is half way at that figure; one amount at two scales tells
// small from large twice. `Area` explains doubt, live cells, stalling and bargains.

namespace sapper::strategy {

/// Rises from 0 towards 1, and is half way at `half`. It keeps boards of any size within the fitted range.
constexpr float squashed(double amount, float half) {
  return static_cast<float>(amount) / (static_cast<float>(amount) + half);
}

constexpr float one_if(bool condition) { return static_cast<float>(condition); }

/// How much of the game is left.
struct SizeFeatures {
  float unknown_12;
  float unknown_150;
  /// The binary logarithm of the number of layouts.
  float entropy_3;
  float entropy_20;
  float entropy_150;
  /// Unknown cells that touch no number.
  float interior_2;
  float interior_20;
  float density;
  float density_by_size;
  float interior_risk;
  /// Cells that are no longer unknown.
  float done_12;
  float done_100;
  float mines_left;
};

/// The 50/50s that may be forming.
struct TrapFeatures {
  /// Expected numbers: of those too unlikely to list, and of the listed ones that are not yet certain.
  float unlikely;
  float pairs;
  float blocks;
  float variance;
  float likeliest;
  /// 1 if one is certain.
  float flip_owed;
  float chance_to_pass;
};

/// All areas together.
struct FrontierFeatures {
  float areas;
  std::array<float, 6> doubt_by_viewers;
  float enclosed_doubt;
  float even_doubt;
  float exposed;
  float cells;
  float none_live;
  float one_live;
  float two_live;
  float live;
  float stall;
  float no_clearing;
  float spread;
  float fresh;
  float stall_per_live;
};

/// The risk of the next guess by one measure of `GuessCosts`.
struct CostFeatures {
  float cost;
  float times_stall;
  /// 0 unless it must be paid now: no cell is live, and no 50/50 is owed anyway.
  float if_due;
};

struct SupplyFeatures {
  float supply;
  float times_stall;
};

/// What the next guess would cost, should it come to one.
struct GuessFeatures {
  /// Corners that touch no number.
  float free_corners;
  float any_free_corner;
  CostFeatures first;
  CostFeatures second;
  CostFeatures patient;
  CostFeatures eager;
  float flip_due;
  float stall_by_size;
  float stuck_by_size;
  /// The promise of the safest guess, times the chance of needing it.
  float stall_progress;
  float stall_clearing;
  float dead_guesses;
  SupplyFeatures bargains;
  SupplyFeatures good_bargains;
};

struct WholeFeatures {
  SizeFeatures size;
  TrapFeatures traps;
  FrontierFeatures frontier;
  GuessFeatures guesses;
};

struct AreaFeatures {
  // Its size.
  float cells_3;
  float cells_12;
  float doubt;
  float doubt_per_cell;
  float clues_per_cell;
  /// How far its expected mines are from a whole number. At one, the count of mines left tells hardly
  /// anything.
  float any_mine_fraction;
  float mine_fraction;
  // How shut in it is.
  std::array<float, 6> doubt_by_viewers;
  float enclosed_doubt;
  float even_doubt;
  float unwatched_doubt;
  float sealed;
  float outside;
  float exposed;
  float beyond_2;
  float beyond;
  float traps;
  float likeliest_trap;
  // What its safe cells promise.
  float none_live;
  float live;
  float stall;
  float no_clearing;
  float spread;
  float fresh;
  // Its guesses.
  float first_cost;
  float second_cost;
  float eager_cost;
  float safest_progress;
  float dead_guesses;
  float bargains;
  // The rest of the board.
  float unknown_elsewhere;
  float stall_of_all;
  float blind_risk;
};

/// A cell of an area, unknown or safe. Only the pattern network reads these.
struct CellFeatures {
  float safe;
  /// Unknown, and beside a safe cell but no clue.
  float fresh;
  float risk;
  float doubt;
  float even;
  // As a guess.
  float bargain;
  float near_safest;
  // Its clues: how many, the size of the smallest, and the cells that have the same ones.
  float clues;
  float in_pair;
  float in_triple;
  float twins;
  float triplets;
  float trap_flank;
  float trap_inside;
  // Its neighbours.
  float unknown;
  float unknown_across_sides;
  float safe_around;
  float mines_found;
  float mines_expected;
  float safest_neighbour;
  /// Those that are in no area, and their own unknown neighbours.
  float outer;
  float outer_room;
  float on_edges;
  float beside_edges;
  // Its `Prospect`.
  float live;
  float progress;
  float clearing;
  float spread;
  float progress_if_safe;
  // The whole position.
  float stall;
  float blind_risk;
  float size;
};

static_assert(sizeof(CellFeatures) == PatternNetwork::cell_features * sizeof(float));
static_assert(sizeof(WholeFeatures) == ValueNetwork::whole_features * sizeof(float));
static_assert(sizeof(AreaFeatures) == ValueNetwork::area_features * sizeof(float));

}  // namespace sapper::strategy
