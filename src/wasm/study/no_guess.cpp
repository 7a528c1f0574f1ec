#include "sapper/generator/no_guess.hpp"

#include "json/board_json.hpp"
#include "wasm/bridge.hpp"

namespace sapper::wasm {

/// `{width, height, mines, first, seed}`, and optionally `grade` and `max_number`. The answer's bytes are the
/// layout's rows, a line each. The page cancels by ending the worker.
SAPPER_CALL(no_guess) {
  const Deal request{read_board(fields), Start::opening, fields.cell("first"), fields.seed("seed"),
                     fields.integer_in("max_number", 0, Deal::no_cap, Deal::no_cap)};
  const auto grade = fields.has("grade") ? std::optional(fields.name<Grade>("grade")) : std::nullopt;
  if (!fields.status()) return fields.result(Json());

  const auto board = deal_no_guess(request, grade, [](double share) {
    report_progress(share);
    return true;
  });
  if (!board) return std::unexpected(board.error());
  std::string rows;
  for (const std::string& row : board->layout.rows()) rows.append(rows.empty() ? "" : "\n").append(row);
  bytes_out(std::move(rows));
  return Json{{"method", board->method}, {"grade", board->grade}};
}

}  // namespace sapper::wasm
