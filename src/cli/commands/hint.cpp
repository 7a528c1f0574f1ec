#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "cli/command.hpp"
#include "cli/drawing.hpp"
#include "cli/positions.hpp"
#include "json/hint_json.hpp"

namespace sapper::cli {
namespace {

struct HintCommandOptions {
  PositionFiles input;
  std::int64_t steps = Budget{}.steps;
  bool json = false;
};

/// Three columns a cell, with the rows and columns numbered as the sentences name them.
std::string draw_hint(const Position& position, const Hint& hint, const std::optional<HintGuess>& guess) {
  std::map<Cell, std::string> lit;
  for (const Cell cell : position.unknown.doubtful) lit[cell] = styled(" . ", "33");
  const auto light_clues = [&](const std::vector<Cell>& clues) {
    for (const Cell clue : clues) lit[clue] = styled(fmt::format("[{}]", number_of(position[clue])), "1;7");
  };
  light_clues(hint.conflict);
  for (const ProofStep& step : hint.steps) {
    light_clues(step.clues);
    for (const Cell cell : step.mined) lit[cell] = styled(" * ", "1;31");
    for (const Cell cell : step.safe) lit[cell] = styled(" S ", "1;32");
  }
  if (guess) lit[guess->cell] = styled(" ? ", "1;33");

  std::string text = "     ";
  for (int col = 0; col < position.size.width; ++col) text += styled(fmt::format("{:2} ", col % 100), "2");
  for_each_cell(position.size.bounds(), [&](Cell cell) {
    if (cell.col == 0) text += "\n" + styled(fmt::format("{:4} ", cell.row), "2");
    if (const auto found = lit.find(cell); found != lit.end()) {
      text += found->second;
    } else if (is_number(position[cell])) {
      text += " " + draw_number(number_of(position[cell])) + " ";
    } else {
      text += position[cell] == Tile::flag ? " F " : " . ";
    }
  });
  return text;
}

std::string hint_verdict(const Hint& hint) {
  switch (hint.status) {
    case HintStatus::safe:
      return fmt::format("There is a safe move (S), of grade {}. Cells are (column,row).",
                         name_of(hint.grade));
    case HintStatus::guess:
      return "No cell is provably safe.";
    case HintStatus::finished:
      return "Every covered cell is a mine.";
    case HintStatus::impossible:
      return hint.conflict.empty() ? "Impossible: the count of mines does not fit the covered cells."
                                   : "Impossible: no layout of the mines meets the numbers in [brackets].";
    case HintStatus::unknown:
      break;
  }
  return "Not known: the budget ran out before a safe cell was proven.";
}

bool reaches_beyond(const Hint& hint, Size size) {
  const auto is_outside = [&](Cell cell) { return !size.contains(cell); };
  return std::ranges::any_of(hint.steps, [&](const ProofStep& step) {
    return std::ranges::any_of(step.lines, [&](const ProofLine& line) {
      return std::ranges::any_of(line.safe, is_outside) || std::ranges::any_of(line.mined, is_outside) ||
             std::ranges::any_of(line.cells, is_outside);
    });
  });
}

std::string describe_hint(const Position& position, const Hint& hint) {
  const auto guess = guess_for(position, hint);
  std::string text =
      draw_hint(position, hint, guess) + "\n" + hint_verdict(hint) + "\n" + describe_unknowns(position);
  if (guess) {
    text +=
        fmt::format("The best guess (?) is ({},{}), with {} {:.3g}% chance of a mine.\n", guess->cell.col,
                    guess->cell.row, position.unknown.any() ? "an estimated" : "a", 100 * guess->probability);
  }
  for (const Cell flag : hint.wrong_flags) {
    text += fmt::format("The flag at ({},{}) is wrong: that cell is safe.\n", flag.col, flag.row);
  }
  if (reaches_beyond(hint, position.size)) text += "A cell outside the drawing lies beyond a cut.\n";
  for (int number = 1; const ProofStep& step : hint.steps) {
    std::string lead = fmt::format("{:2}. ", number++);
    if (step.pattern)
      text += fmt::format("{}A {} pattern.\n", std::exchange(lead, "    "), name_of(*step.pattern));
    for (const ProofLine& line : step.lines) {
      text += std::exchange(lead, "    ") + std::string(2 * line.depth, ' ') + to_string(line) + "\n";
    }
  }
  return text;
}

Exit run_hint(const HintCommandOptions& options) {
  return for_each_position(options.input, [&](const Position& position, const PositionSource& source) {
    const Hint hint = find_hint(position, {.budget = {.steps = options.steps}});
    print_line(options.json ? to_text(hint_json(position, hint))
                            : fmt::format("{}  {}{}", printable(source.file), describe_board(position),
                                          describe_hint(position, hint)));
  });
}

Command::Run define_hint(CLI::App& app) {
  auto options = std::make_shared<HintCommandOptions>();
  options->input.add_to(app);
  app.add_option("--steps", options->steps, "The most work for one position")
      ->check(whole_number(0))
      ->capture_default_str();
  app.add_flag("--json", options->json, "One JSON object a line");
  return [options] { return run_hint(*options); };
}

const Command hint_command("hint", "Explain the easiest safe move in a position", define_hint);

}  // namespace
}  // namespace sapper::cli
