#include <fmt/core.h>

#include "cli/board_options.hpp"
#include "cli/files.hpp"
#include "cli/game_files.hpp"
#include "cli/in_order.hpp"
#include "cli/runs/review_totals.hpp"
#include "json/analysis_json.hpp"
#include "json/hint_json.hpp"

namespace sapper::cli {
namespace {

struct ReviewOptions {
  std::vector<std::string> files;
  int depth = 1;
  bool no_grades = false;
  /// Only for its threads.
  BoardOptions machine;
  bool all = false;
  bool summary = false;
  bool json = false;
};

std::string seconds_shown(std::int64_t time_ms) {
  return fmt::format("{:.3f} s", static_cast<double>(time_ms) / 1000);
}

void print_grade(const GradedGuess& guess) {
  const auto& [played, best] = guess;
  std::string line =
      fmt::format("{:13}{}: wins {:.1f} %", "", name_of(played.grade()), 100 * played.win.value);
  const bool worse = played.grade() != GuessGrade::best;
  if (worse) {
    line += fmt::format(", and {},{} wins {:.1f} %", best.cell.col, best.cell.row, 100 * best.win.value);
  }
  print_line(fmt::format("{}. {}", line, reason_text(played)));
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
  if (move.graded) print_grade(*move.graded);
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
  if (review.given_away) {
    print_line(
        fmt::format("Skill: the guesses gave away {:.1f} points of the chance to win, and luck added {:+.1f}",
                    100 * *review.given_away, 100 * review.fortune.value()));
  }
  print_line(fmt::format("Wasted clicks: {} ({} left, {} right, {} double)", review.wasted.total(),
                         review.wasted.left, review.wasted.right, review.wasted.chord));
  if (std::ranges::any_of(review.hesitations, &Hesitation::noticeable)) print_line("Longest hesitations:");
  for (const Hesitation& wait : review.hesitations) {
    if (wait.noticeable) print_hesitation(wait);
  }
}

Result<Review> review_file(const std::string& path, const ReviewOptions& options,
                           const std::function<void(double)>& progress) {
  const auto file = load_game_file(path);
  if (!file) return std::unexpected(file.error());
  if (file->content() != Content::replay) {
    return refuse("no-game", fmt::format("This is a {}, not a game.", name_of(file->content())));
  }
  Review review = review_game(file->recording.replay, progress);
  if (!options.no_grades) grade_guesses(review, file->recording.replay, options.depth);
  return review;
}

Exit review_one(const ReviewOptions& options) {
  ProgressBar bar("Reviewing");
  const auto review = review_file(options.files[0], options, [&](double share) {
    constexpr int marks = 100;
    bar.update(static_cast<int>(share * marks), marks);
  });
  bar.clear();
  if (!review) return report(review.error(), shown_name(options.files[0]));
  options.json ? print_line(to_text(*review)) : print_review(*review, options.all);
  return Exit::done;
}

void print_one_of_many(const Review& review, const std::string& path, const ReviewOptions& options) {
  const std::string name = printable(shown_name(path));
  if (options.json) {
    Json json = review;
    json["file"] = name;
    return print_line(to_text(json));
  }
  const char* ending = review.ending == Phase::won    ? "won"
                       : review.ending == Phase::lost ? "lost"
                                                      : "unfinished";
  std::string line = fmt::format("{}: {}, {} forced, {} needless, {} blunders", name, ending,
                                 review.count(Verdict::forced_guess), review.count(Verdict::needless_guess),
                                 review.count(Verdict::blunder));
  if (review.given_away) line += fmt::format(", gave away {:.1f} points", 100 * *review.given_away);
  print_line(line);
  if (options.all) print_review(review, true);
}

/// A bad file is reported, and the rest are still read.
Exit review_many(const ReviewOptions& options) {
  const int threads = options.machine.thread_count();
  const std::vector<std::string>& files = options.files;
  Exit exit = Exit::done;
  ReviewTotals totals;
  ProgressBar bar("Reviewing");
  auto path = files.begin();
  map_in_order(
      std::ssize(files), threads, 4 * threads,
      [&](std::int64_t item) { return review_file(files[item], options, {}); },
      [&](const Result<Review>& review) {
        bar.clear();
        if (!review) exit = report(review.error(), shown_name(*path));
        if (review) totals.add(*review);
        if (review && !options.summary) print_one_of_many(*review, *path, options);
        bar.update(++path - files.begin(), std::ssize(files));
        return true;
      });
  bar.clear();
  if (options.json) {
    print_line(to_text(Json{{"summary", totals}}));
  } else {
    print_line(fmt::format("Won {} of {} games", totals.wins, totals.games));
    print_totals(totals, "");
  }
  return exit;
}

Command::Run define_review(CLI::App& app) {
  auto options = std::make_shared<ReviewOptions>();
  app.add_option("FILE", options->files, "Replays; - is standard input. Several are summed up")->required();
  app.add_flag("--summary", options->summary, "Print only the sum");
  app.add_option("--depth", options->depth, "How long to weigh the costliest guesses, as for evaluate")
      ->check(whole_number(0, EvaluationOptions::max_depth))
      ->capture_default_str();
  app.add_flag("--no-grades", options->no_grades, "Leave the guesses ungraded, which is much faster");
  options->machine.add_threads_to(app);
  app.add_flag("--all", options->all, "List the proven moves too");
  app.add_flag("--json", options->json, "One JSON object a game, and one for the sum of several");
  return [options] {
    return options->files.size() > 1 || options->summary ? review_many(*options) : review_one(*options);
  };
}

const Command review_command("review", "Judge each move of a game, and grade its guesses", define_review);

}  // namespace
}  // namespace sapper::cli
