// Lets wasm.bench.ts time the solver apart from the bridge.

#include "sapper/solver/odds.hpp"

#include "wasm/position_bytes.hpp"

namespace sapper::wasm {

SAPPER_CALL(repeat_odds) {
  const Position position = receive_position(fields);
  int exact = 0;
  for (std::int64_t left = fields.integer("times"); left > 0; --left) {
    exact += analyze(position).status == OddsStatus::exact ? 1 : 0;
  }
  return fields.result(Json(exact));
}

}  // namespace sapper::wasm
