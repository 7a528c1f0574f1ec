#pragma once

#include "sapper/strategy/candidates.hpp"
#include "sapper/strategy/value_network.hpp"

namespace sapper::strategy {

/// All that was learnt from self-play.
struct Judgement {
  ValueNetwork value;
  PromiseNetwork promise;
};

/// Written by bench/fit_strategy.cpp.
const Judgement& fitted_judgement();

}  // namespace sapper::strategy
