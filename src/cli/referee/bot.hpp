#pragma once

#include <array>
#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "cli/referee/process.hpp"
#include "sapper/board/position.hpp"

namespace sapper::cli {

enum class Offence { crash, timeout, flood, nonsense };

constexpr auto names_of(Offence /*tag*/) { return std::array{"crash", "timeout", "flood", "nonsense"}; }

struct Forfeit {
  Offence cause = Offence::crash;
  /// May quote the bot.
  std::string detail;
};

struct BotTerms {
  /// For each answer. The first includes the time to start.
  double timeout_seconds = 5;
  bool show_errors = false;
};

/// Someone's program, which answers positions as `sapper bot` does. It is started when it is first asked, and
/// again after each forfeit.
class Bot {
 public:
  Bot(std::string command, BotTerms terms) : command_(std::move(command)), terms_(terms) {}

  const std::string& command() const { return command_; }
  /// The cells to open, in order. All are on the board, and one at least is covered.
  std::expected<std::vector<Cell>, Forfeit> ask(const Position& position);

 private:
  std::expected<std::string, Forfeit> converse(std::string_view question, std::size_t max_bytes);

  std::string command_;
  BotTerms terms_;
  std::optional<Process> process_;
};

}  // namespace sapper::cli
