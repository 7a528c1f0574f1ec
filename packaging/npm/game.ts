import { Game as EngineGame } from "../../web/src/engine/game";
import { EngineError, type Module } from "../../web/src/engine/module";
import type { Bytes, Cell, Dealing, GameCalls, Phase, PlayCalls } from "../../web/src/engine/types";
import { type Position, positionOf } from "./positions";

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

const isBelow = (at: number, limit: number): boolean => Number.isInteger(at) && at >= 0 && at < limit;

/** Each game has an instance of its own, whose memory goes with it. */
export async function startGame(code: WebAssembly.Module, dealing: Dealing): Promise<Game> {
  const game = await EngineGame.create(code, {
    ...dealing.spec,
    program: "Sapper for JavaScript",
    played_at_ms: Date.now(),
  });
  // The package's module has these calls too.
  const engine = game.module as Module<PlayCalls & GameCalls>;
  const { width, height } = dealing.spec;
  let state = engine.call("make_move", { dealing });
  let began = 0;

  const isOnBoard = (cell: Cell): boolean =>
    cell?.length === 2 && [width, height].every((side, axis) => isBelow(cell[axis] as number, side));

  function move(cell: Cell, flag: boolean): void {
    if (state.phase === "ready") {
      state = engine.call("make_move", { cell, flag, dealing });
      // The clock starts once the board is dealt, however long that took.
      began = performance.now();
    } else if (isOnBoard(cell)) {
      // With nothing left to deal or refuse, a move can do without JSON, which would take most of its time.
      game.act(flag ? "flag" : "dig", cell, Math.round(performance.now() - began));
      game.work();
      const { phase, minesLeft } = game.status();
      state = { phase, mines_left: minesLeft };
    } else {
      throw new EngineError("bad-field", '"cell" must be a cell of the board.');
    }
  }

  return {
    seed: dealing.seed,
    get phase() {
      return state.phase;
    },
    get over() {
      return state.phase === "won" || state.phase === "lost";
    },
    get minesLeft() {
      return state.mines_left;
    },
    open: (cell) => move(cell, false),
    flag: (cell) => move(cell, true),
    tiles: () => engine.call("tiles", {}),
    position: () => positionOf(engine.call("position", { left: 0, top: 0, right: width, bottom: height })),
    save: () => engine.call("save_game", {}),
  };
}
