#include "sapper/solver/conflict.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "sapper/solver/counter.hpp"

namespace sapper::counting {
namespace {

/// Tries subsets of a position's numbers, until its steps are spent.
class ConflictTrials {
 public:
  ConflictTrials(const Position& position, bool with_count, Budget budget)
      : position_(position), with_count_(with_count), left_(budget) {
    // A smaller conflict is only a courtesy, so it gets a fraction of a second.
    left_.steps = std::min<std::int64_t>(left_.steps, 200'000'000);
  }

  bool spent() const { return left_.steps <= 0; }

  bool proven_impossible(std::span<const Cell> clues) {
    constexpr int steps_per_cell = 16;
    constexpr int share_of_one_trial = 16;
    if (clues.empty() && !with_count_) return false;
    cut_window(clues);
    left_.steps -= std::int64_t{window_.size.area()} * steps_per_cell;
    knowledge_.load(window_);
    if (!knowledge_.propagate()) return true;
    const OddsStatus status = counter_.count(knowledge_, {left_.steps / share_of_one_trial, left_.bytes});
    left_.steps -= counter_.steps_taken();
    return status == OddsStatus::impossible && (with_count_ || counter_.impossible_near());
  }

 private:
  void cut_window(std::span<const Cell> clues) {
    Rect rect = with_count_ ? position_.size.bounds() : Rect{};
    for (const Cell clue : clues) rect = rect.joined(position_.size.around(clue));
    const auto inside = [&](Cell cell) { return Cell{cell.col - rect.left, cell.row - rect.top}; };
    window_ = Position({{rect.width(), rect.height()}, with_count_ ? position_.mines : 0});
    window_.cells_beyond = position_.cells_beyond;
    for_each_cell(rect, [&](Cell cell) {
      if (is_open(position_[cell])) window_[inside(cell)] = Tile::muted;
    });
    for (const Cell clue : clues) window_[inside(clue)] = position_[clue];
  }

  const Position& position_;
  bool with_count_;
  Budget left_;
  Position window_;
  Knowledge knowledge_;
  Counter counter_;
};

std::vector<Cell> numbers_within(const Position& position, Rect rect) {
  std::vector<Cell> numbers;
  for_each_cell(rect.clipped(position.size.bounds()), [&](Cell cell) {
    if (is_number(position[cell])) numbers.push_back(cell);
  });
  return numbers;
}

/// The numbers of the smallest square around `near` that is seen to be impossible.
std::vector<Cell> suspects(const Position& position, std::optional<Cell> near, ConflictTrials& trials) {
  const int side = std::max(position.size.width, position.size.height);
  for (int radius = 0; near && radius < side && !trials.spent(); radius = 2 * radius + 1) {
    std::vector<Cell> numbers = numbers_within(position, Rect::of(*near).grown(radius));
    if (trials.proven_impossible(numbers)) return numbers;
  }
  return numbers_within(position, position.size.bounds());
}

}  // namespace

std::vector<Cell> find_conflict(const Position& position, std::optional<Cell> near, Budget budget) {
  ConflictTrials trials(position, !near, budget);
  std::vector<Cell> kept = suspects(position, near, trials);
  // Leaves out long runs first, and single numbers last.
  for (std::size_t run = std::bit_floor(kept.size()); run > 0; run /= 2) {
    for (std::size_t first = 0; first < kept.size() && !trials.spent();) {
      std::vector<Cell> fewer = kept;
      fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + run, kept.size()));
      if (trials.proven_impossible(fewer)) {
        kept = std::move(fewer);
      } else {
        first += run;
      }
    }
  }
  return kept;
}

}  // namespace sapper::counting
