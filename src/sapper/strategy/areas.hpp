#pragma once

#include <array>
#include <vector>

#include "sapper/strategy/traps.hpp"

namespace sapper::strategy {

/// What the next guess would cost, by several measures. Dead cells are left out.
struct GuessCosts {
  /// The two least risks.
  float first = 0;
  float second = 0;
  /// The least risk with a small, and with a large, penalty for making no progress.
  float patient = 0;
  float eager = 0;
  Prospect safest;

  /// Of one guess, where the next best has the risk `second`.
  static GuessCosts of(float risk, const Prospect& prospect, float second) {
    return {risk, second, risk + 0.1F * (1 - prospect.progress), risk + 0.25F * (1 - prospect.progress),
            prospect};
  }
  /// With no guesses known but those that have this risk and promise nothing.
  static GuessCosts blind(float risk) { return of(risk, {}, risk); }
  void add(float risk, const Prospect& prospect) { add(of(risk, prospect, 1)); }
  void add(const GuessCosts& other);
};

/// A connected stretch of the frontier, with the safe cells in it and their neighbours. Doubt is
/// risk x (1 - risk).
struct Area {
  /// Unknown cells that touch a clue, and the clues.
  int cells = 0;
  int clues = 0;
  /// Unknown cells that touch a safe cell but no clue.
  int fresh = 0;
  /// The unknown cells one step further out, and two steps. The second count stops early.
  int rim = 0;
  int beyond = 0;
  /// Cells beside one that touches no clue.
  int exposed = 0;

  float mines = 0;
  float doubt = 0;
  /// The doubt by how many cells around may yet show a number.
  std::array<float, 6> doubt_by_viewers{};
  /// The doubt of cells that are not exposed, of those among them with even odds, and of cells beside no safe
  /// cell.
  float enclosed_doubt = 0;
  float even_doubt = 0;
  float unwatched_doubt = 0;
  /// The expected number of 50/50s, and the chance of the likeliest.
  float traps = 0;
  float likeliest_trap = 0;

  /// Safe cells that can show more than one number.
  int live = 0;
  /// The chance that they lead to no others, and that none is a zero.
  float stall = 1;
  float no_clearing = 1;
  float spread = 0;

  /// How much safer than a blind guess the cells are, and how many are much safer.
  float bargains = 0;
  int good_bargains = 0;
  int dead_guesses = 0;
  GuessCosts costs = GuessCosts::blind(0.7F);
  /// Where its cells end in `Areas::members`.
  int members_end = 0;

  /// Makes this the sum of both.
  void add(const Area& other);
};

/// Splits a position into areas. Keep one and use it again: it then allocates nothing.
class Areas {
 public:
  const std::vector<Area>& find(const Outlook& outlook, const Traps& traps);

  // Of the last `find`.
  const std::vector<Area>& found() const { return areas_; }
  /// The safe cells, and the unknown ones that touch a clue or a safe cell, area by area.
  const std::vector<counting::Spot>& members() const { return members_; }
  counting::Directions safe_around(counting::Spot spot) const { return marks_[spot].safe_around; }
  /// As `outlook.prospect`, but works out each only once.
  Prospect prospect(const Outlook& outlook, counting::Spot spot);

 private:
  /// What the search has made of a spot.
  struct Mark {
    /// The area that reached it last, counted from one.
    int area;
    counting::Directions safe_around;
    bool has_prospect;
  };

  void flood(const Outlook& outlook, counting::Spot start);
  void add_unknown(const Outlook& outlook, counting::Spot spot);
  void add_safe(const Outlook& outlook, counting::Spot spot);
  void add_guesses(const Outlook& outlook);
  void look_beyond(const counting::Knowledge& knowledge);
  /// Marks a spot as the current area's, unless it is already.
  bool claim(counting::Spot spot);
  void reach(const counting::Knowledge& knowledge, counting::Spot unknown);

  std::vector<Area> areas_;
  std::vector<Mark> marks_;
  std::vector<Prospect> prospects_;
  std::vector<counting::Spot> members_;
  /// Of the current area.
  std::vector<counting::Spot> rim_;
  /// Its safest cells, in order, and a spare place.
  static constexpr int most_guesses = 6;
  std::array<counting::Spot, most_guesses + 1> guesses_{};
  int guess_count_ = 0;
};

}  // namespace sapper::strategy
