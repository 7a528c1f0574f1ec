#pragma once

#include "sapper/strategy/candidates.hpp"
#include "sapper/strategy/pattern_network.hpp"

namespace sapper::strategy {

/// All that was learnt from self-play.
struct Networks {
  ValueNetwork value;
  PromiseNetwork promise;
};

/// Written by bench/fit_strategy.cpp.
const Networks& fitted_networks();
const PatternNetwork& fitted_pattern_network();

}  // namespace sapper::strategy
