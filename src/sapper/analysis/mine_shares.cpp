#include "sapper/analysis/mine_shares.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace sapper {
namespace {

using counting::Scaled;

/// What is left out weighs at most exp(-this).
constexpr double negligible_exponent = 48;

int depth_of(int node) { return std::bit_width(static_cast<unsigned>(node)) - 1; }

void tilt_layouts(std::span<const Scaled> layouts, double tilt, std::vector<double>& weights) {
  const auto for_each_count = [&](auto visit) {
    Scaled factor = 1;
    for (const Scaled ways : layouts) {
      visit(ways * factor);
      factor = factor * tilt;
    }
  };
  Scaled total;
  for_each_count([&](Scaled weight) { total += weight; });
  weights.clear();
  for_each_count([&](Scaled weight) { weights.push_back(static_cast<double>(weight / total)); });
}

}  // namespace

MineShares::Summary MineShares::Summary::operator+(const Summary& other) const {
  return {fewest + other.fewest,          width + other.width, gapless_width + other.gapless_width,
          std::max(widest, other.widest), mean + other.mean,   variance + other.variance,
          damping + other.damping};
}

int MineShares::add(int fewest, std::span<const Scaled> layouts) {
  if (free_.empty()) double_leaves();
  const int part = free_.back();
  free_.pop_back();
  parts_[part].fewest = fewest;
  parts_[part].layouts.assign(layouts.begin(), layouts.end());
  mark_stale(leaves() + part);
  return part;
}

void MineShares::remove(int part) {
  parts_[part].fewest = 0;
  parts_[part].layouts.clear();
  free_.push_back(part);
  mark_stale(leaves() + part);
}

void MineShares::double_leaves() {
  for (int part = 2 * leaves() - 1; part >= leaves(); --part) free_.push_back(part);
  parts_.resize(2 * parts_.size());
  // They are chosen again, with room for the new nodes.
  frequencies_ = 0;
  mark_all_stale();
}

void MineShares::mark_stale(int node) {
  for (; node >= root && !nodes_[node].stale; node /= 2) nodes_[node].stale = true;
}

void MineShares::mark_all_stale() { nodes_.assign(2 * parts_.size(), {}); }

void MineShares::refresh(int node) {
  if (!std::exchange(nodes_[node].stale, false)) return;
  if (node >= leaves()) return refresh_leaf(node);
  refresh(2 * node);
  refresh(2 * node + 1);
  nodes_[node].summary = nodes_[2 * node].summary + nodes_[2 * node + 1].summary;
  multiply(transform(2 * node), transform(2 * node + 1), transform(node));
}

void MineShares::refresh_leaf(int node) {
  Part& part = parts_[node - leaves()];
  tilt_layouts(part.layouts, tilt_, part.weights);
  const std::vector<double>& weights = part.weights;
  const int width = std::max(static_cast<int>(weights.size()) - 1, 0);
  const bool skips = std::ranges::find(part.layouts, Scaled{}) != part.layouts.end();
  Summary summary{part.fewest, width, skips ? 0 : width, width};
  for (int k = 1; k <= width; ++k) {
    summary.mean += k * weights[k];
    summary.damping += weights[k - 1] * weights[k];
  }
  for (int k = 0; k < std::ssize(weights); ++k)
    summary.variance += (k - summary.mean) * (k - summary.mean) * weights[k];
  nodes_[node].summary = summary;

  Phasor* own = transform(node);
  std::fill_n(own, frequencies_, Phasor{weights.empty() ? 1 : weights[0]});
  for (std::int64_t k = 1; k <= width; ++k) {
    for (int t = 0; t < frequencies_; ++t) own[t] = own[t] + turn(k * t) * weights[k];
  }
  steps_ += (frequencies_ + 1) * (width + 1);
}

void MineShares::multiply(const Phasor* a, const Phasor* b, Phasor* product) {
  std::transform(a, a + frequencies_, b, product, std::multiplies{});
  steps_ += frequencies_;
}

bool MineShares::share_out(counting::Interior interior) {
  interior_ = interior;
  refresh(root);
  if (!every_count_is_possible()) return false;
  if (join_interior()) return true;
  find_tilt();
  return choose_frequencies() && join_interior();
}

MineShares::Summary MineShares::whole() const {
  const int cells = interior_.cells;
  const double mean = cells * interior_density();
  const double variance = mean / (1 + tilt_);
  return nodes_[root].summary + Summary{0, cells, cells, std::min(cells, 1), mean, variance, variance};
}

double MineShares::surplus() const { return interior_.mines_left - whole().fewest - whole().mean; }

/// Whatever one part or one cell of the interior holds, the rest can hold the other mines: these are far
/// enough from its fewest and its most, and it has enough play to close the gaps that any part leaves.
bool MineShares::every_count_is_possible() const {
  const Summary all = whole();
  const int extra = interior_.mines_left - all.fewest;
  return extra >= all.widest && all.width - extra >= all.widest && all.gapless_width >= 2 * all.widest - 1;
}

/// By Newton's method, with a stride that is halved whenever it overshoots.
void MineShares::find_tilt() {
  constexpr int most_rounds = 40;
  frequencies_ = 0;
  double stride = 1;
  for (int round = 0; round < most_rounds && std::abs(surplus()) > std::sqrt(whole().variance) / 4; ++round) {
    const double before = surplus();
    tilt_ *= counting::exp_2(std::clamp(before / whole().variance, -stride, stride) / counting::ln_2);
    mark_all_stale();
    refresh(root);
    if (before * surplus() < 0) stride /= 2;
  }
}

/// With some to spare, so that they serve while the position drifts.
bool MineShares::choose_frequencies() {
  constexpr std::size_t most_bytes = std::size_t{128} << 20;
  const double period = 1.125 * period_needed(3 * std::sqrt(whole().variance));
  roots_ = roots_of_unity(static_cast<int>(std::bit_ceil(std::max(static_cast<unsigned>(period) + 1, 4U))));
  const int frequencies = frequencies_needed(whole().damping * 0.6);
  if (nodes_.size() > most_bytes / sizeof(Phasor) / frequencies) return false;
  frequencies_ = frequencies;
  transforms_.resize(nodes_.size() * frequencies_);
  outsides_.resize(static_cast<std::size_t>(depth_of(leaves()) + 1) * frequencies_);
  mark_all_stale();
  refresh(root);
  return true;
}

/// By Bernstein's inequality, counts this far from the true one are negligible, if there are any.
double MineShares::period_needed(double surplus) const {
  const Summary all = whole();
  const double tail =
      std::sqrt(2 * negligible_exponent * all.variance) + 2 * negligible_exponent * all.widest / 3;
  return std::min(std::abs(surplus) + tail, all.width + 1.);
}

/// Those beyond half a turn mirror the others.
int MineShares::frequencies_needed(double damping) const {
  const auto half_turn = std::span(roots_).first(roots_.size() / 2 + 1);
  const auto matters = [&](Phasor angle) { return damping * (1 - angle.re) < negligible_exponent; };
  return static_cast<int>(std::ranges::partition_point(half_turn, matters) - half_turn.begin());
}

bool MineShares::join_interior() {
  const Summary all = whole();
  const auto period = static_cast<double>(roots_.size());
  if (frequencies_ == 0 || period < period_needed(surplus()) ||
      frequencies_ < frequencies_needed(all.damping))
    return false;

  const double density = interior_density();
  const std::int64_t extra = interior_.mines_left - all.fewest;
  double total = 0;
  double with_a_mine = 0;
  for (int t = 0; t < frequencies_; ++t) {
    const double mirrored = t == 0 || 2 * t == std::ssize(roots_) ? 1 : 2;
    const Phasor mine = turn(t) * density;
    const Phasor cell = Phasor{1 - density} + mine;
    const Phasor but_one_cell = turn(-extra * t) * mirrored * power(cell, interior_.cells - 1);
    outside(0)[t] = interior_.cells > 0 ? but_one_cell * cell : but_one_cell;
    total += (outside(0)[t] * transform(root)[t]).re;
    with_a_mine += (but_one_cell * mine * transform(root)[t]).re;
  }
  steps_ += frequencies_ * (2 * std::bit_width(static_cast<unsigned>(interior_.cells)) + 4);
  // Beyond some 2.5 deviations from the mean, the sums would lose digits by cancelling.
  if (total / period < 0.02 / (1 + std::sqrt(all.variance))) return false;
  interior_risk_ = counting::Tally<double>{with_a_mine, total - with_a_mine}.risk();
  return true;
}

void MineShares::descend_to(int node) {
  multiply(outside(depth_of(node) - 1), transform(node ^ 1), outside(depth_of(node)));
}

MineShares::Chances MineShares::chances_at_leaf(int node) {
  const Phasor* others = outside(depth_of(node));
  chances_ = parts_[node - leaves()].weights;
  double total = 0;
  for (std::int64_t k = 0; k < std::ssize(chances_); ++k) {
    double sum = 0;
    for (int t = 0; t < frequencies_; ++t) sum += (others[t] * turn(k * t)).re;
    chances_[k] *= std::max(sum, 0.);
    total += chances_[k];
  }
  for (double& chance : chances_) chance /= total;
  steps_ += frequencies_ * std::ssize(chances_);
  return chances_;
}

MineShares::Chances MineShares::chances(int part) {
  const int leaf = leaves() + part;
  for (int above = depth_of(leaf) - 1; above >= 0; --above) descend_to(leaf >> above);
  return chances_at_leaf(leaf);
}

void MineShares::for_each_part(const Visit& visit) {
  static constexpr double certain = 1;
  const auto walk = [&](const auto& self, int node) -> void {
    const bool has_a_choice = nodes_[node].summary.width > 0;
    if (node > root && has_a_choice) descend_to(node);
    if (node < leaves()) {
      self(self, 2 * node);
      self(self, 2 * node + 1);
    } else if (!layouts(node - leaves()).empty()) {
      visit(node - leaves(), has_a_choice ? chances_at_leaf(node) : Chances(&certain, 1));
    }
  };
  walk(walk, root);
}

}  // namespace sapper
