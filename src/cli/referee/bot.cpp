#include "cli/referee/bot.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/runs/interruption.hpp"
#include "json/board_json.hpp"

namespace sapper::cli {
namespace {

constexpr std::string_view blank_space = " \t\r\n";

std::unexpected<Forfeit> forfeit(Offence cause, std::string detail) {
  return std::unexpected(Forfeit{cause, std::move(detail)});
}

/// The start of its first line.
std::string excerpt(std::string_view output) {
  constexpr std::size_t longest = 80;
  output.remove_prefix(std::min(output.size(), output.find_first_not_of(blank_space)));
  output = output.substr(0, output.find_first_of("\r\n"));
  return std::string(output.substr(0, longest)) + (output.size() > longest ? "…" : "");
}

std::expected<std::vector<Cell>, Forfeit> read_answer(std::string_view line, const Position& position) {
  const auto nonsense = [&](std::string_view why) {
    return forfeit(Offence::nonsense, fmt::format("{} It answered: {}", why, excerpt(line)));
  };
  const auto json = parse_json(line);
  if (!json || !json->is_object()) return nonsense("An answer must be one JSON object on one line.");
  Fields fields(*json);
  std::vector<Cell> cells;
  read_field(fields, "open", cells);
  if (const auto read = fields.status(); !read) return nonsense(read.error().message);
  for (const Cell cell : cells) {
    if (position.size.contains(cell)) continue;
    return nonsense(
        fmt::format("[{}, {}] is off the board; a cell is [column, row], from 0.", cell.col, cell.row));
  }
  if (std::ranges::all_of(cells, [&](Cell cell) { return is_open(position[cell]); })) {
    return nonsense("It names no covered cell.");
  }
  return cells;
}

}  // namespace

std::expected<std::vector<Cell>, Forfeit> Bot::ask(const Position& position) {
  // Room for every cell, and for whatever else a bot likes to say of each.
  const std::size_t max_bytes = (std::size_t{1} << 20) + std::size_t{64} * position.size.area();
  const auto line = converse(to_text(Json(position)) + "\n", max_bytes);
  auto cells = line ? read_answer(*line, position) : std::unexpected(line.error());
  if (!cells) process_.reset();
  return cells;
}

std::expected<std::string, Forfeit> Bot::converse(std::string_view question, std::size_t max_bytes) {
  using Clock = std::chrono::steady_clock;
  // How soon an interruption is noticed.
  constexpr std::chrono::milliseconds slice{50};
  const auto deadline = Clock::now() + std::chrono::duration<double>(terms_.timeout_seconds);
  std::string output;
  if (process_) {
    std::string_view nothing;
    process_->exchange(nothing, output, {});
    if (output.find_first_not_of(blank_space) != std::string::npos) {
      return forfeit(Offence::flood, "It wrote when it was not asked: " + excerpt(output));
    }
  } else {
    process_.emplace(command_, terms_.show_errors);
  }

  for (bool running = true;;) {
    const std::size_t end = output.find('\n', output.find_first_not_of(blank_space));
    if (output.size() > max_bytes)
      return forfeit(Offence::flood, fmt::format("Its answer passed {} bytes.", max_bytes));
    if (end != std::string::npos) {
      if (output.find_first_not_of(blank_space, end) == std::string::npos) return output;
      return forfeit(Offence::flood,
                     "It wrote more than one line for a position. The first: " + excerpt(output));
    }
    if (!running) return forfeit(Offence::crash, "It ended without an answer, with " + process_->epitaph());
    if (Clock::now() > deadline || interrupted()) {
      return forfeit(
          Offence::timeout,
          fmt::format("No whole line came within {} s. Does it flush its output?", terms_.timeout_seconds));
    }
    running = process_->exchange(question, output, slice);
  }
}

}  // namespace sapper::cli
