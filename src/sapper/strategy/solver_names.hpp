#pragma once

#include "sapper/solver/counter.hpp"

// What the strategy's source files use of the solver, by name. A using-directive in one of them would reach
// into all the others of a unity build.

namespace sapper::strategy {

using counting::Counter;
using counting::Directions;
using counting::exp_2;
using counting::Fact;
using counting::for_each_bit;
using counting::Frontier;
using counting::Group;
using counting::Knowledge;
using counting::Range;
using counting::Spot;
using counting::Sweep;
using counting::SweepGraph;

}  // namespace sapper::strategy
