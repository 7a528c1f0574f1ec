#pragma once

#include <string>

#include "sapper/board/error.hpp"

namespace sapper::server {

class SqliteFile;

struct DatabaseLocation {
  /// An absolute path, or a URL.
  std::string address;
  bool postgresql = false;
  /// Set while `with_database` has an SQLite file open.
  const SqliteFile* file = nullptr;

  /// The URL as libpq is to be given it.
  std::string connection_url() const;
  /// For messages. A URL may hold a password, so it is never shown.
  std::string shown() const { return postgresql ? "PostgreSQL" : address; }
};

enum class IfMissing { create, refuse };

/// `chosen` is a file or a postgresql:// URL; if it is empty, the file is in the user's data folder.
Result<DatabaseLocation> locate_database(const std::string& chosen, IfMissing if_missing);

}  // namespace sapper::server
