#include "sapper/umpire/fifty_fifty.hpp"

#include <cmath>
#include <vector>

namespace sapper::umpire {

std::optional<bool> is_fifty_fifty(const Supposition& settled, counting::Spot spot, Allowance& allowance) {
  using counting::Fact;
  using counting::Spot;
  constexpr double rounding = 1e-9;
  if (std::abs(settled.risk(spot) - 0.5) > rounding) return false;

  const counting::Knowledge& known = settled.knowledge();
  Supposition as_mine(known);
  Supposition as_safe(known);
  if (as_mine.suppose(spot, Fact::mine).count(allowance) != OddsStatus::exact ||
      as_safe.suppose(spot, Fact::safe).count(allowance) != OddsStatus::exact) {
    return std::nullopt;
  }

  // The 50/50 is made of the cells that this one decides, one way and the other.
  std::vector<bool> is_member(known.spot_count());
  std::vector<int> change_of_number(known.spot_count());
  int change_of_mines = 0;
  known.for_each_unknown([&](Spot other) {
    const double one_way = as_mine.risk(other);
    const double other_way = as_safe.risk(other);
    if (!(one_way == 1 && other_way == 0) && !(one_way == 0 && other_way == 1)) return;
    const int change = one_way == 1 ? 1 : -1;
    is_member[other] = true;
    change_of_mines += change;
    for (int direction = 0; direction < 8; ++direction) {
      change_of_number[known.neighbour(other, direction)] += change;
    }
  });
  for (Spot viewer = 0; viewer < known.spot_count(); ++viewer) {
    const bool may_show_number = known[viewer] != Fact::blank && known[viewer] != Fact::mine;
    if (may_show_number && !is_member[viewer] && change_of_number[viewer] != 0) return false;
  }
  return change_of_mines == 0;
}

}  // namespace sapper::umpire
