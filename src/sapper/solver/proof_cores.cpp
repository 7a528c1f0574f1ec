#include "sapper/solver/proof_cores.hpp"

#include <set>
#include <utility>

#include "sapper/board/random.hpp"

namespace sapper::proofs {
namespace {

constexpr std::size_t max_chain_cores = 8;
constexpr int count_core_tries = 4;

/// The first `most` numbers met in spreading from a cell through the cells that numbers share.
Cells clues_near(const Sketch& sketch, Cell seed, std::size_t most) {
  Cells clues = sketch.clues_around(seed);
  std::set<Cell> seen(clues.begin(), clues.end());
  for (std::size_t i = 0; i < clues.size() && clues.size() < most; ++i) {
    for (const Cell partner : sketch.partners(clues[i])) {
      if (seen.insert(partner).second) clues.push_back(partner);
    }
  }
  if (clues.size() > most) clues.resize(most);
  return clues;
}

void add_core(std::vector<Cells>& cores, const Sketch& sketch, Oracle& oracle, Cells clues, Grade grade) {
  const auto proves = [&](const Cells& fewer) { return oracle.proves(sketch, fewer, grade); };
  Cells core = tidied(oracle.shrink(std::move(clues), proves));
  if (std::ranges::find(cores, core) == cores.end()) cores.push_back(std::move(core));
}

}  // namespace

std::vector<Cells> chain_cores(const Sketch& sketch, Oracle& oracle, Cells seeds) {
  std::vector<Cells> cores;
  for (std::size_t width = 8; !seeds.empty() && cores.empty(); width *= 2) {
    Cells wider;
    for (const Cell seed : seeds) {
      if (oracle.spent() || cores.size() == max_chain_cores) return cores;
      Cells clues = clues_near(sketch, seed, width);
      const Oracle::Verdict verdict = oracle.ask(sketch, clues, Grade::chain);
      if (!verdict.safe.empty()) {
        add_core(cores, sketch, oracle, std::move(clues), Grade::chain);
      } else if (verdict.complete && clues.size() == width) {
        wider.push_back(seed);
      }
    }
    seeds = std::move(wider);
  }
  return cores;
}

std::vector<Cells> count_cores(const Sketch& sketch, Oracle& oracle) {
  Cells clues = sketch.live_clues();
  if (!oracle.proves(sketch, clues, Grade::count)) return {};
  // A number that needs many mines says most about the count, so the first try keeps those longest.
  std::ranges::stable_sort(clues, std::greater{}, [&](Cell clue) { return sketch.need(clue); });
  std::vector<Cells> cores;
  Random random(0);
  for (int i = 0; i < count_core_tries && (cores.empty() || !oracle.spent()); ++i) {
    add_core(cores, sketch, oracle, clues, Grade::count);
    for (int left = static_cast<int>(clues.size()); left > 1; --left) {
      std::swap(clues[left - 1], clues[random.below(left)]);
    }
  }
  return cores;
}

}  // namespace sapper::proofs
