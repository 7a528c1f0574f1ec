// The package sapper-minesweeper: the page's engine, called on the caller's own thread.

import { DirectOdds } from "../../web/src/engine/direct-odds";
import { EngineError, Module } from "../../web/src/engine/module";
import type {
  Advice,
  Bytes,
  Cell,
  Effort,
  Evaluation,
  Format,
  GameOptions,
  Grade,
  Imported,
  Method,
  OddsAccount,
  PictureCalls,
  PlayCalls,
  Review,
  Scan,
  ShownMove,
  Start,
  StudyCalls,
} from "../../web/src/engine/types";
import { fromText } from "../../web/src/storage/base64";
import { type Game, startGame } from "./game";
import { listed, type Odds, writeTiles } from "./odds";
import { isPlain, type Position, positionOf, tilesOf } from "./positions";

export type * from "../../web/src/engine/generated/api";
export { Tile } from "../../web/src/engine/types";
export type { Game, Odds, Position };
export { EngineError as SapperError };

/** A kind of game, and a board of it. These are the program's board options. */
export interface BoardOptions extends Omit<GameOptions, "first" | "any_first" | "wishes"> {
  /** 64 bits; random if left out. */
  seed?: number | bigint | string;
}

/** The JSON of `sapper generate`. */
export interface DealtBoard {
  width: number;
  height: number;
  mines: number;
  seed: string;
  first: Cell;
  /** A string a row: `*` is a mine and `.` is safe. */
  layout: string[];
  bbbv: number;
  /** Set for a no-guess board. */
  grade?: Grade;
  method?: Method;
  stalls?: number;
}

/** Those of the play module's calls that need no game. */
const kindCalls = ["kind", "presets", "ranking", "read_link", "write_link"] as const;
export type Calls = StudyCalls & Pick<PlayCalls, (typeof kindCalls)[number]>;

/** A cell is `[column, row]`, from 0. What the engine refuses is thrown as a `SapperError`. */
export interface Sapper {
  /** The exact chance of a mine in every cell. Flags are ignored. */
  analyze(position: Position): Odds;
  /** The simplest proof of a safe cell or, where there is none, the best guess. */
  hint(position: Position, options?: { near?: Cell }): Advice;
  /** The cells to open: proven safe ones, or else one guess and its risk. `start` is for a first move. */
  chooseMove(position: Position, options?: { effort?: Effort; start?: Start }): ShownMove;
  /** The chance to win, and the best moves. Each `depth`, from 0 to 8, is four times the work of the one before. */
  evaluate(
    position: Position,
    options?: { depth?: number; cells?: Cell[]; all?: boolean; start?: Start },
  ): Evaluation;
  /** Why a cell has its risk: in how many layouts it is a mine and, for a small part, those layouts. */
  explainOdds(position: Position, cell: Cell): OddsAccount;
  /** The board that `sapper generate` deals. Without `first`, the first cell is the centre. */
  generate(options?: BoardOptions & { first?: Cell }): DealtBoard;
  newGame(options?: BoardOptions): Promise<Game>;
  /** The first position in a diagram or a file. `mines` is for one that does not say. */
  readPosition(file: string | Uint8Array, mines?: number): Position;
  /** The JSON of `sapper scan`, from pixels of four bytes each, as in a canvas's `ImageData`. */
  scan(image: { width: number; height: number; data: Uint8Array | Uint8ClampedArray }): Promise<Scan>;
  /** A replay or a board of any format that Sapper knows, with its metrics. `replay` is a `.sapper` file. */
  readReplay(file: string | Uint8Array): Imported;
  /** A verdict on every move, with the odds that it faced. Grading the guesses takes most of the time. */
  review(file: string | Uint8Array, options?: { grade?: boolean }): Review;
  convert(file: string | Uint8Array, format: Format): Bytes;
  /** Any of the engine's calls that needs no game in progress. */
  call<Name extends keyof Calls>(name: Name, request: Calls[Name]["request"]): Calls[Name]["answer"];
}

// As text in the code, the modules need no file, address or bundler's help.
const compile = async (file: Promise<{ default: string }>) =>
  WebAssembly.compile(fromText((await file).default));

function seedFrom(seed: BoardOptions["seed"]): string {
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    throw new EngineError(
      "bad-seed",
      "A seed is a whole number. Give one beyond 2^53 as a string or a BigInt.",
    );
  }
  return String(seed ?? crypto.getRandomValues(new BigUint64Array(1))[0]);
}

export async function load(): Promise<Sapper> {
  const [studyCode, playCode] = await Promise.all([
    compile(import("./study-wasm")),
    compile(import("./play-wasm")),
  ]);
  const study = await Module.create<Calls>(studyCode);
  const play = await Module.create<Calls>(playCode);

  let pictureCode: Promise<WebAssembly.Module> | undefined;

  const dealingOf = ({ seed, ...options }: BoardOptions & GameOptions) => ({
    spec: play.call("kind", options).spec,
    seed: seedFrom(seed),
  });

  const direct = new DirectOdds(study.exports);

  function oddsOf(position: Position): StudyCalls["analyze"]["answer"] {
    if (isPlain(position)) {
      const tiles = direct.tiles(position.rows[0]?.length ?? 0, position.rows.length);
      const odds = tiles && writeTiles(position.rows, tiles) && direct.solve(position.mines);
      if (odds) return odds;
    }
    return study.call("analyze", { position: tilesOf(study, position) });
  }

  function readReplay(file: string | Uint8Array): Imported {
    const { game } = study.call("import_file", { file });
    if (!game) throw new EngineError("not-a-game", "This holds a position, not a game. Use readPosition.");
    return game;
  }

  return {
    analyze(position) {
      const start = performance.now();
      const { status, probabilities, safe, mined, conflict, estimated } = oddsOf(position);
      const odds: Odds = { status, probabilities: listed(probabilities), safe, mined, conflict, micros: 0 };
      if (estimated) odds.estimated = true;
      odds.micros = 1000 * (performance.now() - start);
      return odds;
    },
    hint: (position, options) => study.call("hint", { ...options, position: tilesOf(study, position) }),
    chooseMove: (position, options) => study.call("move", { ...options, position: tilesOf(study, position) }),
    evaluate: (position, options) =>
      study.call("evaluate", { ...options, position: tilesOf(study, position) }),
    explainOdds: (position, cell) => study.call("explain_odds", { cell, position: tilesOf(study, position) }),
    generate(options = {}) {
      const { spec, seed } = dealingOf({ ...options, any_first: !options.first });
      const { width, height, mines } = spec;
      const first = options.first ?? [width >> 1, height >> 1];
      const { rows, origin, ...facts } = study.call("generate", { spec, seed, first });
      const layout = new TextDecoder().decode(rows).split("\n");
      return { width, height, mines, seed: origin.seed, first, layout, ...facts };
    },
    newGame: async (options = {}) => startGame(playCode, dealingOf(options)),
    readPosition: (file, mines) => positionOf(study.call("read_position", { text: file, mines })),
    async scan({ width, height, data }) {
      pictureCode ??= compile(import("./picture-wasm"));
      // An instance for each picture, since its memory never shrinks.
      const reader = await Module.create<PictureCalls>(await pictureCode);
      const rgba = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
      return reader.call("scan", { width, height, rgba });
    },
    readReplay,
    review: (file, options) => study.call("review", { ...options, replay: readReplay(file).replay }),
    convert: (file, format) => study.call("export_file", { replay: readReplay(file).replay, format }),
    call: (name, request) => (kindCalls.some((known) => known === name) ? play : study).call(name, request),
  };
}
