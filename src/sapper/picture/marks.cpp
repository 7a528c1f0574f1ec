#include "sapper/picture/marks.hpp"

#include <algorithm>
#include <utility>

namespace sapper::picture {
namespace {

/// Over the cells that clearly show a number.
template <class Measure>
float median_of_numbers(const std::vector<Look>& looks, float otherwise, Measure&& measure) {
  std::vector<float> values;
  for (const Look& look : looks) {
    if (look.is_clear_number()) values.insert(values.end(), look.cells.size(), measure(look.patch));
  }
  std::ranges::sort(values);
  return values.empty() ? otherwise : values[values.size() / 2];
}

float cells_like(const std::vector<Look>& looks, int symbol) {
  float cells = 0;
  for (const Look& look : looks) cells += look.chances[symbol] * look.cells.size();
  return cells;
}

void move_chance(Look& look, int from, int to) {
  const float moved = 0.97F * look.chances[from];
  look.chances[from] -= moved;
  look.chances[to] += moved;
}

/// A number has one shape and one colour. Some games dim it, or mark it in red, but then its shape stays.
bool is_impostor(const Look& look, const std::vector<Look>& looks) {
  const auto commonest = std::ranges::find_if(looks, [&](const Look& other) {
    return other.is_clear_number() && other.likeliest_symbol() == look.likeliest_symbol();
  });
  return commonest != looks.end() && commonest->cells.size() > 2 * look.cells.size() &&
         (look.likeliest_symbol() == 1 ||
          difference(commonest->patch.rim.ground, look.patch.rim.ground) < 30) &&
         difference(commonest->patch.ink, look.patch.ink) > 45 &&
         difference(*commonest->patch.glyph, *look.patch.glyph) > 0.55F;
}

bool may_be_gloss(const Look& look) {
  const Patch& patch = look.patch;
  return !look.is_blank() && look.cells.size() <= 3 && look.chances[flag_symbol] < 0.9F &&
         patch.contrast < 80 && patch.ink.luma() > patch.rim.ground.luma();
}

/// Some solvers draw a mine on every covered cell, as faint as it is unlikely.
bool mines_are_odds(const std::vector<Look>& looks, Size size) {
  if (cells_like(looks, mine_symbol) > std::max(20.F, 0.45F * size.area())) return true;
  return std::ranges::any_of(looks, [&](const Look& faint) {
    return faint.chances[mine_symbol] > 0.8F && std::ranges::any_of(looks, [&](const Look& solid) {
             return solid.chances[mine_symbol] > 0.8F && solid.patch.contrast > 1.8F * faint.patch.contrast &&
                    difference(solid.patch.rim.ground, faint.patch.rim.ground) < 6 &&
                    difference(*solid.patch.glyph, *faint.patch.glyph) < 0.3F;
           });
  });
}

}  // namespace

void judge_marks(std::vector<Look>& looks, Size size) {
  const float flat = median_of_numbers(looks, 0, [](const Patch& patch) { return patch.rim.relief(); });
  for (Look& look : looks) look.raised = look.patch.rim.relief() > std::max(flat, 0.F) + 60;
  const float height = median_of_numbers(looks, 0.55F, [](const Patch& patch) { return patch.height; });
  const float x = median_of_numbers(looks, 0.5F, [](const Patch& patch) { return patch.centre[across]; });
  const float y = median_of_numbers(looks, 0.5F, [](const Patch& patch) { return patch.centre[down]; });
  std::vector<Rim> numbers;
  for (const Look& look : looks) {
    if (look.is_clear_number() && look.patch.height > 0.9F * height) numbers.push_back(look.patch.rim);
  }
  const bool odds = mines_are_odds(looks, size);
  for (Look& look : looks) {
    if (look.is_blank()) continue;
    const Patch& patch = look.patch;
    const bool small = patch.height < 0.62F * height;
    const bool astray =
        std::max(std::abs(patch.centre[across] - x), std::abs(patch.centre[down] - y)) > 0.18F;
    const bool on_open_cells = look.cells.size() > 3 && std::ranges::any_of(numbers, [&](const Rim& rim) {
                                 return difference(rim, patch.rim) < 12;
                               });
    const bool odd_size = !on_open_cells && (patch.height < 0.72F * height || patch.height > 1.4F * height);
    const bool impostor = is_impostor(look, looks);
    for (int digit = 0; digit <= 9 && (astray || odd_size || impostor); ++digit)
      move_chance(look, digit, patch.height < 0.72F * height ? note_symbol : other_symbol);
    if (small || odds || astray) move_chance(look, mine_symbol, small || odds ? note_symbol : other_symbol);
    if (patch.height < 0.72F * height && !astray) move_chance(look, other_symbol, note_symbol);
    // A faint streak, as a screen has in a photograph.
    if (patch.contrast < 40 && !patch.whole && look.chances[other_symbol] > 0.5F)
      look = {{patch.rim}, look.cells, {}, look.raised};
    if (may_be_gloss(look)) move_chance(look, flag_symbol, other_symbol);
  }
  // Mines that are going off have no shape to learn. But many strange marks are not a pointer.
  const auto strange = [&] { return cells_like(looks, other_symbol) + cells_like(looks, note_symbol); };
  if (const float mines = cells_like(looks, mine_symbol); mines < 8 || strange() < 8 || strange() > 2 * mines)
    return;
  for (Look& look : looks) {
    for (const int symbol : {other_symbol, slash_symbol, note_symbol}) move_chance(look, symbol, mine_symbol);
  }
}

bool numbers_drift(const std::vector<Look>& looks) {
  return std::ranges::any_of(looks, [&](const Look& a) {
    return a.is_clear_number() && std::ranges::any_of(looks, [&](const Look& b) {
             return b.is_clear_number() && a.likeliest_symbol() == b.likeliest_symbol() &&
                    std::max(a.patch.centre[across] - b.patch.centre[across],
                             a.patch.centre[down] - b.patch.centre[down]) > 0.13F;
           });
  });
}

bool shows_mines(const std::vector<Look>& looks) {
  return std::ranges::any_of(looks, [](const Look& look) { return look.chances[mine_symbol] > 0.9F; }) ||
         cells_like(looks, mine_symbol) > 3;
}

}  // namespace sapper::picture
