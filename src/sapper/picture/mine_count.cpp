#include "sapper/picture/mine_count.hpp"

#include <algorithm>

#include "sapper/picture/meaning.hpp"
#include "sapper/solver/usual_mines.hpp"

namespace sapper::picture {
namespace {

bool on_one_line(Rect a, Rect b) {
  const auto [lower, higher] = std::minmax({a.height(), b.height()});
  return 4 * a.clipped(b).height() >= 3 * lower && 5 * lower >= 3 * higher;
}

}  // namespace

std::optional<int> count_among(std::span<const Figure> figures, const Plane<Tile>& board, Rect pixels) {
  const int flags = static_cast<int>(std::ranges::count(board.values, Tile::flag));
  const int area = board.size.area();
  const auto fits = [&](int mines) {
    return 14 * mines >= area && 3 * mines <= area &&
           can_be_met(position_of({board, Plane<Doubt>(board.size)}, mines));
  };
  const auto total_by = [&](const Figure& figure) -> std::optional<int> {
    if (figure.is_time) return std::nullopt;
    const int total = figure.out_of.value_or(figure.value + flags);
    const bool adds_up = !figure.out_of || figure.value == flags || figure.value + flags == total;
    return adds_up && fits(total) ? std::optional(total) : std::nullopt;
  };
  for (const Figure& figure : figures) {
    if (figure.out_of && total_by(figure)) return figure.out_of;
  }

  // A clock that counts seconds looks just like a counter. So a counter must have the clock beside it, or
  // be the display at the top left.
  const Rect near = pixels.grown(std::max(pixels.width(), pixels.height()) / 2);
  const auto usual = usual_mines(board.size);
  std::vector<int> paired;
  bool usual_seen = false;
  for (const Figure& figure : figures) {
    const auto total = total_by(figure);
    usual_seen |= total && total == usual;
    if (!total || figure.digits == 1 || near.joined(figure.box) != near) continue;
    const auto is_its_timer = [&](const Figure& other) {
      if (&other == &figure || !on_one_line(figure.box, other.box)) return false;
      if (other.is_time) return other.digits >= 3;
      if (figure.digits == 3) return other.digits >= 3 && figure.box.left < other.box.left;
      return other.digits == 3 && other.value < 100;
    };
    const auto is_beside = [&](const Figure& other) {
      return &other != &figure && on_one_line(figure.box, other.box);
    };
    const bool lone_display =
        figure.digits == 3 && figure.box.height() * board.size.height > 0.8F * pixels.height() &&
        figure.box.bottom <= pixels.top && 2 * figure.box.right < pixels.left + pixels.right &&
        std::ranges::none_of(figures, is_beside);
    if (lone_display || std::ranges::any_of(figures, is_its_timer)) paired.push_back(*total);
  }
  // A clock or a stray digit adds up to the usual count now and then, so a likely counter must not disagree.
  if (usual_seen) return paired.empty() || std::ranges::count(paired, usual) > 0 ? usual : std::nullopt;
  return paired.size() == 1 ? std::optional(paired[0]) : std::nullopt;
}

}  // namespace sapper::picture
