#pragma once

#include "sapper/umpire/counted_draw.hpp"

namespace sapper::umpire {

using Dealer = CountedDraw;

}  // namespace sapper::umpire
