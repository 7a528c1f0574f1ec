#include "sapper/umpire/any_layout.hpp"

#include <algorithm>
#include <cstdlib>

#include "sapper/umpire/clue_search.hpp"
#include "sapper/umpire/redeal.hpp"

namespace sapper::umpire {
namespace {

/// By how many mines the frontier is above what the count allows, or below it if negative.
int surplus_of(const ClueSearch& search, const counting::Knowledge& knowledge) {
  const int mines = static_cast<int>(std::ranges::count(search.mines(), true));
  const int interior = knowledge.unknown_count() - static_cast<int>(search.spots().size());
  return mines - std::clamp(mines, knowledge.mines_left() - interior, knowledge.mines_left());
}

/// A search learns nothing useful from the count of mines, which involves every cell. So the count is met
/// afterwards: a cell of the kind that there is too much of is flipped, and the result is kept unless it is
/// further off.
bool meet_the_count(ClueSearch& search, const counting::Knowledge& knowledge, std::int64_t steps,
                    Random& random) {
  constexpr int flips_per_cell = 20;
  const int cells = static_cast<int>(search.spots().size());
  int surplus = surplus_of(search, knowledge);
  for (int flips = 0; surplus != 0 && steps > 0 && flips < flips_per_cell * cells; ++flips) {
    const int cell = random.below(cells);
    if (search.mines()[cell] != (surplus > 0)) continue;
    const std::vector<bool> before = search.mines();
    // Another cell will do as well, so a hard one is soon given up.
    const std::int64_t share = std::min<std::int64_t>(steps, 100'000 + 100 * std::int64_t{cells});
    std::int64_t left = share;
    const bool found = search.run(left, cell) == ClueSearch::Outcome::found;
    steps -= share - left + cells;
    if (const int now = surplus_of(search, knowledge); found && std::abs(now) <= std::abs(surplus)) {
      surplus = now;
    } else {
      search.set_mines(before);
    }
  }
  return surplus == 0;
}

}  // namespace

SoughtLayout find_any_layout(const counting::Knowledge& knowledge, const Layout& near, std::int64_t steps,
                             Random& random) {
  ClueSearch search(knowledge, near);
  const ClueSearch::Outcome outcome = search.run(steps);
  if (outcome == ClueSearch::Outcome::none) return {};
  if (outcome != ClueSearch::Outcome::found || !meet_the_count(search, knowledge, steps, random)) {
    return {.undecided = true};
  }
  Supposition laid(knowledge);
  for (std::size_t cell = 0; cell < search.spots().size(); ++cell) {
    laid.suppose(search.spots()[cell], search.mines()[cell] ? counting::Fact::mine : counting::Fact::safe);
  }
  // Only the cells that touch no number are left to count.
  Allowance allowance(Budget{}.steps);
  laid.count(allowance);
  return {redeal(laid, random)};
}

}  // namespace sapper::umpire
