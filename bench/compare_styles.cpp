// Plays styles on the same boards, and gives each one's lead over the first with a 95 % interval.
// Usage: compare_styles BOARD START GAMES STYLE...   A style is an effort with changes: strong,candidates=6
// Seeds run from 2^41 up, so tuning never meets the boards of a reported rate.

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
#include <sstream>
#include <stdexcept>

#include "sapper/strategy/self_play.hpp"

namespace {

using namespace sapper;
using namespace sapper::strategy;

Style parse_style(const std::string& text, Board board) {
  const std::map<std::string, int Style::*> fields{{"coin_flips", &Style::coin_flips},
                                                   {"endgame_layouts", &Style::endgame_layouts},
                                                   {"endgame_kilosteps", &Style::endgame_kilosteps},
                                                   {"endgame_root_width", &Style::endgame_root_width},
                                                   {"endgame_width", &Style::endgame_width},
                                                   {"candidates", &Style::candidates},
                                                   {"candidate_margin", &Style::candidate_margin},
                                                   {"finalists", &Style::finalists},
                                                   {"finalist_margin", &Style::finalist_margin},
                                                   {"replies", &Style::replies},
                                                   {"leaders", &Style::leaders},
                                                   {"leader_margin", &Style::leader_margin},
                                                   {"safety_margin", &Style::safety_margin}};
  std::istringstream words(text);
  std::string word;
  std::getline(words, word, ',');
  Style style = style_of(from_name<Effort>(word).value(), board);
  for (std::string value; std::getline(words, word, '=') && std::getline(words, value, ',');) {
    style.*fields.at(word) = std::stoi(value);
  }
  return style;
}

struct Mean {
  double sum = 0;
  double squares = 0;
  int count = 0;

  void add(double value) {
    sum += value;
    squares += value * value;
    ++count;
  }
  double percent() const { return 100 * sum / count; }
  double interval() const { return 196 * std::sqrt((squares - sum * sum / count) / count / count); }
};

/// Scores a game as its result less the luck of each guess: what the guess led to, less what it promised.
/// Luck averages zero whatever the values are, so the mean is the win rate, with a third of the variance.
class Contestant {
 public:
  explicit Contestant(const Style& style) : player_(style) {}

  double play(const Layout& layout, Cell first) {
    situation_.knowledge.load(Position(layout.board()));
    if (!open_guess(situation_, layout, situation_.knowledge.spot(first))) return 0;
    double luck = 0;
    while (open_proven(situation_, layout) == Standing::must_guess) {
      const std::clock_t before = std::clock();
      const counting::Spot spot = player_.guess(situation_);
      thinking += std::clock() - before;
      const bool counted = situation_.status == OddsStatus::exact;
      if (counted) luck -= judge_.worth_of(situation_, spot, 1e-7);
      if (!open_guess(situation_, layout, spot)) return -luck;
      if (counted && situation_.count({})) luck += judge_.value_of(situation_);
    }
    return 1 - luck;
  }

  Mean rate;
  Mean lead;
  std::clock_t thinking = 0;

 private:
  Situation situation_;
  OpeningBook player_;
  LookAhead judge_{fitted_networks()};
};

void compare(const std::vector<std::string>& arguments) {
  const Board board = parse_board(arguments.at(0)).value();
  const Start start = from_name<Start>(arguments.at(1)).value();
  const int games = std::stoi(arguments.at(2));
  const std::vector<std::string> names(arguments.begin() + 3, arguments.end());
  std::vector<Contestant> contestants;
  contestants.reserve(names.size());
  for (const std::string& name : names) contestants.emplace_back(parse_style(name, board));

  for (int game = 0; game < games; ++game) {
    const Deal request{board, start, first_cell(board, start), (std::uint64_t{1} << 41) + game};
    const Layout layout = deal(request).value();
    std::optional<double> baseline;
    for (Contestant& contestant : contestants) {
      const double score = contestant.play(layout, request.first);
      baseline = baseline.value_or(score);
      contestant.rate.add(score);
      contestant.lead.add(score - *baseline);
    }
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Contestant& one = contestants[i];
    std::printf("%.3f ±%.3f %%  lead %+.3f ±%.3f  %.0f µs of guessing a game  %s\n", one.rate.percent(),
                one.rate.interval(), one.lead.percent(), one.lead.interval(),
                1e6 * static_cast<double>(one.thinking) / CLOCKS_PER_SEC / games, names[i].c_str());
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    compare({argv + 1, argv + argc});
  } catch (const std::exception&) {
    std::fputs("Usage: compare_styles 30x16/99 safe 100000 strong strong,candidates=6\n", stderr);
    return 2;
  }
}
