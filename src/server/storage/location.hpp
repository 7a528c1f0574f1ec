#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <string>

#include "sapper/board/error.hpp"

namespace sapper::server {

class SqliteFile;

/// Of all the connections of one process.
struct FailedWrites {
  /// Those whose last write failed.
  std::atomic<int> connections = 0;
  std::atomic<std::chrono::steady_clock::time_point> latest;
};

struct DatabaseLocation {
  /// An absolute path, or a URL.
  std::string address;
  bool postgresql = false;
  /// Set while `with_database` has an SQLite file open.
  const SqliteFile* file = nullptr;
  /// A pooler such as PgBouncer stands before PostgreSQL. Each transaction may then get another session, so
  /// nothing may be left in one: no setting, no prepared statement and no LISTEN.
  bool pooled = false;
  /// All copies share it.
  std::shared_ptr<FailedWrites> failed_writes = std::make_shared<FailedWrites>();

  /// The URL as libpq is to be given it.
  std::string connection_url() const;
  /// For messages. A URL may hold a password, so it is never shown.
  std::string shown() const { return postgresql ? "PostgreSQL" : address; }
};

enum class IfMissing { create, refuse };

/// `chosen` is a file or a postgresql:// URL; if it is empty, the file is in the user's data folder.
Result<DatabaseLocation> locate_database(const std::string& chosen, IfMissing if_missing);

}  // namespace sapper::server
