// Replays for tests and benchmarks, played through the engine.

import { Game } from "../../web/src/engine/game";
import { type Action, type Cell, type Header, type NewGame, Tile } from "../../web/src/engine/types";
import { compiled } from "./wasm";

const code = compiled("play");

export type Click = [timeMs: number, cell: Cell, action?: Action];

export async function replayOf(rows: string[], clicks: Click[], details: Partial<Header> = {}) {
  const mines = rows.join("").split("*").length - 1;
  const game = await Game.create(code, { width: rows[0].length, height: rows.length, mines, ...details });
  game.setLayout(rows.join("\n"), null, 0);
  for (const [timeMs, cell, action = "dig"] of clicks) {
    game.act(action, cell, timeMs);
    game.work();
  }
  // Only another program's replay has these, so a new game cannot be given them.
  const { player_bytes, mode, device, stated_time_ms } = details;
  const foreign = JSON.parse(JSON.stringify({ player_bytes, mode, device, stated_time_ms }));
  if (Object.keys(foreign).length === 0) return game.save();
  const file = { ...JSON.parse(new TextDecoder().decode(game.save())), ...foreign };
  return new TextEncoder().encode(JSON.stringify(file));
}

/** Lost in 7 s, with one move of each verdict, one wasted flag, and its longest wait before the proven move. */
export const lesson = (details: Partial<NewGame> = {}) =>
  replayOf(
    ["..*..*.", "......*"],
    [
      [0, [0, 0]],
      [1000, [2, 1]],
      [1500, [4, 0]],
      [2000, [6, 0], "flag"],
      [6000, [3, 0]],
      [7000, [2, 0]],
    ],
    details,
  );

/** A game of 3BV 2 on a 5×1 board, decided at `timeMs`. */
export function shortGame(timeMs: number, { lost = false, flag = false, ...details } = {}) {
  const flags: Click[] = flag ? [[1, [2, 0], "flag"]] : [];
  return replayOf(["..*.."], [[0, [0, 0]], ...flags, [timeMs, [lost ? 2 : 4, 0]]], details);
}

/** A won Expert game as a mouse records it: a glide to each cell, reported every 8 ms. */
export async function expertGame(seed: number) {
  const game = await Game.create(code, { width: 30, height: 16, mines: 99, rules: { start: "opening" } });
  game.deal(String(seed), [15, 8], 0);
  const rows: string[] = JSON.parse(new TextDecoder().decode(game.save())).layout;
  const cells = rows.flatMap((line, row) => [...line].map((_, col): Cell => [col, row]));
  const covered = ([col, row]: Cell) =>
    rows[row][col] === "." && game.tiles()[row * 30 + col] === Tile.covered;
  let [x, y, timeMs] = [15.5, 8.5, 0];
  const distance = ([col, row]: Cell) => Math.hypot(col + 0.5 - x, row + 0.5 - y);
  for (let left = cells.filter(covered); left.length > 0; left = left.filter(covered)) {
    const [col, row] = left.reduce((nearest, cell) => (distance(cell) < distance(nearest) ? cell : nearest));
    for (let steps = 20 + ((col * 7 + row * 13) % 30); steps > 0; steps--) {
      x += (col + 0.5 - x) / steps;
      y += (row + 0.5 - y) / steps;
      timeMs += 8;
      game.pointer("move", x, y, timeMs);
    }
    game.pointer("left-down", x, y, timeMs);
    timeMs += 40;
    game.pointer("left-up", x, y, timeMs);
    game.work();
  }
  return game.save();
}

/** A game on a board that is stored by its seed: the first click, and then a walk along the top row into a mine. */
export async function hugeGame(side: number) {
  const game = await Game.create(code, {
    width: side,
    height: side,
    mines: side ** 2 / 5,
    rules: { start: "opening" },
  });
  game.deal("1", [0, 0], 0);
  for (let col = 0; game.status().phase !== "lost"; col++) {
    game.act("dig", [col, 0], col * 500);
    game.work();
  }
  return game.save();
}
