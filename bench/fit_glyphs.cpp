// Fits the network that tells glyphs apart, to cells that it draws itself, and prints its weights:
//
//   fit_glyphs > src/sapper/picture/glyph_weights.inc

#include <cstdio>
#include <memory>

#include "sapper/picture/patch.hpp"
#include "support/drawn_glyphs.hpp"

namespace sapper::test {
namespace {

using namespace picture;

struct Example {
  Glyph glyph;
  int symbol = 0;
};

std::optional<Glyph> draw_and_read(int symbol, Random& random) {
  GlyphMaker maker(random);
  const Drawing drawing = symbol <= 9 && one_in(random, 7) ? maker.digital(symbol) : maker.make(symbol);
  const int side = (drawing.width > 1.3F ? 18 : 12) + random.below(one_in(random, 2) ? 8 : 20);
  const Colour ground = any_colour(random);
  const Colour ink = colour_apart(random, ground, 55);
  const Colour accent = one_in(random, 3)                            ? ink
                        : symbol == mine_symbol && one_in(random, 2) ? ground
                                                                     : colour_apart(random, ground, 45);
  const float height = std::max(symbol <= 9 || symbol == note_symbol ? 5.8F : 7.F,
                                side * between(random, 0.28F, 0.8F) / std::max(1.F, drawing.width));
  const Point centre{side * between(random, 0.46F, 0.54F), side * between(random, 0.46F, 0.54F)};
  Canvas canvas({side, side}, ground);
  if (one_in(random, 4)) canvas.shade(any_colour(random), 0.15F);
  if (one_in(random, 8)) {
    const Colour shadow = ground * between(random, 0.5F, 1.3F);
    canvas.draw(drawing, {centre.x + side / 24.F, centre.y + side / 24.F}, height, shadow, shadow);
  }
  canvas.draw(drawing, centre, height, ink, accent, height < 8 || !one_in(random, 4));
  // What is left of a stroke that was drawn across the cell.
  if (one_in(random, 12) && height > 9) {
    Drawing stroke{{{{{0, between(random, 0, 1)}, {1, between(random, 0, 1)}}}}, 1, 0.04F};
    for (Point& point : stroke.paths[0].points) point = centre.x > centre.y ? point : Point{point.y, point.x};
    canvas.draw(stroke, centre, side, ground * 0.7F + ink * 0.3F, ground);
  }
  if (one_in(random, 2))
    canvas = canvas.worn(between(random, height < 9 ? 1 : 0.75F, 1.4F), between(random, 0, 12), random);
  // As a photograph is.
  if (height > 7.5F && one_in(random, 8)) canvas = canvas.blurred();
  const std::vector<std::uint8_t> bytes = canvas.rgba();
  const auto width = static_cast<float>(canvas.size().width);
  return read_patch({canvas.size(), bytes}, {0, 0, width, width},
                    between(random, 0.08F, height < 0.4F * side ? 0.25F : 0.16F))
      .glyph;
}

std::vector<Example> draw_examples(int count, Random& random) {
  std::vector<Example> examples;
  while (std::ssize(examples) < count) {
    // Flags and the rest have the most shapes.
    const int drawn = random.below(symbol_count + 3);
    const int symbol = drawn == symbol_count ? flag_symbol : std::min<int>(drawn, other_symbol);
    if (const auto glyph = draw_and_read(symbol, random)) examples.push_back({*glyph, symbol});
  }
  return examples;
}

/// One step down the gradient. Noise, and a little doubt in the answer, keep the network modest.
void learn(GlyphNetwork& network, Example example, float rate, Random& random) {
  constexpr float doubt = 0.01F;
  for (float& feature : example.glyph.features)
    feature *= 0.7F + 0.6F * static_cast<float>(random.bits() >> 56) / 255;
  const GlyphNetwork::Hidden hidden = network.hidden_for(example.glyph);
  Chances errors = network.chances_for(hidden);
  errors[example.symbol] -= 1 - doubt;
  for (float& error : errors) error = rate * (error - doubt / static_cast<float>(symbol_count));
  GlyphNetwork::Hidden blame{};
  for (int unit = 0; unit <= GlyphNetwork::hidden; ++unit) {
    const bool bias = unit == GlyphNetwork::hidden;
    for (int symbol = 0; symbol < symbol_count && (bias || hidden[unit] > 0); ++symbol) {
      if (!bias) blame[unit] += errors[symbol] * network.second[unit][symbol];
      network.second[unit][symbol] -= errors[symbol] * (bias ? 1 : hidden[unit]);
    }
  }
  for (int i = 0; i <= Glyph::feature_count; ++i) {
    const float feature = i < Glyph::feature_count ? example.glyph.features[i] : 1;
    for (int unit = 0; unit < GlyphNetwork::hidden; ++unit) network.first[i][unit] -= feature * blame[unit];
  }
}

void print_rows(const auto& rows) {
  for (const auto& row : rows) {
    for (const float weight : row) std::printf("%ld,", std::lround(100 * weight));
    std::puts("");
  }
}

void fit() {
  constexpr int steps = 3'000'000;
  Random random(1);
  const std::vector<Example> examples = draw_examples(240'000, random);
  const auto network = std::make_unique<GlyphNetwork>();
  for (auto& row : network->first) std::ranges::generate(row, [&] { return between(random, -0.1F, 0.1F); });
  for (auto& row : network->second) std::ranges::generate(row, [&] { return between(random, -0.1F, 0.1F); });
  for (int step = 0; step < steps; ++step) {
    learn(*network, examples[random.below(static_cast<int>(examples.size()))],
          0.012F * (steps - step) / steps, random);
  }
  const std::vector<Example> fresh = draw_examples(3000, random);
  const auto right = std::ranges::count_if(fresh, [&](const Example& example) {
    const Chances chances = network->chances_for(network->hidden_for(example.glyph));
    return std::ranges::max_element(chances) - chances.begin() == example.symbol;
  });
  std::fprintf(stderr, "%td of %zu fresh glyphs are told right.\n", right, fresh.size());
  std::puts("// Written by: fit_glyphs");
  print_rows(network->first);
  print_rows(network->second);
}

}  // namespace
}  // namespace sapper::test

int main() { sapper::test::fit(); }
