#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sapper/analysis/phasor.hpp"
#include "sapper/solver/weights.hpp"

namespace sapper {

/// How a changing set of independent parts and the interior share the mines. A change or a question costs
/// about the logarithm of the number of parts. Chances are good to 1e-12, but prove nothing.
///
/// Every layout is weighted by a `tilt` for each of its mines. That alters no chance, since all have equally
/// many. But the right tilt makes the true count the usual sum of what each part would hold by itself, and a
/// sum of many is so smooth that a few dozen frequencies of its Fourier transform describe it. Transforms are
/// joined by multiplying them, in a tree whose leaves are the parts.
class MineShares {
 public:
  /// For each count of a part, from its fewest mines on, the chance that it holds as many.
  using Chances = std::span<const double>;
  using Visit = std::function<void(int part, Chances)>;

  MineShares() : parts_(1), nodes_(2) {}

  /// Takes a part's layouts for each count of mines from `fewest` on, and returns a small number for it.
  int add(int fewest, std::span<const counting::Scaled> layouts);
  void remove(int part);
  std::span<const counting::Scaled> layouts(int part) const { return parts_[part].layouts; }

  /// Prepares the chances, for the mines that the parts and the interior have in all. False if the count of
  /// mines might prove something, or if the chances would not be precise.
  bool share_out(counting::Interior interior);
  double interior_risk() const { return interior_risk_; }
  /// Valid until the next call.
  Chances chances(int part);
  void for_each_part(const Visit& visit);

  /// About the multiplications so far.
  std::int64_t steps_taken() const { return steps_; }

 private:
  struct Part {
    int fewest = 0;
    /// Empty if its number is free.
    std::vector<counting::Scaled> layouts;
    /// Tilted, and adding up to 1.
    std::vector<double> weights;
  };
  /// Of the mines in some parts.
  struct Summary {
    int fewest = 0;
    /// From the fewest to the most: in all, in the parts that skip no count, and in the widest part.
    int width = 0;
    int gapless_width = 0;
    int widest = 0;
    /// Above the fewest.
    double mean = 0;
    double variance = 0;
    /// The transform at an angle is at most exp(-damping x (1 - its cosine)).
    double damping = 0;

    Summary operator+(const Summary& other) const;
  };
  struct Node {
    Summary summary;
    bool stale = true;
  };
  static constexpr int root = 1;

  int leaves() const { return static_cast<int>(parts_.size()); }
  void double_leaves();
  void mark_stale(int node);
  void mark_all_stale();
  void refresh(int node);
  void refresh_leaf(int node);
  Phasor* transform(int node) { return transforms_.data() + std::ptrdiff_t{node} * frequencies_; }
  Phasor turn(std::int64_t steps) const { return roots_[steps & (std::ssize(roots_) - 1)]; }
  void multiply(const Phasor* a, const Phasor* b, Phasor* product);

  double interior_density() const { return tilt_ / (1 + tilt_); }
  /// The parts and the interior.
  Summary whole() const;
  /// How many more mines there are than the tilt would give on average.
  double surplus() const;
  bool every_count_is_possible() const;
  void find_tilt();
  bool choose_frequencies();
  /// The least that keep the error negligible.
  double period_needed(double surplus) const;
  int frequencies_needed(double damping) const;
  /// Joins the interior to the root. False if the tilt or the frequencies no longer serve.
  bool join_interior();

  /// The transform of all but the node in hand at this depth, shifted to the true count.
  Phasor* outside(int depth) { return outsides_.data() + std::ptrdiff_t{depth} * frequencies_; }
  void descend_to(int node);
  Chances chances_at_leaf(int node);

  std::vector<Part> parts_;
  std::vector<int> free_ = {0};
  /// Node n has the children 2n and 2n + 1.
  std::vector<Node> nodes_;
  counting::Interior interior_;
  double tilt_ = 1;
  /// Counts that differ by as many as there are roots cannot be told apart.
  std::vector<Phasor> roots_;
  int frequencies_ = 0;
  std::vector<Phasor> transforms_;
  std::vector<Phasor> outsides_;
  double interior_risk_ = 0;
  std::vector<double> chances_;
  std::int64_t steps_ = 0;
};

}  // namespace sapper
