#pragma once

#include <span>
#include <vector>

#include "sapper/strategy/network.hpp"

namespace sapper::strategy {

/// To `Count` rows of `sums`, `Width` floats of each from `first` on, adds the products of `factor(row, k)`
/// and `terms[k]`, in the order of k. The sums stay in registers throughout.
template <std::size_t Count, std::size_t Width, std::size_t Out>
void add_products(Row<Out>* sums, std::size_t first, std::span<const Row<Out>> terms, auto factor) {
  constexpr std::size_t vectors = Width / float_lanes;
  FloatLanes totals[Count][vectors];
  const auto for_each_total = [](auto visit) {
#pragma GCC unroll 8
    for (std::size_t at = 0; at < Count * vectors; ++at) visit(at / vectors, at % vectors);
  };
  for_each_total([&](std::size_t row, std::size_t i) {
    FloatLanes total;
    std::memcpy(&total, &sums[row][first + i * float_lanes], sizeof(total));
    totals[row][i] = total;
  });
  for (std::size_t k = 0; k < terms.size(); ++k) {
    for_each_total([&](std::size_t row, std::size_t i) {
      FloatLanes term;
      std::memcpy(&term, &terms[k][first + i * float_lanes], sizeof(term));
      totals[row][i] += term * factor(row, k);
    });
  }
  for_each_total([&](std::size_t row, std::size_t i) {
    const FloatLanes total = totals[row][i];
    std::memcpy(&sums[row][first + i * float_lanes], &total, sizeof(total));
  });
}

/// Adds a product of matrices to `sums`: that of `factor(row, k)` and `terms`.
template <std::size_t Out>
void add_product(std::span<Row<Out>> sums, std::span<const Row<Out>> terms, auto factor) {
  std::size_t done = 0;
  const auto take_rows = [&]<std::size_t Count, std::size_t Width>() {
    for (; Out % Width == 0 && done + Count <= sums.size(); done += Count) {
      for (std::size_t first = 0; first < Out; first += Width) {
        add_products<Count, Width>(&sums[done], first, terms,
                                   [&](std::size_t row, std::size_t k) { return factor(done + row, k); });
      }
    }
  };
  if constexpr (Out % 16 == 0) take_rows.template operator()<4, 16>();
  if constexpr (Out % 32 == 0) take_rows.template operator()<2, 32>();
  if constexpr (Out % float_lanes == 0) {
    take_rows.template operator()<1, Out % 64 == 0 ? 64 : Out % 32 == 0 ? 32 : float_lanes>();
  }
  for (; done < sums.size(); ++done) {
    for (std::size_t k = 0; k < terms.size(); ++k) {
      for (std::size_t out = 0; out < Out; ++out) sums[done][out] += terms[k][out] * factor(done, k);
    }
  }
}

/// `rectified(through(layer, input))` for many inputs at once.
template <std::size_t In, std::size_t Out>
void rectified_through(const Layer<In, Out>& layer, const std::vector<Row<In>>& inputs,
                       std::vector<Row<Out>>& outputs) {
  outputs.assign(inputs.size(), layer[In]);
  add_product<Out>(outputs, {layer.data(), In},
                   [rows = inputs.data()](std::size_t row, std::size_t in) { return rows[row][in]; });
  for (Row<Out>& row : outputs) row = rectified(row);
}

}  // namespace sapper::strategy
