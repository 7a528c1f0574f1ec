#include "sapper/game/spec.hpp"

#include "sapper/game/presets.hpp"

namespace sapper {

GameSpec normalized(GameSpec spec) {
  spec.no_guess = spec.no_guess || spec.stalls != 0;
  if (spec.no_guess) {
    spec.rules.start = Start::opening;
  } else {
    spec.grade.reset();
  }
  return spec;
}

Result<void> check(const GameSpec& wish) {
  const GameSpec spec = normalized(wish);
  // A corner leaves the most room for mines: what cannot be dealt from there cannot be dealt at all.
  if (auto dealable = check(spec.deal_request(0, {0, 0})); !dealable) return dealable;
  if (auto possible = check_practice(spec); !possible) return possible;
  if (!spec.no_guess) return check_guess_rule(spec.board.size, spec.rules);
  if (spec.rules.guesses != GuessRule::classic) {
    // Moving its mines could make it need a guess.
    return refuse("no-guess-with-guesses", "A no-guess board takes no guess rule: choose one or the other.");
  }
  if (auto possible = check_no_guess(spec.board.size, spec.rules); !possible) return possible;
  return spec.stalls == 0 ? Result<void>() : check_stalls(spec.board.size, spec.stalls, spec.grade);
}

Result<void> check_no_guess(Size size, const Rules& rules) {
  if (rules.cascade) return refuse("no-guess-cascade", "Cascade has no no-guess boards.");
  if (size.area() <= max_no_guess_cells) return {};
  return refuse("no-guess-too-large",
                "No-guess boards can have up to " + std::to_string(max_no_guess_cells) + " cells.",
                {{"max", max_no_guess_cells}});
}

Result<void> check_stalls(Size size, int stalls, std::optional<Grade> grade) {
  if (stalls < 0 || stalls > max_stalls) {
    return refuse("bad-stalls", "Stalls go from 0 to " + std::to_string(max_stalls) + ".",
                  {{"max", max_stalls}});
  }
  if (size.area() > max_cells_with_stalls) {
    return refuse("stalls-too-large",
                  "Boards with stalls can have up to " + std::to_string(max_cells_with_stalls) + " cells.",
                  {{"max", max_cells_with_stalls}});
  }
  if (stalls == 0 || grade.value_or(Grade::chain) >= Grade::chain) return {};
  return refuse("stalls-grade", "A board with stalls needs more than pairs: its grade is chain or count.");
}

Result<void> check_guess_rule(Size size, const Rules& rules) {
  if (rules.guesses == GuessRule::classic) return {};
  // Under these, some layouts that agree with the numbers are not allowed, which the solver does not know.
  if (rules.cascade || rules.max_number != Deal::no_cap) {
    return refuse("guesses-with-rules", "Guess rules do not go with Cascade or a cap on the numbers.");
  }
  if (size.area() <= max_guess_rule_cells) return {};
  return refuse(
      "guesses-too-large",
      "Under a guess rule a board can have up to " + std::to_string(max_guess_rule_cells) + " cells.",
      {{"max", max_guess_rule_cells}});
}

Result<void> check_practice(const GameSpec& spec) {
  const Practice& practice = spec.practice;
  if (!practice.any()) return {};
  // A guess rule moves mines, and stalls are built, not drawn. Cascade has no ZiNi.
  if (spec.rules.cascade || spec.rules.guesses != GuessRule::classic || spec.stalls != 0) {
    return refuse("practice-with-rules", "Practice does not go with Cascade, a guess rule or stalls.");
  }
  if (spec.board.size.area() > max_practice_cells) {
    return refuse("practice-too-large",
                  "Practice boards can have up to " + std::to_string(max_practice_cells) + " cells.",
                  {{"max", max_practice_cells}});
  }
  const int most = spec.board.safe_cells();
  if (practice.min_bbbv < 0 || practice.min_bbbv > most || practice.max_bbbv.value_or(most) < 1) {
    return refuse("bad-bbbv", "This board's 3BV is from 1 to " + std::to_string(most) + ".", {{"max", most}});
  }
  if (practice.max_bbbv.value_or(most) < practice.min_bbbv) {
    return refuse("bbbv-reversed", "The lower limit of 3BV is above the upper one.");
  }
  if (practice.efficiency >= 0 && practice.efficiency <= max_efficiency) return {};
  return refuse("bad-efficiency", "Efficiency goes up to " + std::to_string(max_efficiency) + " percent.",
                {{"max", max_efficiency}});
}

GameSpec spec_of(const Replay& replay) {
  const Origin origin = replay.origin.value_or(Origin{});
  return normalized(
      {replay.board, replay.rules, origin.no_guess, origin.grade, origin.stalls, origin.practice});
}

std::optional<std::string_view> preset_name(const GameSpec& spec) {
  for (const auto& [name, board, rules] : presets) {
    if (board == spec.board && rules.flag_all == spec.rules.flag_all && rules.cascade == spec.rules.cascade &&
        rules.max_number == spec.rules.max_number) {
      return name;
    }
  }
  return std::nullopt;
}

}  // namespace sapper
