// Games whose guesses are worth grading.

import { Game } from "../../web/src/engine/game";
import { Tile } from "../../web/src/engine/types";
import { replayOf } from "../support/replays";
import { compiled } from "../support/wasm";
import { engine } from "./learning";

export const guessBoard = ["**..", "*...", "....", "..*."];

/** The first click shows a 3, and the second, beside it, loses at a risk of 3 in 8 where 1 in 7 was to be had. */
export const costlyGuess = (timeMs = 2000) =>
  replayOf(guessBoard, [
    [0, [1, 1]],
    [timeMs, [0, 1]],
  ]);

/** The strong player's Expert game from this seed, a move every 300 ms. */
export async function strongGame(seed: number) {
  const game = await Game.create(compiled("play"), { width: 30, height: 16, mines: 99 });
  game.deal(String(seed), [15, 8], 0);
  let moves = 0;
  for (let cells = [[15, 8]]; ; cells = engine.call("move", { position: game.position() }).open) {
    for (const cell of cells) {
      if (game.tiles()[cell[1] * 30 + cell[0]] < Tile.covered) continue;
      game.act("dig", cell, 300 * moves++);
      game.work();
    }
    const { phase } = game.status();
    if (phase !== "playing") return { replay: game.save(), last: phase };
  }
}
