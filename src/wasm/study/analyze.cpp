#include "sapper/solver/odds.hpp"
#include "wasm/position_bytes.hpp"

namespace sapper::wasm {

SAPPER_CALL(analyze) {
  // Enough for the hardest positions known, and little enough for a phone.
  constexpr Budget page_budget{.steps = 400'000'000, .bytes = std::size_t{256} << 20};
  const Position position = receive_position(fields);
  const std::int64_t steps = fields.integer("steps", page_budget.steps);
  if (steps < 0) fields.expected("steps", "0 or more");
  if (!fields.status()) return fields.result(Json());

  const Odds odds = analyze(position, {steps, page_budget.bytes});
  const auto& chances = odds.probabilities;
  bytes_out({reinterpret_cast<const char*>(chances.data()), chances.size() * sizeof(double)});
  return Json{
      {"status", odds.status}, {"safe", odds.safe}, {"mined", odds.mined}, {"conflict", odds.conflict}};
}

}  // namespace sapper::wasm
