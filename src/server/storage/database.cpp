#include "server/storage/database.hpp"

#include <soci/postgresql/soci-postgresql.h>
#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "server/storage/sqlite_file.hpp"

namespace sapper::server {
namespace {

constexpr std::array sqlite_settings{
    "PRAGMA busy_timeout = 5000", "PRAGMA journal_mode = WAL",        "PRAGMA synchronous = FULL",
    "PRAGMA foreign_keys = ON",   "PRAGMA wal_autocheckpoint = 4000", "PRAGMA journal_size_limit = 67108864"};

constexpr std::array postgresql_settings{"SET client_encoding = 'UTF8'", "SET client_min_messages = error",
                                         "SET lock_timeout = '5s'",
                                         // A frozen server must not keep the others from writing.
                                         "SET idle_in_transaction_session_timeout = '10s'",
                                         "SELECT set_config('synchronous_commit', 'on', false) WHERE "
                                         "current_setting('synchronous_commit') = 'off'"};

/// One line, without the statement's values or the URL, which libpq quotes if it is malformed.
std::string cause_of(const soci::soci_error& error) {
  std::string cause = error.get_error_message();
  std::ranges::replace(cause, '\n', ' ');
  std::erase(cause, '\t');
  for (const char* scheme : {"postgresql://", "postgres://"}) {
    if (cause.contains(scheme)) return "the URL is malformed";
  }
  return cause.substr(0, cause.find_last_not_of(" .") + 1);
}

struct Statement {
  Statement(soci::session& session, const std::string& sql, std::size_t input_count, std::size_t output_count)
      : inputs(input_count), outputs(output_count), handle(session) {
    for (std::string& input : inputs) handle.exchange(soci::use(input));
    for (std::string& output : outputs) handle.exchange(soci::into(output));
    handle.alloc();
    handle.prepare(sql,
                   inputs.empty() ? soci::details::st_one_time_query : soci::details::st_repeatable_query);
    handle.define_and_bind();
  }

  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  soci::statement handle;
};

}  // namespace

class Database::Link {
 public:
  explicit Link(const DatabaseLocation& location) {
    if (location.postgresql) {
      session_.open(*soci::factory_postgresql(), location.connection_url());
      for (const char* setting : postgresql_settings) session_ << setting;
    } else {
      session_.open(*soci::factory_sqlite3(), location.address);
      for (const char* setting : sqlite_settings) session_ << setting;
    }
  }

  bool connected() const { return session_.is_connected(); }

  void each(const std::string& sql, Parameters parameters, Columns columns,
            const std::function<void()>& on_row) {
    std::optional<Statement> once;
    Statement& statement =
        parameters.size() == 0
            ? once.emplace(session_, sql, 0, columns.size())
            : prepared_.try_emplace(sql, session_, sql, parameters.size(), columns.size()).first->second;
    std::ranges::transform(parameters, statement.inputs.begin(), &Parameter::text);
    // To the very end, since SQLite holds its snapshot for as long as a statement is unfinished.
    for (bool row = statement.handle.execute(true); row && columns.size() > 0;
         row = statement.handle.fetch()) {
      auto text = statement.outputs.begin();
      for (const Column& column : columns) column.read(*text++);
      on_row();
    }
  }

 private:
  soci::session session_;
  std::unordered_map<std::string, Statement> prepared_;
};

Database::Database(DatabaseLocation location) : location_(std::move(location)) {}

Database::~Database() { close(); }

void Database::close() {
  // Closing the last connection writes to the file.
  if (link_ && location_.file != nullptr) location_.file->stop_if_replaced();
  link_.reset();
}

bool Database::one(const std::string& sql, Parameters parameters, Columns columns) {
  bool found = false;
  each(sql, parameters, columns, [&] { found = true; });
  return found;
}

void Database::each(const std::string& sql, Parameters parameters, Columns columns,
                    const std::function<void()>& on_row) {
  const bool was_idle = link_ && !writing_;
  try {
    if (!writing_ && location_.file != nullptr) location_.file->check();
    if (!link_) link_ = std::make_unique<Link>(location_);
    link_->each(sql, parameters, columns, on_row);
  } catch (const soci::soci_error& error) {
    // PostgreSQL may have restarted since this connection was last used. Its rows come all at once or not at
    // all.
    const bool retry = was_idle && !link_->connected();
    close();
    if (!retry) throw DatabaseError(cause_of(error));
    each(sql, parameters, columns, on_row);
  } catch (...) {
    close();
    throw;
  }
}

void Database::write(const std::function<void()>& work) {
  run(location_.postgresql ? "BEGIN ISOLATION LEVEL READ COMMITTED" : "BEGIN IMMEDIATE");
  writing_ = true;
  try {
    // The key is "sapper" in ASCII.
    if (location_.postgresql) run("SELECT pg_advisory_xact_lock(126862335436146)");
    work();
    run("COMMIT");
    writing_ = false;
  } catch (...) {
    // Closing rolls back, whatever state the connection is in.
    close();
    writing_ = false;
    throw;
  }
}

}  // namespace sapper::server
