#pragma once

#include <optional>

#include "sapper/umpire/supposition.hpp"

namespace sapper::umpire {

/// Whether an unknown cell is part of a 50/50 that nothing could ever decide: some cells that can lie in just
/// two ways, with as many mines in each, and that look the same either way from every cell that may ever show
/// a number. `settled` has been counted exactly and has settled what that proved. Empty if the allowance runs
/// out.
std::optional<bool> is_fifty_fifty(const Supposition& settled, counting::Spot spot, Allowance& allowance);

}  // namespace sapper::umpire
