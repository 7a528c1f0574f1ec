#pragma once

#include <optional>

#include "json/shape.hpp"
#include "sapper/solver/hint.hpp"
#include "sapper/training/topic.hpp"

// docs/hints.md describes these shapes.

namespace sapper {

SAPPER_SHAPE(ProofClue, cell, number, need)

void shape_of(auto& field, Of<ProofLine> auto& line) {
  field("reason", line.reason);
  field("depth", line.depth);
  field("clues", line.clues);
  field("cells", line.cells);
  field("safe", line.safe);
  field("mined", line.mined);
  field("mines", line.mines);
  field("left", line.left);
  field("text", [&] { return to_string(line); });
}

void shape_of(auto& field, Of<ProofStep> auto& step) {
  field("grade", step.grade);
  field("pattern", step.pattern);
  field("clues", step.clues);
  field("given", step.given);
  field("safe", step.safe);
  field("mined", step.mined);
  field("lines", step.lines);
  field("text", [&] { return to_string(step); });
}

void shape_of(auto& field, Of<Hint> auto& hint) {
  field("status", hint.status);
  field("grade", only_if(hint.status == HintStatus::safe, hint.grade));
  field("topic", only_if(hint.status == HintStatus::safe, training::topic_of(hint.steps)));
  field("steps", hint.steps);
  field("flags_used", hint.flags_used);
  field("wrong_flags", hint.wrong_flags);
  field("conflict", only_if(hint.status == HintStatus::impossible, hint.conflict));
}

struct HintGuess {
  Cell cell;
  /// Of a mine.
  double probability = 0;
};
SAPPER_SHAPE(HintGuess, cell, probability)

struct Advice {
  Hint hint;
  std::optional<HintGuess> guess;
};

void shape_of(auto& field, Of<Advice> auto& advice) {
  field.merge(advice.hint);
  field("guess", advice.guess);
}

/// The strategy's guess, if the hint proves no cell safe and there are odds to go by.
std::optional<HintGuess> guess_for(const Position& position, const Hint& hint);

/// The hint with its guess, if it has one.
Json hint_json(const Position& position, const Hint& hint);

}  // namespace sapper
