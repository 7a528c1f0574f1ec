#include "cli/board_options.hpp"

#include <random>
#include <sstream>
#include <thread>

namespace sapper::cli {
namespace {

constexpr int max_threads = 1024;

Result<Cell> parse_cell(const std::string& text) {
  std::istringstream stream(text);
  Cell cell;
  char comma = 0;
  if (stream >> cell.col >> comma >> cell.row && comma == ',' && !(stream >> comma)) return cell;
  return refuse("bad-cell", "A cell is written as COLUMN,ROW, counted from 0, such as 3,4.");
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace

void BoardOptions::add_to(CLI::App& app) {
  CLI::Option* by_level =
      add_named_option<Level>(app, "--level", level, "A standard board (default: expert)");
  app.add_option("--board", board, "Any other board")->type_name("WxH/M")->excludes(by_level);
  add_named_option<Start>(app, "--start", start, "How the first cell is protected (default: safe)");
  app.add_option("--first", first, "The first cell, counted from 0")->type_name("COL,ROW");
  add_seed_to(app);
}

void BoardOptions::add_seed_to(CLI::App& app) {
  app.add_option("--seed", seed, "Item i uses seed N + i (default: random)")->type_name("N");
  app.add_option("--threads", threads, "Default: all cores. Results do not depend on it")
      ->check(whole_number(1, max_threads));
}

void BoardOptions::add_guesses_to(CLI::App& app) {
  add_named_option<GuessRule>(app, "--guesses", guesses, "What becomes of a guess (default: classic)");
}

Result<Deal> BoardOptions::request() const {
  const Result<Board> chosen = board ? parse_board(*board) : board_of(level);
  if (!chosen) return std::unexpected(chosen.error());
  const Result<Cell> cell = first ? parse_cell(*first) : chosen->size.centre();
  if (!cell) return std::unexpected(cell.error());
  const Result<std::uint64_t> number = seed ? parse_seed(*seed) : fresh_seed();
  if (!number) return std::unexpected(number.error());
  return Deal{*chosen, start.value_or(Start::safe), *cell, *number};
}

int BoardOptions::thread_count() const {
  return threads.value_or(static_cast<int>(std::max(1U, std::thread::hardware_concurrency())));
}

}  // namespace sapper::cli
