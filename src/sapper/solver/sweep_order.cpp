#include "sapper/solver/sweep_order.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace sapper::counting {
namespace {

/// Follows an order of groups, and estimates the states that a sweep would hold after each.
class OrderWalk {
 public:
  OrderWalk(const Frontier& frontier, const Part& part)
      : frontier_(frontier), first_rule_(part.first_rule), passed_(part.end_rule - part.first_rule) {}

  /// The factor by which taking the group next would multiply the states.
  double growth(int index) const {
    const Group& group = frontier_.groups()[index];
    int before = 1;
    int after = 1;
    for (const int rule : group.rules()) {
      before *= possible_needs(rule, passed_[rule - first_rule_]);
      after *= possible_needs(rule, passed_[rule - first_rule_] + group.size);
    }
    return static_cast<double>(after) / before;
  }

  void take(int index) {
    states_ *= growth(index);
    cost_ += states_;
    const Group& group = frontier_.groups()[index];
    for (const int rule : group.rules()) passed_[rule - first_rule_] += group.size;
  }

  bool started(int rule) const { return passed_[rule - first_rule_] > 0; }
  double cost() const { return cost_; }

 private:
  int possible_needs(int index, int passed) const {
    const Rule& rule = frontier_.rules()[index];
    return 1 + std::min({rule.need, rule.size - rule.need, passed, rule.size - passed});
  }

  const Frontier& frontier_;
  int first_rule_;
  std::vector<int> passed_;
  double states_ = 1;
  double cost_ = 0;
};

/// Always takes the waiting group that adds least. Ties go to the oldest, which keeps a front straight, or
/// to the newest, which finishes one branch before the next.
std::vector<int> greedy_order(const Knowledge& knowledge, const Frontier& frontier, const Part& part,
                              int start, bool newest_first) {
  constexpr int most_compared = 96;
  OrderWalk walk(frontier, part);
  std::vector<int> order;
  std::vector<int> waiting{start};
  std::vector<bool> met(part.end_group - part.first_group);
  met[start - part.first_group] = true;
  while (!waiting.empty()) {
    auto best = waiting.end();
    double least = std::numeric_limits<double>::infinity();
    for (auto it = waiting.end() - std::min<int>(most_compared, std::ssize(waiting)); it != waiting.end();
         ++it) {
      if (const double growth = walk.growth(*it); growth < least || (newest_first && growth == least)) {
        least = growth;
        best = it;
      }
    }
    order.push_back(*best);
    waiting.erase(best);
    for (const int rule : frontier.groups()[order.back()].rules()) {
      if (walk.started(rule)) continue;
      knowledge.for_each_unknown_around(frontier.rules()[rule].spot, [&](Spot spot) {
        const int group = frontier.group_of(spot);
        if (!met[group - part.first_group]) waiting.push_back(group);
        met[group - part.first_group] = true;
      });
    }
    walk.take(order.back());
  }
  return order;
}

}  // namespace

std::vector<int> narrow_order(const Knowledge& knowledge, const Frontier& frontier, const Part& part) {
  std::vector<int> best;
  double least = 0;
  const auto consider = [&](const std::vector<int>& order) {
    OrderWalk walk(frontier, part);
    for (const int group : order) walk.take(group);
    if (!best.empty() && !(walk.cost() < least)) return;
    least = walk.cost();
    best = order;
  };
  const auto first_cell = [&](int index) {
    const Group& group = frontier.groups()[index];
    return knowledge.neighbour(group.anchor, std::countr_zero(group.cells));
  };

  std::vector<int> by_row(part.end_group - part.first_group);
  std::iota(by_row.begin(), by_row.end(), part.first_group);
  std::ranges::sort(by_row, {}, first_cell);
  std::vector<int> by_column = by_row;
  std::ranges::sort(by_column, {}, [&](int group) { return knowledge.cell(first_cell(group)); });
  consider(by_row);
  consider(by_column);

  // Looking further must cost less than the sweep that it might shorten.
  constexpr double states_worth_a_try = 40;
  double spent = 0;
  for (const bool newest_first : {false, true}) {
    for (const int start :
         {part.end_group - 1, by_column.front(), by_column.back(), by_row.front(), by_row.back()}) {
      spent += states_worth_a_try * static_cast<double>(best.size());
      if (least < spent) return best;
      consider(greedy_order(knowledge, frontier, part, start, newest_first));
    }
  }
  return best;
}

}  // namespace sapper::counting
