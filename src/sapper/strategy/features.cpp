#include "sapper/strategy/features.hpp"

#include "sapper/strategy/wide_loops.hpp"

namespace sapper::strategy {
namespace {

using namespace counting;

/// Rises from 0 towards 1, and is half way at `half`. It keeps boards of any size within the fitted range.
float squashed(double amount, float half) {
  return static_cast<float>(amount) / (static_cast<float>(amount) + half);
}

float one_if(bool condition) { return condition ? 1 : 0; }

class FeatureWriter {
 public:
  FeatureWriter(const Outlook& outlook, Features& features)
      : outlook_(outlook), knowledge_(outlook.knowledge()), features_(features) {}

  void add_totals() {
    const int cells = knowledge_.unknown_count();
    const Counter& counter = outlook_.counter();
    const double entropy = std::max(0., counter.entropy());
    const int interior = counter.interior().cells;
    const float density = std::min(0.6F, static_cast<float>(knowledge_.mines_left()) / cells);
    add(squashed(cells, 12), squashed(cells, 150), squashed(entropy, 3), squashed(entropy, 20),
        squashed(entropy, 150), squashed(interior, 2), squashed(interior, 20), 3 * density,
        3 * density * squashed(cells, 100), interior > 0 ? 3 * std::min(0.6, counter.interior_risk()) : 0,
        squashed(std::max(0, knowledge_.size().area() - cells), 12),
        squashed(std::max(0, knowledge_.size().area() - cells), 100), squashed(knowledge_.mines_left(), 3));
  }

  void add_traps(const Traps& traps) {
    std::array<float, 2> by_shape{};
    float squares = 0;
    float likeliest = 0;
    for (const auto& trap : traps.likely()) {
      features_.past_traps *= 1 - trap.chance / 2;
      by_shape[traps.shape(trap).safe - 1] += trap.chance < 0.99F ? trap.chance : 0;
      squares += trap.chance * (1 - trap.chance);
      likeliest = std::max(likeliest, trap.chance);
    }
    flip_owed_ = likeliest >= 0.99F;
    add(2 * squashed(traps.unlikely(), 1), 2 * squashed(by_shape[0], 2), 2 * squashed(by_shape[1], 1),
        2 * squashed(squares, 1), likeliest, one_if(flip_owed_), features_.past_traps);
  }

  /// The frontier's doubt, by how many cells around may yet show a number.
  void add_frontier() {
    std::array<float, 6> by_viewers{};
    float enclosed = 0;
    float even = 0;
    int exposed = 0;
    for (const Spot spot : outlook_.counter().frontier().cells()) {
      if (knowledge_[spot] != Fact::unknown) continue;
      const float risk = outlook_.risks()[spot];
      const float doubt = risk * (1 - risk);
      float viewers = 8.F - std::popcount(knowledge_.clues_around(spot));
      bool borders_interior = false;
      for (int direction = 0; direction < 8; ++direction) {
        const Spot other = knowledge_.neighbour(spot, direction);
        viewers -= outlook_.risks()[other];
        borders_interior |= knowledge_[other] == Fact::unknown && knowledge_.clues_around(other) == 0;
      }
      viewers = std::clamp(viewers, 0.F, 4.999F);
      const int step = static_cast<int>(viewers);
      by_viewers[step] += doubt * (step + 1 - viewers);
      by_viewers[step + 1] += doubt * (viewers - step);
      enclosed += borders_interior ? 0 : doubt;
      even += !borders_interior && doubt > 0.2499F ? doubt : 0;
      exposed += borders_interior ? 1 : 0;
      bargains_ += std::max(0.F, blind_risk() - risk);
      good_bargains_ += risk < 0.6F * blind_risk() ? 1 : 0;
      note_guess(spot);
    }
    for (const float doubt : by_viewers) add(2 * squashed(doubt, 2));
    add(2 * squashed(enclosed, 3), 2 * squashed(even, 2), squashed(exposed, 12),
        squashed(outlook_.counter().frontier().parts().size(), 3),
        squashed(outlook_.counter().frontier().cell_count(), 15));
  }

  void add_safe_cells() {
    constexpr int most_examined = 8;
    int live = 0;
    float no_clearing = 1;
    float spread = 0;
    int fresh = 0;
    for (const Spot spot : knowledge_.found_safe()) {
      if (knowledge_[spot] != Fact::safe || knowledge_.unknown_around(spot) == 0 || live == most_examined)
        continue;
      const Prospect prospect = outlook_.prospect(spot);
      if (prospect.dead) continue;
      ++live;
      stall_ *= 1 - std::min(1.F, prospect.progress);
      no_clearing *= 1 - prospect.clearing;
      spread += prospect.spread;
      knowledge_.for_each_unknown_around(
          spot, [&](Spot other) { fresh += knowledge_.clues_around(other) == 0 ? 1 : 0; });
    }
    stuck_ = live == 0;
    add(one_if(stuck_), one_if(live == 1), one_if(live == 2), squashed(live, 4), stall_, no_clearing,
        squashed(spread, 2), squashed(fresh, 6), stall_ / static_cast<float>(1 + live));
  }

  /// What the next guess would cost, should it come to one.
  void add_guesses() {
    const auto [width, height] = knowledge_.size();
    int corners = 0;
    for (const Cell corner :
         {Cell{0, 0}, Cell{width - 1, 0}, Cell{0, height - 1}, Cell{width - 1, height - 1}}) {
      const Spot spot = knowledge_.spot(corner);
      if (knowledge_[spot] != Fact::unknown || knowledge_.clues_around(spot) != 0) continue;
      if (corners++ == 0) note_guess(spot);
    }
    const float blind = blind_risk();
    Prospect safest;
    int dead = 0;
    float first = blind;
    float second = blind;
    float patient = blind + 0.1F;
    float eager = blind + 0.25F;
    for (int i = 0; i < guess_count_; ++i) {
      const Prospect prospect = outlook_.prospect(guesses_[i]);
      dead += prospect.dead ? 1 : 0;
      if (prospect.dead) continue;
      const float risk = outlook_.risks()[guesses_[i]];
      if (risk < first) safest = prospect;
      if (risk != first) second = std::min(second, std::max(first, risk));
      first = std::min(first, risk);
      patient = std::min(patient, risk + 0.1F * (1 - prospect.progress));
      eager = std::min(eager, risk + 0.25F * (1 - prospect.progress));
    }
    add(corners / 4.F, one_if(corners > 0));
    for (const float cost : {first, second, patient, eager}) {
      add(3 * cost, 3 * cost * stall_, 3 * cost * one_if(stuck_ && !flip_owed_));
    }
    add(one_if(stuck_ && flip_owed_), stall_ * squashed(knowledge_.unknown_count(), 60),
        one_if(stuck_) * squashed(knowledge_.unknown_count(), 60));
    add(stall_ * safest.progress, stall_ * safest.clearing, static_cast<float>(dead) / most_guesses);
    for (const float supply : {squashed(bargains_, 0.4F), squashed(good_bargains_, 3)})
      add(supply, supply * stall_);
  }

 private:
  /// Of a cell that touches no number.
  float blind_risk() const {
    const Counter& counter = outlook_.counter();
    return counter.interior().cells > 0 ? std::min(0.5F, static_cast<float>(counter.interior_risk())) : 0.5F;
  }

  template <class... Values>
  void add(Values... values) {
    ((features_.inputs[count_++] = static_cast<float>(values)), ...);
  }

  /// Keeps the safest few, in order.
  void note_guess(Spot spot) {
    if (knowledge_.unknown_around(spot) == 0) return;
    const float risk = outlook_.risks()[spot];
    int at = guess_count_;
    for (; at > 0 && outlook_.risks()[guesses_[at - 1]] > risk; --at) guesses_[at] = guesses_[at - 1];
    guesses_[at] = spot;
    guess_count_ = std::min(guess_count_ + 1, most_guesses);
  }

  static constexpr int most_guesses = 6;

  const Outlook& outlook_;
  const Knowledge& knowledge_;
  Features& features_;
  int count_ = 0;
  std::array<Spot, most_guesses + 1> guesses_{};
  int guess_count_ = 0;
  /// The chance that the safe cells lead to no others.
  float stall_ = 1;
  /// How much safer than a blind guess the frontier's cells are, and how many are much safer.
  float bargains_ = 0;
  int good_bargains_ = 0;
  bool stuck_ = false;
  bool flip_owed_ = false;
};

}  // namespace

Features features_of(const Outlook& outlook, const Traps& traps) {
  Features features;
  FeatureWriter writer(outlook, features);
  writer.add_totals();
  writer.add_traps(traps);
  writer.add_frontier();
  writer.add_safe_cells();
  writer.add_guesses();
  return features;
}

SAPPER_WIDE_LOOPS double chance_to_win(const ValueNetwork& network, const Features& features) {
  return features.past_traps * exp_2(network(features.inputs));
}

}  // namespace sapper::strategy
