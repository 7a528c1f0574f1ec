#pragma once

#include <cstdio>
#include <cstdlib>

#include "cli/command.hpp"

namespace sapper::cli {

inline void add_database_option(CLI::App& app, std::string& database) {
  app.add_option("--db", database, "An SQLite file, or postgresql://... (default: in the user's data folder)")
      ->envname("SAPPER_DB")
      ->each([](const std::string& chosen) {
        const char* const variable = std::getenv("SAPPER_DB");
        if (variable != nullptr && *variable != '\0' && chosen != variable)
          std::fputs("sapper: SAPPER_DB is ignored, since --db names another database.\n", stderr);
      });
}

}  // namespace sapper::cli
