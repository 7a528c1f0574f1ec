#include "sapper/game/spec.hpp"

#include "sapper/game/presets.hpp"

namespace sapper {

GameSpec normalized(GameSpec spec) {
  if (spec.no_guess) {
    spec.rules.start = Start::opening;
  } else {
    spec.grade.reset();
  }
  return spec;
}

Result<void> check(const GameSpec& spec) {
  // A corner leaves the most room for mines: what cannot be dealt from there cannot be dealt at all.
  if (auto dealable = check(normalized(spec).deal_request(0, {0, 0})); !dealable) return dealable;
  if (!spec.no_guess) return {};
  if (spec.rules.cascade) return refuse("no-guess-cascade", "Cascade has no no-guess boards.");
  return check_no_guess_size(spec.board.size);
}

Result<void> check_no_guess_size(Size size) {
  if (size.area() <= max_no_guess_cells) return {};
  return refuse("no-guess-too-large",
                "No-guess boards can have up to " + std::to_string(max_no_guess_cells) + " cells.",
                {{"max", max_no_guess_cells}});
}

GameSpec spec_of(const Replay& replay) {
  const Origin origin = replay.origin.value_or(Origin{});
  return normalized({replay.board, replay.rules, origin.no_guess, origin.grade});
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
