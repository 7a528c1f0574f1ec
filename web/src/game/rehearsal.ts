// Chromium compiles each function of the engine when it is first called, which would fall on the first click and the
// first ending. All games share the compiled code, so two that nobody sees pay for it while the page is idle.

import type { Game } from "../engine/game";
import type { Play } from "../engine/play";
import type { Cell } from "../engine/types";
import { localTime } from "./clock";

const side = 6;
/** The first board is won, and the second is lost. */
const mineCounts = [1, 20];

/** Never, in a browser that does not tell. */
const idle = (): Promise<unknown> => new Promise((resolve) => globalThis.requestIdleCallback?.(resolve));

function click(game: Game, button: "left" | "right", cell: Cell): void {
  for (const way of ["down", "up"] as const) {
    game.pointer(`${button}-${way}`, ...cell, 0);
    game.work();
  }
}

/** In short steps, since a real click may come at any time. */
export async function rehearse(play: Play): Promise<void> {
  for (const mines of mineCounts) {
    await idle();
    const game = await play.newGame({ width: side, height: side, mines });
    game.setDevice("mouse");
    click(game, "right", [side - 1, side - 1]);
    click(game, "left", [0, 0]);
    await idle();
    game.deal("1", [0, 0], 0);
    game.cancelFirstClick();
    game.work();
    await idle();
    for (let col = 0; col < side; col++) {
      click(game, "left", [col, 0]);
      game.act("dig", [col, 1], 0);
    }
    game.bbbv();
  }
  // The first look at the time zone loads its rules.
  localTime();
}
