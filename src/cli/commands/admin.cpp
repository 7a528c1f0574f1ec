#include "server/storage/admin.hpp"

#include <fmt/core.h>

#include "cli/database_option.hpp"
#include "json/json.hpp"
#include "server/storage/schema.hpp"

namespace sapper::cli {
namespace {

using server::Database;

struct AdminOptions {
  std::string database;
  /// The game, name or file that the action is about.
  std::string subject;
  bool json = false;
};

Result<void> print_held(Database& database, const AdminOptions& options) {
  const auto results = server::held_results(database);
  for (const server::StoredResult& result : results) {
    const server::Score& score = result.score;
    if (options.json) {
      print_line(to_text({{"game", result.game},
                          {"name", result.name},
                          {"level", result.level},
                          {"mode", result.mode},
                          {"time_ms", score.time_ms},
                          {"bbbv", score.bbbv},
                          {"clicks", score.clicks},
                          {"finished_at_ms", result.finished_at_ms}}));
    } else {
      print_line(fmt::format("{}  {:<12}  {:<8}  {:7.3f} s  3BV {:<3}  {}", result.game,
                             name_of(result.level), name_of(result.mode), score.time_ms / 1000.0, score.bbbv,
                             printable(result.name)));
    }
  }
  if (results.empty() && !options.json) print_line("No result is held.");
  return {};
}

struct AdminAction {
  const char* name;
  const char* summary;
  /// What the action takes, and what it prints once done; both null for a listing.
  const char* subject;
  const char* done;
  Result<void> (*run)(Database&, const AdminOptions&);
};

constexpr std::array admin_actions{
    AdminAction{"held", "List the results that wait for approval", nullptr, nullptr, print_held},
    AdminAction{"approve", "Rank a held or hidden result", "GAME", "Approved",
                [](Database& database, const AdminOptions& options) {
                  return rule_on_result(database, options.subject, server::Status::ranked);
                }},
    AdminAction{"hide", "Take a result out of the tables, or turn a held one down", "GAME", "Hid",
                [](Database& database, const AdminOptions& options) {
                  return rule_on_result(database, options.subject, server::Status::hidden);
                }},
    AdminAction{"ban", "Hide a player's results and refuse their token", "NAME", "Banned",
                [](Database& database, const AdminOptions& options) {
                  return rule_on_player(database, options.subject, true);
                }},
    AdminAction{"unban", "Undo a ban", "NAME", "Unbanned",
                [](Database& database, const AdminOptions& options) {
                  return rule_on_player(database, options.subject, false);
                }},
    AdminAction{
        "backup", "Copy an SQLite database, even while it is served", "FILE", "Wrote",
        [](Database& database, const AdminOptions& options) { return back_up(database, options.subject); }}};

Exit run_admin(const AdminAction& action, const AdminOptions& options) {
  const auto done = server::with_database(options.database, server::IfMissing::refuse,
                                          [&](Database& database) { return action.run(database, options); });
  if (!done) return report(done.error());
  if (action.done == nullptr) return Exit::done;
  print_line(options.json ? to_text({{"done", action.name}, {"subject", options.subject}})
                          : fmt::format("{} {}", action.done, printable(options.subject)));
  return Exit::done;
}

const Command admin_command("admin", "Look after a leaderboard", [](CLI::App& app) -> Command::Run {
  auto options = std::make_shared<AdminOptions>();
  add_database_option(app, options->database);
  app.add_flag("--json", options->json, "One JSON object a line");
  app.require_subcommand(1);
  for (const AdminAction& action : admin_actions) {
    CLI::App* command = app.add_subcommand(action.name, action.summary)->fallthrough();
    if (action.subject != nullptr) command->add_option(action.subject, options->subject)->required();
  }
  return [options, &app] {
    const auto chosen = [&](const AdminAction& action) { return app.got_subcommand(action.name); };
    return run_admin(*std::ranges::find_if(admin_actions, chosen), *options);
  };
});

}  // namespace
}  // namespace sapper::cli
