#include "json/hint_json.hpp"

#include "sapper/strategy/move.hpp"

namespace sapper {

void to_json(Json& json, const ProofLine& line) {
  Json clues = Json::array();
  for (const ProofClue& clue : line.clues) {
    clues.push_back({{"cell", clue.cell}, {"number", clue.number}, {"need", clue.need}});
  }
  json = {{"reason", line.reason}, {"depth", line.depth}, {"clues", clues},
          {"cells", line.cells},   {"safe", line.safe},   {"mined", line.mined},
          {"mines", line.mines},   {"left", line.left},   {"text", to_string(line)}};
}

void to_json(Json& json, const ProofStep& step) {
  json = {{"grade", step.grade}, {"clues", step.clues}, {"given", step.given},    {"safe", step.safe},
          {"mined", step.mined}, {"lines", step.lines}, {"text", to_string(step)}};
  if (step.pattern) json["pattern"] = *step.pattern;
}

void to_json(Json& json, const Hint& hint) {
  json = {{"status", hint.status},
          {"steps", hint.steps},
          {"flags_used", hint.flags_used},
          {"wrong_flags", hint.wrong_flags}};
  if (hint.status == HintStatus::safe) json["grade"] = hint.grade;
  if (hint.status == HintStatus::impossible) json["conflict"] = hint.conflict;
}

std::optional<HintGuess> guess_for(const Position& position, const Hint& hint) {
  if (hint.status != HintStatus::guess) return std::nullopt;
  const Move move = choose_move(position);
  if (move.open.empty() || !move.risk) return std::nullopt;
  return HintGuess{move.open.front(), *move.risk};
}

Json hint_json(const Position& position, const Hint& hint) {
  Json json = hint;
  if (const auto guess = guess_for(position, hint)) {
    json["guess"] = {{"cell", guess->cell}, {"probability", guess->probability}};
  }
  return json;
}

}  // namespace sapper
