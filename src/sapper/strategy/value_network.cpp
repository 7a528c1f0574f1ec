#include "sapper/strategy/value_network.hpp"

#include "sapper/solver/logarithm.hpp"
#include "sapper/strategy/wide_loops.hpp"

namespace sapper::strategy {

ValueNetwork::Top::Input ValueNetwork::joined(const Input& input, const Summary& sum) {
  Top::Input all;
  std::ranges::copy(input.whole, all.begin());
  for (int i = 0; i < summary_size; ++i) all[whole_features + i] = sum[i] * ceiling / (sum[i] + ceiling);
  return all;
}

SAPPER_WIDE_LOOPS double ValueNetwork::chance_to_win(const Input& input) const {
  Summary sum{};
  for (const AreaInput& area : input.areas) {
    const Summary summary = rectified(through(area_second, rectified(through(area_first, area))));
    for (int i = 0; i < summary_size; ++i) sum[i] += summary[i];
  }
  return input.past_traps * counting::exp_2(top(joined(input, sum)));
}

}  // namespace sapper::strategy
