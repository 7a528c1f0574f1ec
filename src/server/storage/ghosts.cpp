#include "server/storage/ghosts.hpp"

#include <algorithm>
#include <cstdlib>

namespace sapper::server {

std::vector<RankedGhost> ghosts_near(Database& database, Level level, RankedMode mode, std::int64_t pace_ms,
                                     std::int64_t racer, int limit) {
  std::vector<RankedGhost> ghosts;
  RankedGhost row;
  // The pace and the condition are spelt as in the index `results_by_pace`. SQLite would compare the pace
  // with a bare parameter as text, and with a bare cast it would walk the whole index.
  const auto add = [&](std::int64_t least, std::int64_t most, const std::string& direction) {
    database.each(
        "SELECT game, name, bbbv, time_ms / bbbv FROM results JOIN players ON players.id = player"
        " WHERE status = 'ranked' AND bbbv > 0 AND level = :level AND mode = :mode"
        " AND banned = 0 AND player <> :racer"
        " AND time_ms / bbbv BETWEEN CAST(:least AS BIGINT) + 0 AND CAST(:most AS BIGINT) + 0"
        " ORDER BY time_ms / bbbv " +
            direction + " LIMIT :count",
        {level, mode, racer, least, most, limit}, {&row.game, &row.name, &row.bbbv, &row.pace_ms},
        [&] { ghosts.push_back(row); });
  };
  add(pace_ms - pace_ms / 4, pace_ms, "DESC");
  add(pace_ms + 1, pace_ms + pace_ms / 4, "ASC");
  std::ranges::stable_sort(ghosts, {},
                           [&](const RankedGhost& ghost) { return std::abs(ghost.pace_ms - pace_ms); });
  if (std::ssize(ghosts) > limit) ghosts.resize(limit);
  return ghosts;
}

}  // namespace sapper::server
