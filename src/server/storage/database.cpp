#include "server/storage/database.hpp"

#include <fmt/core.h>
#include <soci/postgresql/soci-postgresql.h>
#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/storage/libpq.hpp"
#include "server/storage/sqlite_file.hpp"

namespace sapper::server {
namespace {

constexpr std::array sqlite_settings{
    "PRAGMA busy_timeout = 5000", "PRAGMA journal_mode = WAL",        "PRAGMA synchronous = FULL",
    "PRAGMA foreign_keys = ON",   "PRAGMA wal_autocheckpoint = 4000", "PRAGMA journal_size_limit = 67108864"};

/// A statement that makes them for the session, or only for the transaction.
std::string postgresql_settings(bool for_transaction) {
  // The last two keep a frozen server from stopping the others' writes, and a commit from outrunning the
  // disk.
  return fmt::format(
      "SELECT set_config('lock_timeout', '5s', {0}), set_config('idle_in_transaction_session_timeout', "
      "'10s', {0}),"
      " set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), {0})",
      for_transaction);
}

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
  Statement(soci::session& session, const std::string& sql, std::size_t input_count, std::size_t output_count,
            bool prepared)
      : inputs(input_count), outputs(output_count), handle(session) {
    for (std::string& input : inputs) handle.exchange(soci::use(input));
    for (std::string& output : outputs) handle.exchange(soci::into(output));
    handle.alloc();
    handle.prepare(sql, prepared ? soci::details::st_repeatable_query : soci::details::st_one_time_query);
    handle.define_and_bind();
  }

  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  soci::statement handle;
};

}  // namespace

class Database::Link {
 public:
  explicit Link(const DatabaseLocation& location) : pooled_(location.pooled) {
    if (location.postgresql) {
      session_.open(*libpq().backend, location.connection_url());
      // Or libpq prints the database's remarks by itself.
      libpq().set_notice_processor(
          libpq_connection(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
      if (!pooled_) session_ << postgresql_settings(false);
    } else {
      session_.open(*soci::factory_sqlite3(), location.address);
      for (const char* setting : sqlite_settings) session_ << setting;
    }
  }

  bool connected() const { return session_.is_connected(); }

  // SOCI does not export the type information with which UBSan would check this cast.
  __attribute__((no_sanitize("vptr"))) PGconn* libpq_connection() {
    return static_cast<soci::postgresql_session_backend*>(session_.get_backend())->conn_;
  }

  void each(const std::string& sql, Parameters parameters, Columns columns,
            const std::function<void()>& on_row) {
    std::optional<Statement> once;
    Statement& statement =
        parameters.size() == 0 || pooled_
            ? once.emplace(session_, sql, parameters.size(), columns.size(), false)
            : prepared_.try_emplace(sql, session_, sql, parameters.size(), columns.size(), true)
                  .first->second;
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
  bool pooled_;
  soci::session session_;
  std::unordered_map<std::string, Statement> prepared_;
};

Database::Database(DatabaseLocation location) : location_(std::move(location)) {}

Database::~Database() {
  close();
  note_write(false);
}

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
  try {
    run(location_.postgresql ? "BEGIN ISOLATION LEVEL READ COMMITTED" : "BEGIN IMMEDIATE");
    writing_ = true;
    if (location_.pooled) run(postgresql_settings(true));
    // The key is "sapper" in ASCII.
    if (location_.postgresql) run("SELECT pg_advisory_xact_lock(126862335436146)");
    work();
    run("COMMIT");
    writing_ = false;
    note_write(false);
  } catch (...) {
    // Closing rolls back, whatever state the connection is in.
    close();
    writing_ = false;
    note_write(true);
    throw;
  }
}

void Database::write_one(const std::function<void()>& work) {
  // Behind a pooler, the settings that make a commit durable last only for a transaction.
  if (!location_.postgresql || location_.pooled) return write(work);
  try {
    work();
    note_write(false);
  } catch (...) {
    note_write(true);
    throw;
  }
}

void Database::note_write(bool failed) {
  FailedWrites& failures = *location_.failed_writes;
  if (failed) failures.latest = std::chrono::steady_clock::now();
  if (std::exchange(write_failed_, failed) != failed) failures.connections += failed ? 1 : -1;
}

bool Database::other_writers_fail() const {
  // Whoever still has something to write tries again sooner than this.
  constexpr std::chrono::seconds given_up{90};
  const FailedWrites& failures = *location_.failed_writes;
  return failures.connections > (write_failed_ ? 1 : 0) &&
         std::chrono::steady_clock::now() - failures.latest.load() < given_up;
}

bool Database::finds_pooler(DatabaseLocation location) {
  location.pooled = true;
  Database database(std::move(location));
  int process = 0;
  database.one("SELECT pg_backend_pid()", {}, {&process});
  // A pooler makes up the process id that it greets a client with.
  if (process == libpq().backend_pid(database.link_->libpq_connection())) return false;
  try {
    database.run("BEGIN");
    database.run("COMMIT");
  } catch (const DatabaseError&) {
    throw DatabaseError("its pooler allows no transactions. Set pool_mode to transaction or session");
  }
  return true;
}

}  // namespace sapper::server
