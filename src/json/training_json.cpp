#include "json/training_json.hpp"

#include "json/board_json.hpp"
#include "json/hint_json.hpp"
#include "sapper/training/givens.hpp"
#include "sapper/training/rating.hpp"

namespace sapper {

Json puzzle_json(const training::Puzzle& puzzle) {
  const Position bare = training::without_flags(puzzle.position);
  const Hint hint = find_hint(bare);
  Json json = bare;
  json["flags"] = training::cells_showing(puzzle.position, Tile::flag);
  json["safe"] = puzzle.answers;
  json["difficulty"] = puzzle.difficulty;
  json["rating"] = training::rating_of(puzzle);
  json["grade"] = training::grade_of(puzzle.proof);
  json["pattern"] = puzzle.topic;
  json["steps"] = hint.steps;
  json["proof_size"] = training::size_of(hint.steps);
  return json;
}

Json daily_json(training::Date date, const training::DailyBoard& daily) {
  Json json = dealt_json(daily.deal, daily.board.layout);
  json["date"] = training::to_string(date);
  json["grade"] = daily.board.grade;
  json["method"] = daily.board.method;
  return json;
}

}  // namespace sapper
