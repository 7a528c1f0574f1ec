#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/files.hpp"
#include "cli/game_files.hpp"
#include "json/analysis_json.hpp"
#include "json/hint_json.hpp"

namespace sapper::cli {
namespace {

struct ReviewOptions {
  std::string file;
  bool all = false;
  bool json = false;
};

std::string seconds_shown(std::int64_t time_ms) {
  return fmt::format("{:.3f} s", static_cast<double>(time_ms) / 1000);
}

void print_reviewed_move(const ReviewedMove& move) {
  const auto& [verdict, probability, best_probability] = move.judgement;
  const bool mistake = verdict == Verdict::needless_guess || verdict == Verdict::blunder;
  std::string line = fmt::format("{:>11}  {:<5} {:>7}  {}", seconds_shown(move.time_ms),
                                 move.kind == ClickKind::left ? "click" : "chord",
                                 fmt::format("{},{}", move.cell.col, move.cell.row),
                                 styled(name_of(verdict), mistake ? "1;31" : "0"));
  if (probability > 0) line += fmt::format(", risk {:.1f} %", 100 * *probability);
  if (best_probability > 0) line += fmt::format(" (safest cell {:.1f} %)", 100 * *best_probability);
  if (move.fate != Fate::unruled) line += fmt::format(", {}", name_of(move.fate));
  print_line(line);
}

void print_hesitation(const Hesitation& wait) {
  print_line(fmt::format("{:>11}  waited {} before {},{}", seconds_shown(wait.start_ms),
                         seconds_shown(wait.duration_ms), wait.cell.col, wait.cell.row));
  if (!wait.hint) return;
  const Json hint = *wait.hint;
  if (hint["steps"].empty()) print_line("             No cell was provably safe.");
  for (const Json& step : hint["steps"]) print_line("             " + step["text"].get<std::string>());
}

void print_review(const Review& review, bool all) {
  std::string counts;
  for (const char* name : names_of(Verdict{})) {
    const int count = review.count(*from_name<Verdict>(name));
    if (count > 0) counts += fmt::format(", {} {}", count, name);
  }
  print_line(fmt::format("Moves: {}{}", review.moves.size(), counts));
  if (!review.judged) print_line("The standard odds do not hold under Cascade rules, so no move is judged.");
  for (const ReviewedMove& move : review.moves) {
    if (all || (review.judged && move.judgement.verdict != Verdict::proven)) print_reviewed_move(move);
  }
  if (review.luck)
    print_line(fmt::format("Luck: {:.3g} % of players survive these guesses", 100 * *review.luck));
  print_line(fmt::format("Wasted clicks: {} ({} left, {} right, {} double)", review.wasted.total(),
                         review.wasted.left, review.wasted.right, review.wasted.chord));
  if (!review.hesitations.empty()) print_line("Longest hesitations:");
  for (const Hesitation& wait : review.hesitations) print_hesitation(wait);
}

Exit run_review(const ReviewOptions& options) {
  const auto file = load_game_file(options.file);
  if (!file) return report(file.error(), shown_name(options.file));
  if (file->content() != Content::replay) {
    return report({"no-game", fmt::format("This is a {}, not a game.", name_of(file->content()))},
                  shown_name(options.file));
  }
  ProgressBar bar("Reviewing");
  const Review review = review_game(file->recording.replay, [&](double share) {
    constexpr int marks = 100;
    bar.update(static_cast<int>(share * marks), marks);
  });
  bar.clear();
  if (options.json) {
    print_line(to_text(review));
  } else {
    print_review(review, options.all);
  }
  return Exit::done;
}

Command::Run define_review(CLI::App& app) {
  auto options = std::make_shared<ReviewOptions>();
  app.add_option("FILE", options->file, "A replay; - is standard input")->required();
  app.add_flag("--all", options->all, "List the proven moves too");
  app.add_flag("--json", options->json, "One JSON object");
  return [options] { return run_review(*options); };
}

const Command review_command("review", "Judge each move of a game by what could be known", define_review);

}  // namespace
}  // namespace sapper::cli
