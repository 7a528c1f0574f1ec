#include "server/storage/schema.hpp"

#include <fmt/core.h>

#include <vector>

namespace sapper::server {
namespace {

/// Migration i leads from version i to i + 1. Never edit one that has been released: add another.
/// `{key}` is a 64-bit primary key. Times are milliseconds since 1970.
const std::vector<std::vector<const char*>> migrations = {{
    "CREATE TABLE counters (players BIGINT NOT NULL, results BIGINT NOT NULL, changes BIGINT NOT NULL)",
    "INSERT INTO counters VALUES (0, 0, 0)",

    "CREATE TABLE players (id {key}, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,"
    " token_hash TEXT NOT NULL UNIQUE, banned INTEGER NOT NULL)",
    "CREATE INDEX banned_players ON players (id) WHERE banned = 1",

    // Games that are dealt and not yet finished.
    "CREATE TABLE games (id TEXT PRIMARY KEY, player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,"
    " level TEXT NOT NULL, mode TEXT NOT NULL, first_col INTEGER NOT NULL, first_row INTEGER NOT NULL,"
    " layout TEXT NOT NULL, dealt_at BIGINT NOT NULL)",
    "CREATE INDEX games_by_player ON games (player)",
    "CREATE INDEX games_by_age ON games (dealt_at)",

    "CREATE TABLE results (id {key}, game TEXT NOT NULL UNIQUE,"
    " player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, level TEXT NOT NULL, mode TEXT NOT NULL,"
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
}};

void migrate(Database& database) {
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

Result<void> with_database(const std::string& chosen, IfMissing if_missing,
                           const std::function<Result<void>(Database&)>& work) {
  const auto location = locate_database(chosen, if_missing);
  if (!location) return std::unexpected(location.error());
  try {
    Database database(*location);
    database.write([&] { migrate(database); });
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
