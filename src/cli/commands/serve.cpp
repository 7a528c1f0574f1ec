#include "cli/command.hpp"
#include "server/server.hpp"

namespace sapper::cli {
namespace {

Exit run_serve(const server::ServerOptions& options) {
  const auto served =
      server::serve(options, [](const std::string& url) { print_line("Sapper is at " + url); });
  return served ? Exit::done : report(served.error());
}

const Command serve_command("serve", "Serve the game and its leaderboard", [](CLI::App& app) -> Command::Run {
  auto options = std::make_shared<server::ServerOptions>();
  app.option_defaults()->always_capture_default();
  app.add_option("--host", options->listen.host, "The address to listen on; 0.0.0.0 admits other machines");
  app.add_option("--port", options->listen.port, "0 takes any free port")->check(CLI::Range(0, 65535));
  app.add_option("--db", options->database, "An SQLite file, or postgresql://...");
  app.add_option("--web", options->web, "The folder of the built page (default: beside the program)");
  return [options] { return run_serve(*options); };
});

}  // namespace
}  // namespace sapper::cli
