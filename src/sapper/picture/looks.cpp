#include "sapper/picture/looks.hpp"

#include <algorithm>
#include <optional>

namespace sapper::picture {
namespace {

constexpr std::size_t most_looks = 250;

/// Below 1 the two are equal. The limits are tight: a look that is split in two costs only time.
float unlikeness(const Patch& a, const Patch& b) {
  if (a.glyph.has_value() != b.glyph.has_value()) return 1;
  if (!a.glyph) return difference(a.rim, b.rim) / 7;
  const float by_colour = std::max(difference(a.rim, b.rim) / 20, difference(a.ink, b.ink) / 24);
  return by_colour >= 1 ? by_colour : std::max(by_colour, difference(*a.glyph, *b.glyph) / 0.33F);
}

struct Recognised {
  Patch patch;
  Chances chances{};

  float confidence() const { return *std::max_element(chances.begin() + 1, chances.begin() + slash_symbol); }
};

/// Skins differ in how much of a cell a glyph takes. Where it is unclear, other windows are tried.
Recognised read_cell(const Image& image, Area cell, float inset) {
  const auto read = [&](float margin, Ground ground) {
    const Patch patch = read_patch(image, cell, margin, ground);
    return Recognised{patch, patch.glyph ? recognise(*patch.glyph) : Chances{}};
  };
  Recognised best = read(inset, Ground::commonest);
  // Faint and shapeless, it is only texture.
  const bool is_digit = *std::max_element(best.chances.begin() + 1, best.chances.begin() + 9) > 0.85F &&
                        best.patch.height < 0.7F;
  if (best.patch.contrast < 30 ? !is_digit : best.patch.contrast < 42 && best.chances[other_symbol] > 0.5F)
    best.patch.glyph.reset();
  for (const auto& [margin, ground] :
       {std::pair(0.06F, Ground::commonest),
        {inset, Ground::second},
        {best.patch.height < 0.42F ? 0.25F : inset + 0.06F, Ground::commonest}}) {
    if (!best.patch.glyph || best.confidence() > 0.95F) break;
    const Recognised again = read(margin, ground);
    if (again.confidence() > std::max(0.85F, best.confidence() + 0.05F)) best = again;
  }
  return best;
}

}  // namespace

std::vector<Look> sort_into_looks(const Image& image, const Grid& grid) {
  constexpr float least_chance = 0.05F;
  std::vector<Look> looks;
  for (int index = 0; index < grid.size.area(); ++index) {
    const Cell cell = grid.size.cell(index);
    const auto [patch, chances] = read_cell(image, grid.area_of(Rect::of(cell)), grid.inset());
    Look* nearest = nullptr;
    float least = 1;
    for (Look& look : looks) {
      if (patch.glyph && chances[look.likeliest_symbol()] < least_chance) continue;
      if (const float apart = unlikeness(patch, look.patch); apart < least) {
        nearest = &look;
        least = apart;
      }
    }
    if (nearest == nullptr && looks.size() == most_looks) return {};
    Look& look = nearest == nullptr ? looks.emplace_back(Look{patch}) : *nearest;
    look.cells.push_back(cell);
    for (int symbol = 0; symbol < symbol_count; ++symbol) {
      look.chances[symbol] += (chances[symbol] - look.chances[symbol]) / look.cells.size();
    }
  }
  std::ranges::sort(looks, {},
                    [](const Look& look) { return std::pair(-std::ssize(look.cells), look.cells[0]); });
  return looks;
}

bool are_twins(const Look& a, const Look& b) {
  return a.patch.glyph && b.patch.glyph && difference(a.patch.ink, b.patch.ink) < 30 &&
         difference(*a.patch.glyph, *b.patch.glyph) < 0.45F;
}

}  // namespace sapper::picture
