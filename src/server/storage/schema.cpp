#include "server/storage/schema.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <vector>

#include "server/crypto.hpp"
#include "server/storage/players.hpp"
#include "server/storage/settings.hpp"
#include "server/storage/sqlite_file.hpp"

namespace sapper::server {
namespace {

/// Migration i leads from version i to i + 1. Never edit one that has been released: add another.
/// `{key}` is a 64-bit primary key. Times are milliseconds since 1970.
const std::vector<std::vector<const char*>> migrations = {
    {
        "CREATE TABLE counters (players BIGINT NOT NULL, results BIGINT NOT NULL, changes BIGINT NOT NULL)",
        "INSERT INTO counters VALUES (0, 0, 0)",

        "CREATE TABLE players (id {key}, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,"
        " token_hash TEXT NOT NULL UNIQUE, banned INTEGER NOT NULL)",
        "CREATE INDEX banned_players ON players (id) WHERE banned = 1",

        // Games that are dealt and not yet finished.
        "CREATE TABLE games (id TEXT PRIMARY KEY, player BIGINT NOT NULL REFERENCES players ON DELETE "
        "CASCADE,"
        " level TEXT NOT NULL, mode TEXT NOT NULL, first_col INTEGER NOT NULL, first_row INTEGER NOT NULL,"
        " layout TEXT NOT NULL, dealt_at BIGINT NOT NULL)",
        "CREATE INDEX games_by_player ON games (player)",
        "CREATE INDEX games_by_age ON games (dealt_at)",

        "CREATE TABLE results (id {key}, game TEXT NOT NULL UNIQUE,"
        " player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, level TEXT NOT NULL, mode TEXT NOT "
        "NULL,"
        " status TEXT NOT NULL, time_ms BIGINT NOT NULL, bbbv INTEGER NOT NULL, clicks INTEGER NOT NULL,"
        " flagless INTEGER NOT NULL, device TEXT NOT NULL, finished_at BIGINT NOT NULL)",
        "CREATE INDEX results_by_player ON results (player)",
        "CREATE INDEX held_results ON results (id) WHERE status = 'held'",
        "CREATE INDEX unranked_results ON results (finished_at) WHERE status = 'unranked'",

        // Apart from `results`, which a starting server reads whole.
        "CREATE TABLE submissions (id {key} REFERENCES results ON DELETE CASCADE, digest TEXT NOT NULL,"
        " answer TEXT NOT NULL, replay TEXT NOT NULL)",

        // Tells running servers to read a player's results again.
        "CREATE TABLE changes (id {key}, player BIGINT NOT NULL)",
    },
    {
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE invitations (code_hash TEXT PRIMARY KEY, uses_left INTEGER NOT NULL)",

        // `refresh_likenesses` fills these in. They are not unique, since names from before them stay.
        "ALTER TABLE players ADD COLUMN likeness_spelt TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE players ADD COLUMN likeness_folded TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX players_by_spelt_likeness ON players (likeness_spelt)",
        "CREATE INDEX players_by_folded_likeness ON players (likeness_folded)",
        // What the player has stored on that day, counted from 1970.
        "ALTER TABLE players ADD COLUMN quota_day BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE players ADD COLUMN quota_bytes BIGINT NOT NULL DEFAULT 0",
    },
    {
        // See storage/rooms.hpp.
        "CREATE TABLE rooms (code TEXT PRIMARY KEY, weight INTEGER NOT NULL, batch BIGINT NOT NULL,"
        " expires_at BIGINT NOT NULL, state TEXT NOT NULL)",
        "CREATE INDEX rooms_by_expiry ON rooms (expires_at, weight)",
        "CREATE TABLE room_replays (room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
        " round INTEGER NOT NULL, replays TEXT NOT NULL, PRIMARY KEY (room, round))",
        "CREATE TABLE room_journal (id {key}, written_at BIGINT NOT NULL, events TEXT NOT NULL)",
    },
    {
        // See storage/devices.hpp. From here on `players.token_hash` only marks a banned player who has left.
        "CREATE TABLE devices (token_hash TEXT PRIMARY KEY,"
        " player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, id TEXT NOT NULL, label TEXT NOT NULL,"
        " paired INTEGER NOT NULL, seen_at BIGINT NOT NULL)",
        "CREATE INDEX devices_by_player ON devices (player)",
        "INSERT INTO devices SELECT token_hash, id, 'first', '', 0, 0 FROM players"
        " WHERE token_hash NOT LIKE 'left %'",
        "UPDATE players SET token_hash = 'stays ' || id WHERE token_hash NOT LIKE 'left %'",
        "CREATE TABLE pairings (code_hash TEXT PRIMARY KEY,"
        " player BIGINT NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE, expires_at BIGINT NOT NULL)",

        // See storage/records.hpp. `data` is last, so that SQLite reads the rest without it.
        "CREATE TABLE records (player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,"
        " number BIGINT NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL, stamp TEXT NOT NULL,"
        " bytes BIGINT NOT NULL, data TEXT NOT NULL, PRIMARY KEY (player, number), UNIQUE (player, id))",
        "ALTER TABLE players ADD COLUMN records BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE players ADD COLUMN record_bytes BIGINT NOT NULL DEFAULT 0",

        // First tries at the daily board.
        "CREATE TABLE daily_results (day BIGINT NOT NULL,"
        " player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, won INTEGER NOT NULL,"
        " time_ms BIGINT NOT NULL, paused INTEGER NOT NULL, finished_at BIGINT NOT NULL,"
        " PRIMARY KEY (day, player))",
        "CREATE INDEX daily_results_by_time ON daily_results (day, won, time_ms)",
        "CREATE INDEX daily_results_by_player ON daily_results (player)",
        "CREATE TABLE daily_replays (day BIGINT NOT NULL, player BIGINT NOT NULL, replay TEXT NOT NULL,"
        " PRIMARY KEY (day, player), FOREIGN KEY (day, player) REFERENCES daily_results ON DELETE CASCADE)",
        // `bbbv > 0` keeps other queries off it: without statistics, PostgreSQL would read it whole for them.
        "CREATE INDEX results_by_pace ON results (level, mode, (time_ms / bbbv))"
        " WHERE status = 'ranked' AND bbbv > 0",

        "ALTER TABLE games ADD COLUMN number BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN number BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN run INTEGER NOT NULL DEFAULT 1",
        // With `status`, counting wins reads the index alone.
        "CREATE INDEX results_in_series ON results (player, level, mode, number, status) WHERE number <> 0",
        // See storage/games.hpp.
        "CREATE TABLE guesses (game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,"
        " number INTEGER NOT NULL, cell_col INTEGER NOT NULL, cell_row INTEGER NOT NULL,"
        " asked_at BIGINT NOT NULL, known TEXT NOT NULL, PRIMARY KEY (game, number))",
        // See storage/series.hpp.
        "CREATE TABLE series (player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,"
        " level TEXT NOT NULL, mode TEXT NOT NULL, games BIGINT NOT NULL, streak INTEGER NOT NULL,"
        " last_hundred INTEGER NOT NULL, PRIMARY KEY (player, level, mode))",
        "CREATE INDEX series_by_streak ON series (level, mode, streak DESC, player)",
        "CREATE INDEX series_by_last_hundred ON series (level, mode, last_hundred DESC, player)",

        // The index of room_journal; see storage/journal.hpp.
        "CREATE TABLE room_batches (id {key}, written_at BIGINT NOT NULL, rooms TEXT NOT NULL)",
        "CREATE TABLE room_trails (room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
        " round INTEGER NOT NULL, seat INTEGER NOT NULL, moves TEXT NOT NULL, PRIMARY KEY (room, round, "
        "seat))",
    }};

void require_unicode(Database& database) {
  std::string encoding;
  database.one("SELECT current_setting('server_encoding')", {}, {&encoding});
  // SQL_ASCII stores whatever bytes it is given.
  if (encoding == "UTF8" || encoding == "SQL_ASCII") return;
  throw DatabaseError(
      "its encoding is " + encoding +
      ", which cannot hold every name. Make one with: createdb --encoding=UTF8 --template=template0");
}

/// The stamp must be in the file itself, and not only in its log, before it is recorded.
void stamp_file(Database& database, const SqliteFile& file) {
  // A file that is no database is refused here.
  database.run("SELECT 1");
  try {
    file.record_stamp(std::nullopt);
    const auto stamp = static_cast<std::int32_t>(random_seed() >> 33);
    database.run(fmt::format("PRAGMA user_version = {}", stamp));
    bool busy = true;
    int frames = 0;
    database.one("PRAGMA wal_checkpoint(TRUNCATE)", {}, {&busy, &frames, &frames});
    if (!busy) file.record_stamp(stamp);
  } catch (const DatabaseError& error) {
    // On a full disk the operator must still be able to make room.
    std::fprintf(stderr, "sapper: The database cannot be written to: %s.\n", error.what());
  }
}

void open_file(Database& database, SqliteFile& file) {
  if (file.take_alone()) {
    file.check_log();
    stamp_file(database, file);
  }
  file.share();
  // Connecting puts the file in WAL mode.
  database.run("SELECT 1");
  file.watch();
}

void apply_migrations(Database& database) {
  // In SQLite only INTEGER makes the key the row's own id; in PostgreSQL that type has 32 bits.
  const char* key = database.location().postgresql ? "BIGINT PRIMARY KEY" : "INTEGER PRIMARY KEY";
  database.run("CREATE TABLE IF NOT EXISTS schema_versions (version INTEGER NOT NULL)");
  int version = 0;
  database.one("SELECT COALESCE(MAX(version), 0) FROM schema_versions", {}, {&version});
  if (version > std::ssize(migrations)) {
    throw DatabaseError(fmt::format("its schema is of version {}, which needs a newer Sapper", version));
  }
  for (; version < std::ssize(migrations); ++version) {
    for (const char* sql : migrations[version])
      database.run(fmt::format(fmt::runtime(sql), fmt::arg("key", key)));
    database.run("INSERT INTO schema_versions VALUES (:version)", {version + 1});
  }
}

}  // namespace

void migrate(Database& database) {
  database.write([&] {
    apply_migrations(database);
    if (read_setting(database, "secret").empty()) write_setting(database, "secret", random_hex(16));
    refresh_likenesses(database);
  });
}

Result<void> with_database(const std::string& chosen, IfMissing if_missing,
                           const std::function<Result<void>(Database&)>& work) {
  start_crypto();
  auto location = locate_database(chosen, if_missing);
  if (!location) return std::unexpected(location.error());
  try {
    std::optional<SqliteFile> file;
    if (location->postgresql) {
      location->pooled = Database::finds_pooler(*location);
    } else {
      location->file = &file.emplace(location->address);
    }
    Database database(*location);
    if (file) {
      open_file(database, *file);
    } else {
      require_unicode(database);
    }
    migrate(database);
    return work(database);
  } catch (const DatabaseError& error) {
    return refuse("bad-database",
                  fmt::format("Cannot use the database ({}): {}.", location->shown(), error.what()));
  }
}

std::int64_t next_id(Database& database, const std::string& counter) {
  std::int64_t id = 0;
  database.one(fmt::format("UPDATE counters SET {0} = {0} + :step RETURNING {0}", counter), {1}, {&id});
  return id;
}

}  // namespace sapper::server
