#include "sapper/generator/zini.hpp"

#include <array>
#include <cstdint>
#include <queue>
#include <utility>
#include <vector>

#include "sapper/board/bbbv.hpp"

namespace sapper {
namespace {

/// Cells are numbered column by column, because ties go to the first in that order, and inside a frame of
/// spare cells, so that every cell has eight neighbours.
class ZiniSearch {
 public:
  ZiniSearch(const Layout& layout, bool human);

  /// Counts what the game has opened or rightly flagged as done.
  ZiniSearch& catch_up_with(const Game& game);
  std::vector<Click> run();

 private:
  enum class Kind : std::uint8_t { frame, mine, zero, border, island };

  struct Spot {
    Kind kind = Kind::frame;
    /// Open, or flagged if it is a mine.
    bool done = false;
    /// The 3BV that a chord here would solve, less the clicks that it would take.
    std::int8_t premium = 0;
    /// The premium of its entry in `chords_`, or -1 without one.
    std::int8_t queued = -1;
  };

  static constexpr std::int64_t spot_limit = std::int64_t{1} << 32;

  int spot_of(Cell cell) const { return (cell.col + 1) * column_ + cell.row + 1; }
  bool is_safe(int at) const { return spots_[at].kind > Kind::mine; }
  const std::vector<int>& opening_of(int zero);
  void add_premium(int at, int change);
  void click(ClickKind kind, int at);
  void reveal(int at);
  void open(int at);
  bool flag(int at);
  void flag_and_chord(int at);
  int take_best_chord();

  bool human_;
  int column_;
  std::array<int, 8> steps_{};
  std::vector<Spot> spots_;
  /// Premium and index in one number, so that the best comes first, and of equals the earliest. A premium
  /// that falls is queued anew only when its turn comes.
  std::priority_queue<std::int64_t> chords_;
  std::vector<int> opening_;
  std::vector<int> last_visit_;
  int visits_ = 0;
  std::vector<Click> clicks_;
};

ZiniSearch::ZiniSearch(const Layout& layout, bool human) : human_(human), column_(layout.size().height + 2) {
  steps_ = {-column_ - 1, -column_, -column_ + 1, -1, 1, column_ - 1, column_, column_ + 1};
  spots_.resize(static_cast<std::size_t>(column_) * (layout.size().width + 2));
  last_visit_.resize(spots_.size());
  const BitGrid islands = island_cells(layout);
  for_each_cell(layout.size().bounds(), [&](Cell cell) {
    Spot& spot = spots_[spot_of(cell)];
    const int mines = layout.number(cell);
    const bool island = islands.has(cell);
    spot.kind = layout.is_mine(cell) ? Kind::mine
                : island             ? Kind::island
                : mines == 0         ? Kind::zero
                                     : Kind::border;
    spot.premium = static_cast<std::int8_t>(islands.count_around(cell) + (island ? 1 : 0) - mines - 2);
  });
  for (int at = 0; at < std::ssize(spots_); ++at) {
    if (spots_[at].kind != Kind::zero || last_visit_[at] != 0) continue;
    for (const int member : opening_of(at)) ++spots_[member].premium;
  }
  for (int at = 0; at < std::ssize(spots_); ++at) add_premium(at, 0);
}

/// Its zeros and its border, each once. Valid until the next call.
const std::vector<int>& ZiniSearch::opening_of(int zero) {
  opening_.assign(1, zero);
  last_visit_[zero] = ++visits_;
  for (std::size_t i = 0; i < opening_.size(); ++i) {
    const int at = opening_[i];
    if (spots_[at].kind != Kind::zero) continue;
    for (const int step : steps_) {
      if (is_safe(at + step) && std::exchange(last_visit_[at + step], visits_) != visits_)
        opening_.push_back(at + step);
    }
  }
  return opening_;
}

void ZiniSearch::add_premium(int at, int change) {
  if (!is_safe(at)) return;
  Spot& spot = spots_[at];
  spot.premium = static_cast<std::int8_t>(spot.premium + change);
  if (spot.premium <= spot.queued || (human_ && !spot.done)) return;
  spot.queued = spot.premium;
  chords_.push(spot.premium * spot_limit + spot_limit - 1 - at);
}

void ZiniSearch::click(ClickKind kind, int at) {
  clicks_.push_back({kind, Cell{at / column_ - 1, at % column_ - 1}});
}

void ZiniSearch::reveal(int at) {
  if (!std::exchange(spots_[at].done, true)) add_premium(at, 1);
}

void ZiniSearch::open(int at) {
  if (spots_[at].done || !is_safe(at)) return;
  if (spots_[at].kind == Kind::zero) {
    for (const int member : opening_of(at)) {
      add_premium(member, -1);
      reveal(member);
    }
    return;
  }
  if (spots_[at].kind == Kind::island) {
    add_premium(at, -1);
    for (const int step : steps_) add_premium(at + step, -1);
  }
  reveal(at);
}

/// False unless it is a mine that had no flag.
bool ZiniSearch::flag(int at) {
  if (spots_[at].kind != Kind::mine || std::exchange(spots_[at].done, true)) return false;
  for (const int step : steps_) add_premium(at + step, 1);
  return true;
}

ZiniSearch& ZiniSearch::catch_up_with(const Game& game) {
  for_each_cell(game.board().size.bounds(), [&](Cell cell) {
    if (game.opened().has(cell)) open(spot_of(cell));
    if (game[cell] == Tile::flag) flag(spot_of(cell));
  });
  return *this;
}

void ZiniSearch::flag_and_chord(int at) {
  if (!spots_[at].done) click(ClickKind::left, at);
  open(at);
  for (const int step : steps_) open(at + step);
  for (const int step : steps_) {
    if (flag(at + step)) click(ClickKind::right, at + step);
  }
  click(ClickKind::chord, at);
}

/// 0, which is in the frame, if no chord pays for itself.
int ZiniSearch::take_best_chord() {
  while (!chords_.empty()) {
    const auto premium = chords_.top() / spot_limit;
    const auto at = static_cast<int>(spot_limit - 1 - chords_.top() % spot_limit);
    chords_.pop();
    if (spots_[at].queued != premium) continue;
    spots_[at].queued = -1;
    if (spots_[at].premium == premium) return at;
    add_premium(at, 0);
  }
  return 0;
}

std::vector<Click> ZiniSearch::run() {
  const auto click_if = [&](int at, bool wanted) {
    if (!wanted || spots_[at].done) return;
    click(ClickKind::left, at);
    open(at);
  };
  for (int at = 0; human_ && at < std::ssize(spots_); ++at) click_if(at, spots_[at].kind == Kind::zero);
  for (int at = 0; at < std::ssize(spots_); ++at) {
    while (const int best = take_best_chord()) flag_and_chord(best);
    click_if(at, spots_[at].kind == Kind::zero || spots_[at].kind == Kind::island);
  }
  return std::move(clicks_);
}

/// On a tie the human way is the one to learn from.
std::vector<Click> shorter_way(std::vector<Click> greedy, std::vector<Click> human) {
  return human.size() <= greedy.size() ? std::move(human) : std::move(greedy);
}

}  // namespace

int greedy_zini(const Layout& layout) { return static_cast<int>(ZiniSearch(layout, false).run().size()); }

int human_zini(const Layout& layout) { return static_cast<int>(ZiniSearch(layout, true).run().size()); }

std::vector<Click> zini_clicks(const Layout& layout) {
  return shorter_way(ZiniSearch(layout, false).run(), ZiniSearch(layout, true).run());
}

std::vector<Click> zini_clicks(const Game& game) {
  return shorter_way(ZiniSearch(*game.layout(), false).catch_up_with(game).run(),
                     ZiniSearch(*game.layout(), true).catch_up_with(game).run());
}

}  // namespace sapper
