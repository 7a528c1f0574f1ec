#pragma once

#include "api/call.hpp"
#include "json/replay_file.hpp"
#include "sapper/board/bbbv.hpp"
#include "sapper/generator/dealer.hpp"

namespace sapper::api {

struct GenerateRequest {
  GameSpec spec;
  Seed seed;
  Cell first;
};
SAPPER_SHAPE(GenerateRequest, spec, seed, first)

struct Generated {
  /// Of `*` and `.`, joined by line feeds. `set_layout` takes this and `origin`.
  Bytes rows;
  Origin origin;
  int bbbv = 0;
  /// Both are set for a no-guess board.
  std::optional<Method> method;
  std::optional<Grade> grade;
  /// Set if stalls were asked for: how many it has.
  std::optional<int> stalls;
};
SAPPER_SHAPE(Generated, rows, origin, bbbv, method, grade, stalls)

inline Result<Generated> generate_call(const GenerateRequest& request, const Progress& progress) {
  const auto board = deal(request.spec, request.seed.value, request.first, progress);
  if (!board) return std::unexpected(board.error());
  std::string rows;
  for (const std::string& row : board->layout.rows()) rows.append(rows.empty() ? "" : "\n").append(row);
  return Generated{{std::move(rows)},   normalized(request.spec).origin(request.seed.value, request.first),
                   bbbv(board->layout), board->method,
                   board->grade,        board->stalls};
}

inline Result<void> try_dealing_call(const GameSpec& spec, const Progress& progress) {
  return try_dealing(spec, progress);
}

}  // namespace sapper::api
