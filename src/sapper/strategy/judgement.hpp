#pragma once

#include "sapper/strategy/candidates.hpp"
#include "sapper/strategy/value_network.hpp"

namespace sapper::strategy {

/// All that was learnt from self-play.
struct Networks {
  ValueNetwork value;
  PromiseNetwork promise;
};

/// Written by bench/fit_strategy.cpp.
const Networks& fitted_networks();

// Their names in release 0.1.
using Judgement = Networks;
inline const Judgement& fitted_judgement() { return fitted_networks(); }

}  // namespace sapper::strategy
