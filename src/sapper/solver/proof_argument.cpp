#include "sapper/solver/proof_argument.hpp"

#include <functional>

#include "sapper/solver/proof_chain.hpp"
#include "sapper/solver/proof_moves.hpp"

namespace sapper::proofs {
namespace {

std::vector<ProofStep> take_steps(Sketch& sketch, const std::vector<Inference>& lemmas) {
  std::vector<ProofStep> steps;
  for (const Inference lemma : lemmas) {
    if (auto step = take_step(sketch, lemma)) steps.push_back(*std::move(step));
  }
  return steps;
}

/// Two clues that are both needed elsewhere may still make a pair that finds nothing of use.
void drop_idle_pairs(Sketch& sketch, Oracle& oracle, std::vector<Inference>& lemmas,
                     const std::function<bool()>& ending_holds) {
  for (std::ptrdiff_t i = std::ssize(lemmas) - 1; i >= 0 && !oracle.spent(); --i) {
    if (!lemmas[i].light) continue;
    std::vector<Inference> fewer = lemmas;
    fewer.erase(fewer.begin() + i);
    oracle.spend(std::ssize(lemmas));
    const Sketch::Draft draft(sketch);
    take_steps(sketch, fewer);
    if (ending_holds()) lemmas = std::move(fewer);
  }
}

Closure first_closure(Sketch& sketch, const Cells& clues, Grade grade) {
  const Sketch::Draft draft(sketch);
  return find_mines(sketch, clues, grade, Until::first_ending);
}

std::vector<ProofStep> argue_simply(Sketch& sketch, Oracle& oracle, Cells clues, Grade grade) {
  clues = oracle.shrink(std::move(clues), [&](const Cells& fewer) {
    return !first_closure(sketch, fewer, grade).endings.empty();
  });
  Closure closure = first_closure(sketch, clues, grade);
  const Inference ending = closure.endings.front();
  drop_idle_pairs(sketch, oracle, closure.lemmas, [&] {
    const auto step = take_step(sketch, ending);
    return step && !step->safe.empty();
  });
  closure.lemmas.push_back(ending);
  return take_steps(sketch, closure.lemmas);
}

std::vector<ProofStep> argue_at_length(Sketch& sketch, Oracle& oracle, Cells clues, Grade grade) {
  const auto proves = [&](const Cells& fewer) { return oracle.proves(sketch, fewer, grade); };
  clues = oracle.shrink(std::move(clues), proves);

  // What single numbers and pairs can find is said first, which leaves the least for the long step.
  std::vector<Inference> lemmas = first_closure(sketch, clues, Grade::pair).lemmas;
  {
    const Sketch::Draft draft(sketch);
    take_steps(sketch, lemmas);
    std::erase_if(clues, [&](Cell clue) { return sketch.room(clue) == 0; });
    clues = oracle.shrink(std::move(clues), proves);
  }
  drop_idle_pairs(sketch, oracle, lemmas, [&] { return proves(clues); });
  std::vector<ProofStep> steps = take_steps(sketch, lemmas);
  const Cells safe = oracle.ask(sketch, clues, grade).safe;
  if (safe.empty()) return {};
  steps.push_back(walk_through(sketch, clues, safe, grade));
  return steps;
}

}  // namespace

std::vector<ProofStep> argue(Sketch& sketch, Oracle& oracle, Cells clues, Grade grade) {
  const Sketch::Draft draft(sketch);
  return grade <= Grade::pair ? argue_simply(sketch, oracle, std::move(clues), grade)
                              : argue_at_length(sketch, oracle, std::move(clues), grade);
}

}  // namespace sapper::proofs
