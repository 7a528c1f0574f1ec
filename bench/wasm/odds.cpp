// Lets wasm.bench.ts time the solver apart from the bridge.

#include "sapper/solver/odds.hpp"

#include "api/position.hpp"
#include "wasm/bridge.hpp"

namespace sapper::wasm {
namespace {

struct RepeatRequest {
  Position position;
  int times = 0;
};
SAPPER_SHAPE(RepeatRequest, position, times)

int repeat_odds(const RepeatRequest& request) {
  int exact = 0;
  for (int i = 0; i < request.times; ++i)
    exact += analyze(request.position).status == OddsStatus::exact ? 1 : 0;
  return exact;
}

}  // namespace

void module_calls(api::Dispatch& call) { call("repeat_odds", repeat_odds); }

}  // namespace sapper::wasm
