#include <fmt/core.h>

#include <ctime>

#include "cli/command.hpp"
#include "json/json.hpp"
#include "sapper/strategy/self_play.hpp"

namespace sapper::cli {
namespace {

Exit run_bench(bool as_json) {
  const std::clock_t start = std::clock();
  const strategy::Signature signature = strategy::play_signature_games();
  const double cpu_seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  if (as_json) {
    print_line(to_text({{"games", signature.games},
                        {"wins", signature.wins},
                        {"signature", signature.text()},
                        {"cpu_seconds", cpu_seconds}}));
  } else {
    print_line(fmt::format("Won {} of {} games in {:.2f} CPU-seconds\nSignature: {}", signature.wins,
                           signature.games, cpu_seconds, signature.text()));
  }
  return Exit::done;
}

Command::Run define_bench(CLI::App& app) {
  auto as_json = std::make_shared<bool>();
  app.add_flag("--json", *as_json, "One JSON object");
  return [as_json] { return run_bench(*as_json); };
}

const Command bench_command("bench", "Play fixed games and print a signature of the moves", define_bench);

}  // namespace
}  // namespace sapper::cli
