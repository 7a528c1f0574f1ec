#include "sapper/umpire/supposition.hpp"

namespace sapper::umpire {

Supposition& Supposition::suppose(counting::Spot spot, counting::Fact fact) {
  if (knowledge_[spot] == counting::Fact::unknown) knowledge_.settle(spot, fact);
  contradicted_ = contradicted_ || knowledge_[spot] != fact;
  return *this;
}

OddsStatus Supposition::count(Allowance& allowance) {
  if (!propagate()) return OddsStatus::impossible;
  const OddsStatus status = counter_.count(knowledge_, allowance.next_budget());
  allowance.spend(counter_.steps_taken());
  return status;
}

double Supposition::risk(counting::Spot spot) const {
  if (knowledge_[spot] == counting::Fact::unknown) return counter_.risk(spot);
  return knowledge_[spot] == counting::Fact::mine ? 1 : 0;
}

}  // namespace sapper::umpire
