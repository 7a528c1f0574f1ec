// The whole board at a glance, for the minimap and the farthest zoom. web/src/board/overview.ts is the other
// side.

#include "sapper/game/overview.hpp"

#include <cstring>

#include "wasm/bridge.hpp"
#include "wasm/play/session.hpp"

namespace sapper::wasm {
namespace {

const Game& overviewed_game() { return session().playback().game(); }

/// Made at the first use, since only large boards need one. An instance keeps to one size of board.
Overview& overview() {
  static Overview made(overviewed_game().board().size);
  return made;
}

}  // namespace

SAPPER_EXPORT(overview_invalidate) void overview_invalidate(int left, int top, int right, int bottom) {
  overview().invalidate({left, top, right, bottom});
}

/// Null if there was nothing to recount.
SAPPER_EXPORT(overview_refresh_patch) const Rect* overview_refresh_patch() {
  static Rect changed;
  if (overview().up_to_date()) return nullptr;
  changed = overview().refresh_patch(overviewed_game().tiles());
  return &changed;
}

SAPPER_EXPORT(overview_width) int overview_width(int level) { return overview().size(level).width; }

SAPPER_EXPORT(overview_height) int overview_height(int level) { return overview().size(level).height; }

SAPPER_EXPORT(overview_blocks) const Overview::Shares* overview_blocks(int level) {
  return overview().blocks(level).data();
}

SAPPER_EXPORT(share_cleared) double overview_share_cleared() { return share_cleared(overviewed_game()); }

/// The bytes are the rectangles to skip, as four 32-bit integers each.
SAPPER_CALL(nearest_unfinished) {
  const Size size = overviewed_game().board().size;
  const Cell from{fields.integer_in("col", 0, size.width - 1), fields.integer_in("row", 0, size.height - 1)};
  if (!fields.status()) return fields.result(Json());
  std::vector<Rect> skipped(bytes_in().size() / sizeof(Rect));
  std::memcpy(skipped.data(), bytes_in().data(), skipped.size() * sizeof(Rect));
  const auto cell = nearest_unfinished(overviewed_game(), from, skipped);
  return cell ? Json(*cell) : Json();
}

}  // namespace sapper::wasm
