#include <fmt/core.h>

#include <numeric>

#include "cli/referee/match.hpp"
#include "cli/runs/interval.hpp"
#include "cli/runs/review_totals.hpp"
#include "cli/terminal.hpp"
#include "json/analysis_json.hpp"

namespace sapper::cli {
namespace {

std::int64_t all_forfeits(const BotScore& score) {
  return std::accumulate(score.forfeits.begin(), score.forfeits.end(), std::int64_t{0});
}

Estimate lead_over_first(const BotScore& score) {
  return paired_difference(score.won_alone, score.lost_alone, score.games);
}

Json score_json(const BotScore& score, const MatchSettings& settings, bool is_first) {
  Json json = settings.spec.board;
  json.update({{"start", settings.spec.rules.start},
               {"guess_rule", settings.spec.rules.guesses},
               {"seed", std::to_string(settings.seed)},
               {"bot", score.command},
               {"games", score.games},
               {"wins", score.wins},
               {"forfeits", all_forfeits(score)}});
  if (settings.first) json["first"] = *settings.first;
  win_rate(score.wins, score.games).write_to(json, "rate");
  for (std::size_t cause = 0; cause < score.forfeits.size(); ++cause) {
    json["forfeit_causes"][names_of(Offence{})[cause]] = score.forfeits[cause];
  }
  if (settings.spec.no_guess) json["no_guess"] = true;
  if (settings.review) json["review"] = score.reviews;
  if (is_first) return json;
  json["versus_first"] = {{"won_alone", score.won_alone}, {"lost_alone", score.lost_alone}};
  lead_over_first(score).write_to(json["versus_first"], "difference");
  return json;
}

void print_score(const BotScore& score, std::size_t place) {
  print_line(fmt::format("Bot {}: {}", place + 1, styled(printable(score.command), "1")));
  print_line(fmt::format("  Won {} of {} games: {}", score.wins, score.games,
                         win_rate(score.wins, score.games).text()));
  std::string causes;
  for (std::size_t cause = 0; cause < score.forfeits.size(); ++cause) {
    if (score.forfeits[cause] == 0) continue;
    causes +=
        fmt::format("{}{} {}", causes.empty() ? "" : ", ", score.forfeits[cause], names_of(Offence{})[cause]);
  }
  if (!causes.empty()) print_line(fmt::format("  Forfeited {}: {}", all_forfeits(score), causes));
  if (score.reviews.games > 0) print_totals(score.reviews, "  ");
  if (place == 0) return;
  const Estimate lead = lead_over_first(score);
  const char* verdict = "no clear difference";
  if (lead.low > 0) verdict = "better";
  if (lead.high < 0) verdict = "worse";
  print_line(fmt::format("  Against bot 1: {}{}, {}", lead.value > 0 ? "+" : "", lead.text(), verdict));
}

}  // namespace

void print_scores(const std::vector<BotScore>& scores, const MatchSettings& settings, bool as_json) {
  const GameSpec& spec = settings.spec;
  if (!as_json) {
    print_line(fmt::format("{}{}, {} start, {} guesses, seed {}", to_string(spec.board),
                           spec.no_guess ? " no-guess" : "", name_of(spec.rules.start),
                           name_of(spec.rules.guesses), settings.seed));
  }
  for (std::size_t place = 0; place < scores.size(); ++place) {
    if (as_json) {
      print_line(to_text(score_json(scores[place], settings, place == 0)));
    } else {
      print_score(scores[place], place);
    }
  }
}

}  // namespace sapper::cli
