import type { Signal } from "@preact/signals";
import { bounds } from "../../web/src/board/rect";
import { Game } from "../../web/src/engine/game";
import type { Action, Cell, NewGame, Rect } from "../../web/src/engine/types";
import type { GameChange, GameHost } from "../../web/src/game/hooks";
import { compiled } from "../support/wasm";

const code = compiled("play");

export async function gameOf(layout: string[], more: Partial<NewGame> = {}) {
  const mines = layout.join("").split("*").length - 1;
  const game = await Game.create(code, { width: layout[0].length, height: layout.length, mines, ...more });
  game.setLayout(layout.join("\n"), null, 0);
  return game;
}

export async function dealt(board: NewGame, seed: number, first: Cell) {
  const game = await Game.create(code, { rules: { start: "opening" }, ...board });
  game.deal(String(seed), first, 0);
  return game;
}

/** A real game, with no page around it. */
export function hostOf(game: Game, seen: Rect = bounds(game.board)) {
  const listeners = new Set<(change: GameChange) => void>();
  const host = {
    game,
    seen,
    view: { visibleCells: () => host.seen, reveal() {}, bringIntoView() {} },
    paused: false,
    busy: false,
    noGuess: false,
    startCell: null,
    assisted: false,
    acts: [] as { action: Action; cell: Cell }[],
    tell(change: GameChange) {
      for (const listener of [...listeners]) listener(change);
    },
    subscribe(listener: (change: GameChange) => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    markAssisted() {
      host.assisted = true;
    },
    /** The player's own move. */
    click(action: Action, cell: Cell) {
      host.game.act(action, cell, 0);
      host.game.work();
      host.tell("move");
    },
    act(action: Action, cell: Cell) {
      host.acts.push({ action, cell });
      host.click(action, cell);
    },
    async beforeLoss() {
      const copy = await Game.load(code, host.game.save());
      copy.seek(copy.status().events - 1);
      copy.work();
      return copy;
    },
  };
  return host as typeof host & GameHost;
}

export function until<T>(store: Signal<T>, holds: (value: T) => boolean): Promise<T> {
  return new Promise((resolve) => {
    const check = (value: T) => holds(value) && resolve(value);
    store.subscribe(check);
  });
}

/** Lets everything run that does not wait for a timer. */
export const settled = () => new Promise(setImmediate);
