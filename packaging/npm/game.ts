import type { Game as EngineGame } from "../../web/src/engine/game";
import { EngineError } from "../../web/src/engine/module";
import type { Action, Bytes, Cell, Generated, Phase } from "../../web/src/engine/types";
import { type Position, rowsOf } from "./positions";

/** A game under the page's rules, recorded as a replay. The first cell that is opened deals the board. */
export interface Game {
  readonly seed: string;
  readonly phase: Phase;
  readonly over: boolean;
  /** Mines minus flags. */
  readonly minesLeft: number;
  /** Opens a covered cell, or chords on a number. */
  open(cell: Cell): void;
  /** Places or removes a flag, or chords on a number. */
  flag(cell: Cell): void;
  /** Row by row: numbers and `Tile`s. It shows no mine until the game is over. */
  tiles(): Uint8Array;
  /** What the player knows, for `analyze`, `hint` and `chooseMove`. */
  position(): Position;
  /** A `.sapper` file. */
  save(): Bytes;
}

export function gameOn(game: EngineGame, seed: string, deal: (first: Cell) => Generated): Game {
  const began = performance.now();
  const now = (): number => Math.round(performance.now() - began);

  function act(action: Action, cell: Cell): void {
    const within = (at: number, limit: number): boolean => Number.isInteger(at) && at >= 0 && at < limit;
    if (!within(cell[0], game.board.width) || !within(cell[1], game.board.height)) {
      throw new EngineError("bad-field", '"cell" must be a cell of the board.');
    }
    game.act(action, cell, now());
    game.work();
    const first = game.status().awaitedCell;
    if (!first) return;
    try {
      const { rows, origin } = deal(first);
      game.setLayout(rows, origin, now());
    } catch (error) {
      game.cancelFirstClick();
      throw error;
    } finally {
      game.work();
    }
  }

  return {
    seed,
    get phase() {
      return game.status().phase;
    },
    get over() {
      return this.phase === "won" || this.phase === "lost";
    },
    get minesLeft() {
      return game.status().minesLeft;
    },
    open: (cell) => act("dig", cell),
    flag: (cell) => act("flag", cell),
    tiles: () => game.tiles().slice(),
    position: () => ({ mines: game.board.mines, rows: rowsOf(game.position()) }),
    save: () => game.save(),
  };
}
