#pragma once

#include <string_view>

#include "sapper/analysis/review_totals.hpp"

namespace sapper::cli {

/// What the moves were, where the games were lost and what the guesses gave away, a line each.
void print_totals(const ReviewTotals& totals, std::string_view indent);

}  // namespace sapper::cli
