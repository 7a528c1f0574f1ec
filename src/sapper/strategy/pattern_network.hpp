#pragma once

#include <vector>

#include "sapper/strategy/value_network.hpp"

namespace sapper::strategy {

/// Judges a position's chance of being won, like `ValueNetwork`, but also reads each cell of an area, and
/// then each cell beside its neighbours. Cells are pooled into their area, and areas into the whole, by their
/// sum and their maximum.
struct PatternNetwork {
  static constexpr std::size_t cell_features = 32;
  static constexpr std::size_t width = 32;
  /// Of a cell's `width` values, its neighbours hear these first ones.
  static constexpr std::size_t message_size = 16;
  static constexpr std::size_t area_inputs = ValueNetwork::area_features + 2 * width;
  static constexpr std::size_t area_hidden = 32;
  using Top = Network<ValueNetwork::whole_features + 2 * width, 64, 32>;

  /// The cells of a position, area by area.
  struct Cells {
    static constexpr int none = -1;
    std::vector<Row<cell_features>> features;
    /// For each cell, its neighbours among them: four across its sides, then four across its corners.
    std::vector<std::array<int, 8>> neighbours;
    std::vector<int> area_ends;
  };

  /// What each layer is given. Keep one and use it again: it then allocates nothing.
  struct Pass {
    std::vector<Row<width>> alone;
    std::vector<Row<width + 2 * message_size>> with_neighbours;
    std::vector<Row<width>> cells;
    std::vector<Row<area_inputs>> pooled_cells;
    std::vector<Row<area_hidden>> hidden;
    std::vector<Row<width>> areas;
    Top::Input pooled_areas;
  };

  /// Sums level off at these, which keeps large boards within the fitted range.
  static constexpr float cells_ceiling = 4;
  static constexpr float areas_ceiling = ValueNetwork::ceiling;
  /// A sum of cells counts each for this much.
  static constexpr float cell_share = 0.25F;

  /// Fills `pass`, up to the input of `top`.
  void read(const ValueNetwork::Input& input, const Cells& cells, Pass& pass) const;
  double chance_to_win(const ValueNetwork::Input& input, const Cells& cells, Pass& pass) const;

  Layer<cell_features, width> cell_first;
  Layer<width + 2 * message_size, width> cell_second;
  Layer<area_inputs, area_hidden> area_first;
  Layer<area_hidden, width> area_second;
  Top top;
};

}  // namespace sapper::strategy
