#pragma once

// Back-propagation for each of the strategy's networks. In each `learn`, `error_of(output)` is the slope of
// the loss.

#include "layer_fit.hpp"
#include "sapper/strategy/pattern_network.hpp"

namespace sapper::bench {

using strategy::PatternNetwork;
using strategy::rectified;
using strategy::rectified_through;
using strategy::through;
using strategy::ValueNetwork;

template <class Item>
std::span<Item> only(Item& item) {
  return {&item, 1};
}

/// A rectifier that gave zero passes no error back.
template <std::size_t Size>
void pass_rectifiers(const Row<Size>& outputs, Row<Size>& errors) {
  for (std::size_t i = 0; i < Size; ++i) errors[i] = outputs[i] > 0 ? errors[i] : 0;
}
template <std::size_t Size>
void pass_rectifiers(const std::vector<Row<Size>>& outputs, std::vector<Row<Size>>& errors) {
  for (std::size_t row = 0; row < outputs.size(); ++row) pass_rectifiers(outputs[row], errors[row]);
}

/// The slope of a sum's levelling off, from its result.
inline float slope_of_levelling(float levelled, float ceiling) {
  return (1 - levelled / ceiling) * (1 - levelled / ceiling);
}

template <class Network>
class NetworkFit;

template <std::size_t Inputs, std::size_t First, std::size_t Second>
class NetworkFit<strategy::Network<Inputs, First, Second>> {
 public:
  using Network = strategy::Network<Inputs, First, Second>;
  using Input = Row<Inputs>;

  NetworkFit(Network& network, Random& random)
      : network_(network),
        first_(network.first, 2, random),
        second_(network.second, 2, random),
        last_(network.last, 0.1F, random),
        direct_(network.direct, 0, random) {}

  /// Returns the errors of the inputs.
  Input learn(const Input& input, auto error_of) {
    const auto first = rectified(through(network_.first, input));
    const auto second = rectified(through(network_.second, first));
    const Row<1> error{error_of(through(network_.last, second)[0] + through(network_.direct, input)[0])};
    Row<(Second + 15) / 16 * 16> padded_errors{};
    last_.pass_back(only(second), only(error), only(padded_errors));
    Row<Second> second_errors;
    std::copy_n(padded_errors.begin(), Second, second_errors.begin());
    pass_rectifiers(second, second_errors);
    Row<First> first_errors{};
    second_.pass_back(only(first), only(second_errors), only(first_errors));
    pass_rectifiers(first, first_errors);
    Input errors{};
    first_.pass_back(only(input), only(first_errors), only(errors));
    direct_.pass_back(only(input), only(error), only(errors));
    return errors;
  }

  void step(float rate) {
    first_.step(rate);
    second_.step(rate);
    // A step in these moves the output at once, and by all of its size.
    last_.step(rate / 10);
    direct_.step(rate / 10);
  }

 private:
  const Network& network_;
  LayerFit<Inputs, First> first_;
  LayerFit<First, Second> second_;
  LayerFit<Second, 1> last_;
  LayerFit<Inputs, 1> direct_;
};

template <>
class NetworkFit<ValueNetwork> {
 public:
  using Input = ValueNetwork::Input;

  NetworkFit(ValueNetwork& network, Random& random)
      : network_(network),
        area_first_(network.area_first, 2, random),
        area_second_(network.area_second, 1, random),
        top_(network.top, random) {
    // A summary that starts below zero for every area would never learn.
    network.area_second.back().fill(0.3F);
  }

  void learn(const Input& input, auto error_of) {
    rectified_through(network_.area_first, input.areas, hidden_);
    rectified_through(network_.area_second, hidden_, summaries_);
    Summary sum{};
    for (const Summary& summary : summaries_) std::ranges::transform(sum, summary, sum.begin(), std::plus{});
    const auto joined = ValueNetwork::joined(input, sum);
    const auto joined_errors = top_.learn(joined, error_of);
    Summary sum_errors;
    for (std::size_t i = 0, at = ValueNetwork::whole_features; i < sum.size(); ++i, ++at) {
      sum_errors[i] = joined_errors[at] * slope_of_levelling(joined[at], ValueNetwork::ceiling);
    }
    summary_errors_.assign(summaries_.size(), sum_errors);
    pass_rectifiers(summaries_, summary_errors_);
    hidden_errors_.assign(hidden_.size(), {});
    area_second_.pass_back(hidden_, summary_errors_, hidden_errors_);
    pass_rectifiers(hidden_, hidden_errors_);
    area_first_.note(input.areas, hidden_errors_);
  }

  void step(float rate) {
    area_first_.step(rate);
    area_second_.step(rate);
    top_.step(rate);
  }

 private:
  using Summary = ValueNetwork::Summary;

  const ValueNetwork& network_;
  LayerFit<ValueNetwork::area_features, ValueNetwork::area_hidden> area_first_;
  LayerFit<ValueNetwork::area_hidden, ValueNetwork::summary_size> area_second_;
  NetworkFit<ValueNetwork::Top> top_;
  std::vector<Row<ValueNetwork::area_hidden>> hidden_, hidden_errors_;
  std::vector<Summary> summaries_, summary_errors_;
};

template <>
class NetworkFit<PatternNetwork> {
 public:
  struct Input {
    ValueNetwork::Input position;
    PatternNetwork::Cells cells;
  };

  NetworkFit(PatternNetwork& network, Random& random)
      : network_(network),
        cell_first_(network.cell_first, 2, random),
        cell_second_(network.cell_second, 1.5F, random),
        area_first_(network.area_first, 2, random),
        area_second_(network.area_second, 1, random),
        top_(network.top, random) {
    network.area_second.back().fill(0.3F);
  }

  void learn(const Input& input, auto error_of) {
    network_.read(input.position, input.cells, pass_);
    const auto top_errors = top_.learn(pass_.pooled_areas, error_of);
    areas_.resize(pass_.areas.size());
    unpool(&pass_.pooled_areas[ValueNetwork::whole_features], &top_errors[ValueNetwork::whole_features], 1,
           PatternNetwork::areas_ceiling, pass_.areas, areas_);
    hidden_.assign(areas_.size(), {});
    area_second_.pass_back(pass_.hidden, areas_, hidden_);
    pass_rectifiers(pass_.hidden, hidden_);
    pooled_cells_.assign(areas_.size(), {});
    area_first_.pass_back(pass_.pooled_cells, hidden_, pooled_cells_);

    cells_.resize(pass_.cells.size());
    for (std::size_t area = 0, first = 0; area < areas_.size(); first = input.cells.area_ends[area++]) {
      const std::size_t count = input.cells.area_ends[area] - first;
      unpool(&pass_.pooled_cells[area][ValueNetwork::area_features],
             &pooled_cells_[area][ValueNetwork::area_features], PatternNetwork::cell_share,
             PatternNetwork::cells_ceiling, std::span(pass_.cells).subspan(first, count),
             std::span(cells_).subspan(first, count));
    }
    with_neighbours_.assign(cells_.size(), {});
    cell_second_.pass_back(pass_.with_neighbours, cells_, with_neighbours_);
    answer_neighbours(input.cells);
    pass_rectifiers(pass_.alone, cells_);
    cell_first_.note(input.cells.features, cells_);
  }

  void step(float rate) {
    cell_first_.step(rate);
    cell_second_.step(rate);
    area_first_.step(rate);
    area_second_.step(rate);
    top_.step(rate);
  }

 private:
  static constexpr std::size_t width = PatternNetwork::width;
  static constexpr std::size_t message_size = PatternNetwork::message_size;

  /// Shares the errors of a levelled sum and a maximum among the rectifiers that were pooled.
  static void unpool(const float* pooled, const float* pooled_errors, float share, float ceiling,
                     std::span<const Row<width>> rows, std::span<Row<width>> errors) {
    Row<width> of_sum;
    for (std::size_t i = 0; i < width; ++i)
      of_sum[i] = pooled_errors[i] * share * slope_of_levelling(pooled[i], ceiling);
    Row<width> most;
    Row<width> of_most;
    std::copy_n(pooled + width, width, most.begin());
    std::copy_n(pooled_errors + width, width, of_most.begin());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      Row<width> own;
      for (std::size_t i = 0; i < width; ++i) {
        // Cells that are alike tie for the maximum, and the first takes its error.
        const float taken = of_most[i] * static_cast<float>(rows[row][i] == most[i]);
        of_most[i] -= taken;
        own[i] = of_sum[i] + taken;
      }
      pass_rectifiers(rows[row], own);
      errors[row] = own;
    }
  }

  /// A cell is heard by those whom it hears, and across the same side or corner.
  void answer_neighbours(const PatternNetwork::Cells& cells) {
    static constexpr Row<width + 2 * message_size> silence{};
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      Row<width> errors;
      std::copy_n(with_neighbours_[cell].begin(), width, errors.begin());
      for (std::size_t at = 0; at < 8; ++at) {
        const int other = cells.neighbours[cell][at];
        const auto& theirs = other == PatternNetwork::Cells::none ? silence : with_neighbours_[other];
        for (std::size_t i = 0; i < message_size; ++i) errors[i] += theirs[width + at / 4 * message_size + i];
      }
      cells_[cell] = errors;
    }
  }

  const PatternNetwork& network_;
  LayerFit<PatternNetwork::cell_features, width> cell_first_;
  LayerFit<width + 2 * message_size, width> cell_second_;
  LayerFit<PatternNetwork::area_inputs, PatternNetwork::area_hidden> area_first_;
  LayerFit<PatternNetwork::area_hidden, width> area_second_;
  NetworkFit<PatternNetwork::Top> top_;
  PatternNetwork::Pass pass_;
  // The errors of what the pass holds under these names.
  std::vector<Row<width>> areas_, cells_;
  std::vector<Row<PatternNetwork::area_hidden>> hidden_;
  std::vector<Row<(PatternNetwork::area_inputs + 15) / 16 * 16>> pooled_cells_;
  std::vector<Row<width + 2 * message_size>> with_neighbours_;
};

}  // namespace sapper::bench
