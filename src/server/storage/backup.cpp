#include "server/storage/backup.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

#include "server/crypto.hpp"
#include "server/storage/schema.hpp"
#include "server/storage/sqlite_file.hpp"

namespace sapper::server {
namespace {

namespace fs = std::filesystem;

void remove_database(const std::string& file) {
  for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(file + suffix);
}

void flush_to_disk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool flushed = descriptor >= 0 && fsync(descriptor) == 0;
  close(descriptor);
  if (!flushed) throw DatabaseError(path.string() + " cannot be written to disk");
}

/// Works on a copy, so that the backup itself is never changed.
void prepare_copy(const std::string& backup, const std::string& copy) {
  remove_database(copy);
  for (const char* suffix : {"", "-wal"}) {
    if (!fs::exists(backup + suffix)) continue;
    fs::copy_file(backup + suffix, copy + suffix);
    fs::permissions(copy + suffix, fs::perms::owner_read | fs::perms::owner_write);
  }
  Database database({copy});
  std::string found;
  database.one("PRAGMA integrity_check(1)", {}, {&found});
  if (found != "ok") throw DatabaseError("it is damaged");
  if (!database.one("SELECT name FROM sqlite_schema WHERE name = 'schema_versions'", {}, {&found})) {
    throw DatabaseError("it is not a database of Sapper's");
  }
  migrate(database);
  database.close();
  flush_to_disk(copy);
}

std::string set_aside(const std::string& file) {
  std::string kept = file + ".before-restore";
  for (int n = 2; fs::exists(kept); ++n) kept = file + ".before-restore-" + std::to_string(n);
  for (const char* suffix : {"-wal", ""}) {
    if (fs::exists(file + suffix)) fs::rename(file + suffix, kept + suffix);
  }
  return kept;
}

}  // namespace

Result<void> back_up(Database& database, const std::string& file) {
  if (database.location().postgresql) return refuse("not-sqlite", "Back up PostgreSQL with pg_dump.");
  if (fs::exists(file)) return refuse("file-exists", file + " exists already; name a new file.");
  // Under another name until it is whole, so that an interrupted copy never passes for a backup.
  const std::string partial = file + ".partial";
  fs::remove(partial);
  const auto copy = locate_database(partial, IfMissing::create);
  if (!copy) return refuse("unwritable", "Cannot create " + file + ".");
  try {
    database.run("VACUUM INTO :file", {copy->address});
  } catch (const DatabaseError& error) {
    fs::remove(partial);
    return refuse("unwritable", "Cannot write " + file + ": " + error.what() + ".");
  }
  flush_to_disk(partial);
  fs::rename(partial, file);
  return {};
}

Result<std::string> restore(const std::string& chosen, const std::string& backup) {
  start_crypto();
  if (!fs::is_regular_file(backup)) return refuse("unreadable", "There is no file " + backup + ".");
  const auto location = locate_database(chosen, IfMissing::create);
  if (!location) return std::unexpected(location.error());
  if (location->postgresql) return refuse("not-sqlite", "Restore PostgreSQL with pg_restore or psql.");
  const std::string file = fs::canonical(location->address);
  const std::string copy = file + ".partial";
  try {
    const SqliteFile lock(file);
    if (!lock.take_alone()) return refuse("database-in-use", file + " is in use; stop the server first.");
    prepare_copy(backup, copy);
    // An empty file was made just now, in place of a lost one.
    const std::string model = fs::is_empty(file) ? fs::path(file).parent_path().string() : file;
    for (const std::string& made : {copy, file + "-lock"}) copy_owner(model, made);
    std::string kept = fs::is_empty(file) ? "" : set_aside(file);
    remove_database(file);
    lock.record_stamp(std::nullopt);
    fs::rename(copy, file);
    flush_to_disk(fs::path(file).parent_path());
    return kept;
  } catch (const DatabaseError& error) {
    remove_database(copy);
    return refuse("bad-database", "Cannot restore " + backup + ": " + error.what() + ".");
  }
}

}  // namespace sapper::server
