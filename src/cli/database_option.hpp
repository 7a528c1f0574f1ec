#pragma once

#include "cli/command.hpp"

namespace sapper::cli {

inline void add_database_option(CLI::App& app, std::string& database) {
  app.add_option("--db", database, "An SQLite file, or postgresql://... (default: in the user's data folder)")
      ->envname("SAPPER_DB");
}

}  // namespace sapper::cli
