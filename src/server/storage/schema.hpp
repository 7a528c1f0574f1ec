#pragma once

#include <cstdint>
#include <functional>

#include "server/storage/database.hpp"

namespace sapper::server {

/// Brings the schema up to date.
void migrate(Database& database);

/// Opens the database, brings its schema up to date and runs `work`. A `DatabaseError` becomes a refusal.
Result<void> with_database(const std::string& chosen, IfMissing if_missing,
                           const std::function<Result<void>(Database&)>& work);

/// Takes the next id from a column of the `counters` table. Only while writing.
std::int64_t next_id(Database& database, const std::string& counter);

}  // namespace sapper::server
