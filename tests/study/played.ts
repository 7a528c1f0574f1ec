import { Game } from "../../web/src/engine/game";
import type { Advice, Board, ShownMove } from "../../web/src/engine/types";
import { compiled, studyModule } from "../support/wasm";

/** The hint at each turn of seeded games. Every safe cell is opened at each turn, which leads to the hard ones. */
export async function playedHints(games: number, board: Board) {
  const [module, code] = [await studyModule(), compiled("play")];
  const found: { hint: Advice; tiles: Uint8Array }[] = [];
  for (let seed = 0; seed < games; seed++) {
    const game = await Game.create(code, { ...board, rules: { start: "opening" } });
    game.deal(String(seed), [3, 3], 0);
    for (let open: ShownMove["open"] = [[3, 3]]; ; ) {
      for (const cell of open) game.act("dig", cell, 0);
      game.work();
      if (game.status().phase !== "playing") break;
      const position = game.position();
      const move = module.call("move", { position, effort: "fast" });
      if (move.risk === null) found.push({ hint: module.call("hint", { position }), tiles: position.tiles });
      open = move.open;
    }
  }
  return found;
}
