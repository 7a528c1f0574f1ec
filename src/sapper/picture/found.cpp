#include "sapper/picture/found.hpp"

#include <algorithm>

#include "sapper/picture/frame.hpp"
#include "sapper/picture/marks.hpp"
#include "sapper/picture/strokes.hpp"
#include "sapper/picture/surround.hpp"
#include "sapper/solver/usual_mines.hpp"

namespace sapper::picture {
namespace {

/// The share of a cell's middle that a stroke may hide and change nothing.
constexpr float barely_hidden = 0.12F;

/// With nothing written in it, only its size or its raised tiles tell a new game from squared paper.
std::optional<Meaning> meaning_of_blanks(const std::vector<Look>& looks, const Grid& grid,
                                         std::vector<Side> cut) {
  const auto& sides = looks[0].patch.rim.sides;
  const float relief =
      (sides[0] + sides[1] + sides[2] + sides[3] - sides[4] - sides[5] - sides[6] - sides[7]).luma();
  const bool raised = relief > 60 && std::min(grid.size.width, grid.size.height) >= 5;
  if (!raised && !usual_mines(grid.size)) return std::nullopt;
  Meaning meaning{Plane<Tile>(grid.size, Tile::covered), Plane<Doubt>(grid.size), std::move(cut)};
  std::ptrdiff_t strangers = 0;
  for (const Look& look : looks) {
    const bool strange = difference(look.patch.rim, looks[0].patch.rim) > 45;
    for (const Cell cell : look.cells)
      meaning.doubts[cell] = !raised || strange ? Doubt::of_all : Doubt::none;
    strangers += strange ? std::ssize(look.cells) : 0;
  }
  return 10 * strangers <= grid.size.area() ? std::optional(std::move(meaning)) : std::nullopt;
}

/// A cell that a stroke has touched is believed if little was hidden, and the rest looks like an untouched
/// cell.
Plane<Doubt> doubts_under_strokes(const std::vector<Look>& looks, const Plane<float>& hidden) {
  const auto is_clean = [&](const Look& look) {
    return std::ranges::any_of(look.cells, [&](Cell cell) { return hidden[cell] < 0.03F; });
  };
  Plane<Doubt> doubts(hidden.size);
  for (const Look& look : looks) {
    const bool familiar = look.is_blank() || std::ranges::any_of(looks, [&](const Look& other) {
                            return other.likeliest_symbol() == look.likeliest_symbol() &&
                                   are_twins(look, other) && is_clean(other);
                          });
    // What is left of a stroke passes for a 1 most easily.
    const bool is_one = look.likeliest_symbol() == 1;
    const float bearable = !familiar ? barely_hidden : look.raised ? 0.7F : is_one ? 0.25F : 0.4F;
    for (const Cell cell : look.cells) doubts[cell] = hidden[cell] > bearable ? Doubt::of_all : Doubt::none;
  }
  return doubts;
}

void appraise(Found& board, const Image& image) {
  int numbers = 0;
  int unclear = board.meaning.conflicts;
  int doubts = 0;
  for (const Look& look : board.looks) {
    for (const Cell cell : look.cells) {
      const bool doubted = board.meaning.doubts[cell] != Doubt::none;
      numbers += !doubted && look.is_clear_number() ? 1 : 0;
      doubts += doubted ? 1 : 0;
      unclear += doubted && !look.is_blank() ? 1 : 0;
    }
  }
  const auto stops_short = [&](Side side) {
    return room_beyond(image, board.grid, side) > 0.95F &&
           look_beyond(image, board.grid, side) != Beyond::frame;
  };
  board.worth = numbers + 0.15F * std::min(board.grid.size.area() - doubts, 10 * numbers) - 0.5F * unclear -
                0.1F * doubts;
  board.unclear = unclear;
  board.convincing = numbers >= 5 && !numbers_drift(board.looks) && 8 * unclear <= numbers &&
                     std::ranges::none_of(board.meaning.cut, stops_short);
}

std::vector<Side> cut_sides(const Surround& surround, Size size) {
  // A crop has a beginner's size now and then, but hardly a larger usual one.
  if (surround.closed && usual_mines(size) && size.area() > 100) return {};
  return surround.cut;
}

/// The edge of a page that runs through a cell passes for a 1.
void doubt_overlapped_marks(const std::vector<Look>& looks, const Surround& surround, Plane<Doubt>& doubts) {
  for (const Side side : surround.overlapped) {
    const Rect line = line_at(doubts.size.bounds(), side, 0);
    for (const Look& look : looks) {
      if (look.is_blank()) continue;
      for (const Cell cell : look.cells) doubts[cell] = line.contains(cell) ? Doubt::of_all : doubts[cell];
    }
  }
}

std::optional<Found> read_board(const Image& image, const Grid& grid, std::vector<Look> looks,
                                const Wiped* wiped = nullptr) {
  if (looks.empty()) return std::nullopt;
  judge_marks(looks, grid.size);
  const Surround surround = surround_of(image, grid);
  const std::vector<Side> cut = cut_sides(surround, grid.size);
  Plane<Doubt> hidden = wiped ? doubts_under_strokes(looks, wiped->hidden) : Plane<Doubt>(grid.size);
  doubt_overlapped_marks(looks, surround, hidden);
  auto meaning = std::ranges::all_of(looks, &Look::is_blank) ? meaning_of_blanks(looks, grid, cut)
                                                             : find_meaning(looks, std::move(hidden), cut);
  if (!meaning) return std::nullopt;
  Found board{grid, std::move(looks), *std::move(meaning), wiped != nullptr, surround.closed};
  appraise(board, image);
  return board;
}

/// Whether the second covers the middle of the first with cells of another size.
bool is_other_view_of(const Grid& grid, const Grid& other) {
  const Rect pixels = grid.pixels_of(Rect::of(grid.size.centre()));
  return std::abs(other.spacings[across].pitch / grid.spacings[across].pitch - 1) > 0.15F &&
         !other.pixels_of(other.size.bounds()).clipped(pixels).empty();
}

/// Without the outer rows and columns that are mostly doubted: a frame or a bar that passed for cells.
Grid without_doubted_lines(const Found& board) {
  Plane<float> trust(board.grid.size);
  for_each_cell(trust.size.bounds(),
                [&](Cell cell) { trust[cell] = board.meaning.doubts[cell] == Doubt::none ? 1 : -0.55F; });
  const Rect kept = greatest_heap(trust).rect;
  return std::min(kept.width(), kept.height()) < Grid::least_side ? board.grid : board.grid.part(kept);
}

/// Keeps the best reading of the grids that it is shown.
class Contest {
 public:
  explicit Contest(const Image& image) : image_(image) {}

  void enter(const Grid& grid) {
    if (best_ && best_->worth > 15 + 8 * best_->unclear && is_other_view_of(best_->grid, grid)) return;
    if (holds_icons(image_, grid)) return;
    std::optional<Found> board = read_through_strokes(grid);
    if (!board) return;
    const Grid narrower = without_doubted_lines(*board);
    const Grid wider = board->convincing ? grid : with_lines_followed(image_, grid);
    keep_if_better(std::move(board));
    for (const Grid& other : {narrower, wider}) {
      if (other.size != grid.size) keep_if_better(read_through_strokes(other));
    }
  }

  std::optional<Found>& best() { return best_; }

 private:
  void keep_if_better(std::optional<Found> board) {
    if (is_better(board, best_)) best_ = std::move(board);
  }

  std::optional<Found> read_through_strokes(const Grid& grid) const {
    std::vector<Look> looks = sort_into_looks(image_, grid);
    // Strokes leave some numbers untouched, and those are alike.
    const auto is_repeated_number = [](const Look& look) {
      return look.is_clear_number() && look.cells.size() > 1;
    };
    const bool worth_wiping = looks.empty() || std::ranges::any_of(looks, is_repeated_number);
    std::optional<Found> board = read_board(image_, grid, std::move(looks));
    const auto wiped =
        (board ? board->unclear >= 2 : worth_wiping) ? wipe_strokes(image_, grid) : std::nullopt;
    if (!wiped) return board;
    const Image image = wiped->bitmap.image();
    std::optional<Found> clean = read_board(image, grid, sort_into_looks(image, grid), &*wiped);
    // What is painted over is less sure than what is seen.
    if (clean) clean->worth -= 1;
    if (is_better(clean, board)) return clean;
    if (!board) return std::nullopt;
    // Left in place, a stroke may pass for a number.
    for (const Look& look : board->looks) {
      for (const Cell cell : look.cells) {
        const bool suspect =
            !look.is_blank() && look.cells.size() <= 2 && wiped->hidden[cell] > barely_hidden;
        if (suspect) board->meaning.doubts[cell] = Doubt::of_all;
      }
    }
    return board;
  }

  const Image& image_;
  std::optional<Found> best_;
};

}  // namespace

bool is_better(const std::optional<Found>& board, const std::optional<Found>& than) {
  if (!board || !than) return board.has_value();
  // A part of a board may by luck be clearer than all of it.
  const auto trusted = [](const Found& found) {
    return std::ranges::count(found.meaning.doubts.values, Doubt::none);
  };
  const float for_lost_cells = std::min(0.25F * (trusted(*than) - trusted(*board)), 0.3F * than->worth);
  return board->worth > than->worth + 0.5F + std::max(0.F, for_lost_cells);
}

Result<std::optional<Found>> find_board(const Image& image) {
  Contest contest(image);
  bool too_large = false;
  offer_grids(image, [&](const Grid& grid) {
    if (std::max(grid.size.width, grid.size.height) > Grid::max_side) {
      // Squared paper and fine patterns go on as far, but without numbers or raised tiles.
      const std::vector<Look> looks = contest.best() ? std::vector<Look>() : sort_into_looks(image, grid);
      too_large = std::ranges::any_of(looks, &Look::is_clear_number) ||
                  (!looks.empty() && looks[0].patch.rim.relief() > 60);
      return too_large;
    }
    contest.enter(grid);
    return contest.best() && contest.best()->convincing;
  });
  if (!too_large) return std::move(contest.best());
  return refuse("board-in-picture-too-large",
                "The board in the picture has more than " + std::to_string(Grid::max_side) +
                    " cells a side. Crop the picture to a part of it.",
                {{"max", Grid::max_side}});
}

}  // namespace sapper::picture
