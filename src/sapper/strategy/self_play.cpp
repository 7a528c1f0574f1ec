#include "sapper/strategy/self_play.hpp"

#include "sapper/strategy/hash.hpp"
#include "sapper/strategy/solver_names.hpp"
#include "sapper/umpire/umpire.hpp"

namespace sapper::strategy {

bool open_guess(Situation& situation, const Layout& layout, Spot spot) {
  const Cell cell = situation.knowledge.cell(spot);
  if (layout.is_mine(cell)) return false;
  situation.knowledge.settle(spot, Fact::safe);
  situation.knowledge.open(spot, layout.number(cell));
  return true;
}

Standing open_proven(Situation& situation, const Layout& layout) {
  Knowledge& knowledge = situation.knowledge;
  Standing standing = Standing::has_safe_cells;
  while (standing == Standing::has_safe_cells) {
    for (const Spot spot : knowledge.found_safe()) {
      if (knowledge[spot] == Fact::safe) knowledge.open(spot, layout.number(knowledge.cell(spot)));
    }
    knowledge.found_safe().clear();
    standing = deduce(situation);
  }
  return standing;
}

template <class LayoutFor>
PlayedGame SelfPlay::play_out(Board board, Cell first, LayoutFor layout_for) {
  if (Board{untouched_.size, untouched_.mines} != board) untouched_ = Position(board);
  situation_.knowledge.load(untouched_);
  PlayedGame game;
  for (Spot spot = situation_.knowledge.spot(first);; ++game.guesses) {
    const Layout& layout = layout_for(spot);
    if (!open_guess(situation_, layout, spot)) return game;
    game.won = open_proven(situation_, layout) == Standing::won;
    if (game.won) return game;
    spot = player_.guess(situation_);
    game.signature = mixed_in(game.signature, spot);
  }
}

PlayedGame SelfPlay::play(const Layout& layout, Cell first) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the lambda is done before this call is.
  return play_out(layout.board(), first, [&](Spot /*guess*/) -> const Layout& { return layout; });
}

PlayedGame SelfPlay::play(Layout layout, Cell first, GuessRule rule, std::uint64_t seed) {
  if (rule == GuessRule::classic) return play(layout, first);
  int rescues = 0;
  PlayedGame game = play_out(layout.board(), first, [&](Spot guess) -> const Layout& {
    // The umpire is shown the screen alone, and makes up its own mind.
    const Knowledge& knowledge = situation_.knowledge;
    Position position = untouched_;
    for_each_cell(position.size.bounds(), [&](Cell cell) {
      if (knowledge[knowledge.spot(cell)] == Fact::clue) position[cell] = number_tile(layout.number(cell));
    });
    const Cell cell = knowledge.cell(guess);
    GuessRuling ruling = rule_on(rule, position, layout, {&cell, 1}, seed);
    if (!ruling.layout) return layout;
    rescues += ruling.fate == Fate::forgiven ? 1 : 0;
    return layout = *std::move(ruling.layout);
  });
  game.rescues = rescues;
  return game;
}

Signature play_signature_games() {
  constexpr int games_each = 40;
  Signature signature;
  for (const Effort effort : {Effort::fast, Effort::strong}) {
    for (const Level level : {Level::beginner, Level::intermediate, Level::expert}) {
      const Board board = board_of(level);
      SelfPlay player(style_of(effort, board));
      for (int i = 0; i < games_each; ++i) {
        const Start start = i % 4 == 0 ? Start::opening : Start::safe;
        const Deal request{board, start, first_cell(board, start),
                           static_cast<std::uint64_t>(signature.games++)};
        const PlayedGame game = player.play(*deal(request), request.first);
        signature.wins += game.won ? 1 : 0;
        signature.hash = mixed_in(signature.hash, game.signature);
      }
    }
  }
  return signature;
}

}  // namespace sapper::strategy
