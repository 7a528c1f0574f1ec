#pragma once

// For each of the strategy's networks: random starting weights, and back-propagation.

#include <cmath>
#include <vector>

#include "sapper/board/random.hpp"
#include "sapper/strategy/value_network.hpp"

namespace sapper::bench {

using strategy::Network;
using strategy::rectified;
using strategy::through;
using strategy::ValueNetwork;

template <class Layer>
void scatter_layer(Layer& layer, float scale, Random& random) {
  const float spread = scale / std::sqrt(static_cast<float>(layer.size()));
  for (std::size_t in = 0; in + 1 < layer.size(); ++in) {
    for (float& weight : layer[in]) weight = spread * static_cast<float>(random.below(2001) - 1000) / 1000;
  }
}

template <std::size_t... Sizes>
void scatter(Network<Sizes...>& network, Random& random) {
  scatter_layer(network.first, 2, random);
  scatter_layer(network.second, 2, random);
  scatter_layer(network.last, 0.1F, random);
}

inline void scatter(ValueNetwork& network, Random& random) {
  scatter_layer(network.area_first, 2, random);
  scatter_layer(network.area_second, 1, random);
  // A summary that starts below zero for every area would never learn.
  network.area_second.back().fill(0.3F);
  scatter(network.top, random);
}

template <class Layer, class In, class Out>
void add_outer(Layer& gradient, const In& inputs, const Out errors) {
  for (std::size_t in = 0; in <= inputs.size(); ++in) {
    const float input = in < inputs.size() ? inputs[in] : 1;
    for (std::size_t out = 0; out < errors.size(); ++out) gradient[in][out] += input * errors[out];
  }
}

template <class Layer, class Out>
float error_of_input(const Layer& layer, std::size_t in, const Out& errors) {
  if constexpr (std::tuple_size_v<Out> == 1) {
    return layer[in][0] * errors[0];
  } else {
    return strategy::dot_product<std::tuple_size_v<Out>>(&layer[in], &errors);
  }
}

/// Adds to a layer's gradient, and returns the errors of the rectifiers that feed it.
template <class Layer, class In, class Out>
In back_through(const Layer& layer, const In& rectifiers, const Out& errors, Layer& gradient) {
  add_outer(gradient, rectifiers, errors);
  In before{};
  for (std::size_t in = 0; in < before.size(); ++in)
    before[in] = error_of_input(layer, in, errors) * static_cast<float>(rectifiers[in] > 0);
  return before;
}

/// `error_of(output)` is the slope of the loss. Returns a function that gives the error of any one input.
template <std::size_t... Sizes>
auto add_gradient(const Network<Sizes...>& network, const typename Network<Sizes...>::Input& input,
                  Network<Sizes...>& gradient, auto error_of) {
  const auto first = rectified(through(network.first, input));
  const auto second = rectified(through(network.second, first));
  const std::array error{error_of(through(network.last, second)[0] + through(network.direct, input)[0])};
  const auto second_errors = back_through(network.last, second, error, gradient.last);
  const auto first_errors = back_through(network.second, first, second_errors, gradient.second);
  add_outer(gradient.first, input, first_errors);
  add_outer(gradient.direct, input, error);
  return [&network, first_errors, error](std::size_t in) {
    return error_of_input(network.first, in, first_errors) + error_of_input(network.direct, in, error);
  };
}

inline void add_gradient(const ValueNetwork& network, const ValueNetwork::Input& input,
                         ValueNetwork& gradient, auto error_of) {
  using Summary = ValueNetwork::Summary;
  struct Pass {
    std::array<float, ValueNetwork::area_hidden> hidden;
    Summary summary;
  };
  std::vector<Pass> passes(input.areas.size());
  Summary sum{};
  for (std::size_t area = 0; area < passes.size(); ++area) {
    auto& [hidden, summary] = passes[area];
    hidden = rectified(through(network.area_first, input.areas[area]));
    summary = rectified(through(network.area_second, hidden));
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += summary[i];
  }

  const auto input_error =
      add_gradient(network.top, ValueNetwork::joined(input, sum), gradient.top, error_of);
  Summary sum_errors{};
  for (std::size_t i = 0; i < sum.size(); ++i) {
    const float levelled = ValueNetwork::ceiling / (sum[i] + ValueNetwork::ceiling);
    sum_errors[i] = input_error(ValueNetwork::whole_features + i) * levelled * levelled;
  }
  for (std::size_t area = 0; area < passes.size(); ++area) {
    const auto& [hidden, summary] = passes[area];
    Summary errors{};
    for (std::size_t i = 0; i < sum.size(); ++i) errors[i] = summary[i] > 0 ? sum_errors[i] : 0;
    add_outer(gradient.area_first, input.areas[area],
              back_through(network.area_second, hidden, errors, gradient.area_second));
  }
}

}  // namespace sapper::bench
