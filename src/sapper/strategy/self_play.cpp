#include "sapper/strategy/self_play.hpp"

#include "sapper/strategy/hash.hpp"

namespace sapper::strategy {

using namespace counting;

bool open_guess(Scene& scene, const Layout& layout, Spot spot) {
  const Cell cell = scene.knowledge.cell(spot);
  if (layout.is_mine(cell)) return false;
  scene.knowledge.settle(spot, Fact::safe);
  scene.knowledge.open(spot, layout.number(cell));
  return true;
}

Standing open_proven(Scene& scene, const Layout& layout) {
  Knowledge& knowledge = scene.knowledge;
  Standing standing = Standing::has_safe_cells;
  while (standing == Standing::has_safe_cells) {
    for (const Spot spot : knowledge.found_safe()) {
      if (knowledge[spot] == Fact::safe) knowledge.open(spot, layout.number(knowledge.cell(spot)));
    }
    knowledge.found_safe().clear();
    standing = deduce(scene);
  }
  return standing;
}

PlayedGame SelfPlay::play(const Layout& layout, Cell first) {
  if (Board{untouched_.size, untouched_.mines} != layout.board()) untouched_ = Position(layout.board());
  scene_.knowledge.load(untouched_);
  PlayedGame game;
  for (Spot spot = scene_.knowledge.spot(first); open_guess(scene_, layout, spot); ++game.guesses) {
    game.won = open_proven(scene_, layout) == Standing::won;
    if (game.won) break;
    spot = player_.guess(scene_);
    game.signature = mixed_in(game.signature, spot);
  }
  return game;
}

Signature play_signature_games() {
  constexpr int games_each = 40;
  Signature signature;
  for (const Effort effort : {Effort::fast, Effort::strong}) {
    for (const Level level : {Level::beginner, Level::intermediate, Level::expert}) {
      const Board board = board_of(level);
      SelfPlay table(style_of(effort, board));
      for (int i = 0; i < games_each; ++i) {
        const Start start = i % 4 == 0 ? Start::opening : Start::safe;
        const Deal request{board, start, first_cell(board, start),
                           static_cast<std::uint64_t>(signature.games++)};
        const PlayedGame game = table.play(*deal(request), request.first);
        signature.wins += game.won ? 1 : 0;
        signature.hash = mixed_in(signature.hash, game.signature);
      }
    }
  }
  return signature;
}

}  // namespace sapper::strategy
