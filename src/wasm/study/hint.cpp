#include "json/hint_json.hpp"
#include "wasm/position_bytes.hpp"

namespace sapper::wasm {

/// A position, and optionally `near`: the cell that the player is looking at.
SAPPER_CALL(hint) {
  // A player is waiting, and would rather hear "not known" than wait on.
  constexpr Budget patience{.steps = 200'000'000, .bytes = std::size_t{256} << 20};
  HintOptions options{.budget = patience};
  if (fields.has("near")) options.near = fields.cell("near");
  const auto position = fields.result(receive_position(fields));
  if (!position) return std::unexpected(position.error());
  return hint_json(*position, find_hint(*position, options));
}

}  // namespace sapper::wasm
