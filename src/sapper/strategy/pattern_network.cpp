#include "sapper/strategy/pattern_network.hpp"

#include <span>
#include <utility>

#include "sapper/solver/logarithm.hpp"
#include "sapper/strategy/wide_loops.hpp"

namespace sapper::strategy {
namespace {

constexpr std::size_t width = PatternNetwork::width;
constexpr std::size_t message_size = PatternNetwork::message_size;

template <std::size_t In, std::size_t Out>
void rectified_through(const Layer<In, Out>& layer, const std::vector<Row<In>>& inputs,
                       std::vector<Row<Out>>& outputs) {
  outputs.resize(inputs.size());
  if (inputs.empty()) return;
  // Each row is sifted a turn early, so that its sums need not wait for that.
  auto next = nonzero_places(inputs[0]);
  for (std::size_t row = 0; row < inputs.size(); ++row) {
    const auto nonzero = std::exchange(next, nonzero_places(inputs[std::min(row + 1, inputs.size() - 1)]));
    outputs[row] = rectified(through(layer, inputs[row], nonzero));
  }
}

/// `own`, then the levelled sum of `rows`, then their maximum.
template <std::size_t Size>
Row<Size + 2 * width> pooled(const Row<Size>& own, std::span<const Row<width>> rows, float share,
                             float ceiling) {
  Row<width> sum{};
  Row<width> most{};
  for (const Row<width>& row : rows) {
    for (std::size_t i = 0; i < width; ++i) {
      sum[i] += row[i];
      most[i] = row[i] > most[i] ? row[i] : most[i];
    }
  }
  for (float& value : sum) value = value * share * ceiling / (value * share + ceiling);
  Row<Size + 2 * width> all;
  std::memcpy(&all[0], &own, sizeof(own));
  std::memcpy(&all[Size], &sum, sizeof(sum));
  std::memcpy(&all[Size + width], &most, sizeof(most));
  return all;
}

void hear_neighbours(const PatternNetwork::Cells& cells, PatternNetwork::Pass& pass) {
  static constexpr Row<width> silence{};
  pass.with_neighbours.resize(pass.alone.size());
  for (std::size_t cell = 0; cell < pass.alone.size(); ++cell) {
    std::array<const float*, 8> messages;
    std::ranges::transform(cells.neighbours[cell], messages.begin(), [&](int other) {
      return other == PatternNetwork::Cells::none ? silence.data() : pass.alone[other].data();
    });
    Row<2 * message_size> heard;
    for (std::size_t i = 0; i < message_size; ++i) {
      heard[i] = (messages[0][i] + messages[1][i]) + (messages[2][i] + messages[3][i]);
      heard[message_size + i] = (messages[4][i] + messages[5][i]) + (messages[6][i] + messages[7][i]);
    }
    std::memcpy(&pass.with_neighbours[cell][0], &pass.alone[cell], sizeof(Row<width>));
    std::memcpy(&pass.with_neighbours[cell][width], &heard, sizeof(heard));
  }
}

}  // namespace

SAPPER_WIDE_LOOPS void PatternNetwork::read(const ValueNetwork::Input& input, const Cells& cells,
                                            Pass& pass) const {
  rectified_through(cell_first, cells.features, pass.alone);
  hear_neighbours(cells, pass);
  rectified_through(cell_second, pass.with_neighbours, pass.cells);
  pass.pooled_cells.resize(input.areas.size());
  for (std::size_t area = 0, first = 0; area < input.areas.size(); first = cells.area_ends[area++]) {
    const auto own_cells = std::span(pass.cells).subspan(first, cells.area_ends[area] - first);
    pass.pooled_cells[area] = pooled(input.areas[area], own_cells, cell_share, cells_ceiling);
  }
  rectified_through(area_first, pass.pooled_cells, pass.hidden);
  rectified_through(area_second, pass.hidden, pass.areas);
  pass.pooled_areas = pooled(input.whole, pass.areas, 1, areas_ceiling);
}

SAPPER_WIDE_LOOPS double PatternNetwork::chance_to_win(const ValueNetwork::Input& input, const Cells& cells,
                                                       Pass& pass) const {
  read(input, cells, pass);
  return input.past_traps * counting::exp_2(top(pass.pooled_areas));
}

}  // namespace sapper::strategy
