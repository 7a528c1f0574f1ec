#pragma once

#include "api/call.hpp"
#include "api/study/analyze.hpp"
#include "json/evaluation_json.hpp"

namespace sapper::api {

struct EvaluateRequest {
  PlacedPosition placed;
  EvaluationOptions options;
};

void shape_of(auto& field, Of<EvaluateRequest> auto& request) {
  field.merge(request.placed);
  field.or_default("depth", request.options.depth);
  field.limit("depth", request.options.depth, 0, EvaluationOptions::max_depth);
  field.or_default("cells", request.options.cells);
  field.or_default("all", request.options.all);
  field.or_default("start", request.options.start);
}

inline Evaluation evaluate_call(const EvaluateRequest& request, const Progress& progress) {
  const auto& [position, corner] = request.placed;
  EvaluationOptions options = request.options;
  std::erase_if(options.cells, [&](Cell cell) {
    return shifted(request.placed.within(cell), request.placed.corner) != cell;
  });
  for (Cell& cell : options.cells) cell = request.placed.within(cell);
  options.progress = progress;
  Evaluation evaluation = evaluate(position, options);
  for (WeighedMove& move : evaluation.moves) move.cell = shifted(move.cell, corner);
  return evaluation;
}

struct ExplainOddsRequest {
  PlacedPosition placed;
  Cell cell;
};

void shape_of(auto& field, Of<ExplainOddsRequest> auto& request) {
  field.merge(request.placed);
  field("cell", request.cell);
}

inline OddsAccount explain_odds_call(const ExplainOddsRequest& request) {
  const auto& [position, corner] = request.placed;
  const Cell cell = request.placed.within(request.cell);
  if (shifted(cell, corner) != request.cell) return {};
  OddsAccount account = explain_odds(position, cell);
  shift_cells(account.cells, corner);
  for (PartLayout& layout : account.layouts) shift_cells(layout.mines, corner);
  return account;
}

}  // namespace sapper::api
