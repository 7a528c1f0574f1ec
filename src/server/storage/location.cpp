#include "server/storage/location.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "server/storage/data_folder.hpp"

namespace sapper::server {
namespace {

namespace fs = std::filesystem;

Result<fs::path> default_database() {
  if (const fs::path folder = data_folder(); !folder.empty()) return folder / "sapper.db";
  return refuse("no-database", "There is no home folder for the database; name a file with --db.");
}

/// An empty file is an empty SQLite database. Only its owner may read it: it holds the boards being played.
std::error_code create_database_file(const fs::path& file) {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error) return error;
  if (!std::ofstream(file, std::ios::app)) return {errno, std::generic_category()};
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, error);
  return error;
}

}  // namespace

std::string DatabaseLocation::connection_url() const {
  // libpq would wait for many minutes on a dead network. The URL's own settings come later, and prevail.
  const std::string settings =
      "client_encoding=UTF8&connect_timeout=5&tcp_user_timeout=10000&keepalives_idle=5&keepalives_interval=2";
  const std::size_t query = address.find('?');
  return query == std::string::npos ? address + "?" + settings
                                    : std::string(address).insert(query + 1, settings + "&");
}

Result<DatabaseLocation> locate_database(const std::string& chosen, IfMissing if_missing) {
  if (chosen.starts_with("postgresql://") || chosen.starts_with("postgres://")) {
    return DatabaseLocation{chosen, true};
  }
  if (chosen.contains("://")) return refuse("bad-database", "--db takes a file or a postgresql:// URL.");
  const Result<fs::path> file = chosen.empty() ? default_database() : fs::absolute(chosen);
  if (!file) return std::unexpected(file.error());

  if (std::error_code error; !fs::exists(*file, error)) {
    if (if_missing == IfMissing::create) error = create_database_file(*file);
    if (error) {
      return refuse("bad-database", "Cannot open " + file->string() + ": " + error.message() +
                                        ". Name another database with --db.");
    }
    if (if_missing == IfMissing::refuse) {
      return refuse("no-database", "There is no database at " + file->string() + "; name one with --db.");
    }
  }
  return DatabaseLocation{file->string()};
}

}  // namespace sapper::server
