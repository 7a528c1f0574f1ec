import playUrl from "../../../build/wasm/play.wasm?url";
import { Game } from "./game";
import { compileFrom, Module } from "./module";
import type { Board, NewGame, Preset } from "./types";

/** The engine on the main thread. */
export interface Play {
  presets: Preset[];
  /** Reads "30x16/99". */
  parseBoard(text: string): Board;
  newGame(request: NewGame): Promise<Game>;
  loadGame(replay: Uint8Array | string): Promise<Game>;
}

async function load(): Promise<Play> {
  const code = await compileFrom(playUrl);
  const module = await Module.create(code);
  return {
    presets: module.call<Preset[]>("presets").value,
    parseBoard: (text) => module.call<Board>("parse_board", { text }).value,
    newGame: (request) => Game.create(code, request),
    loadGame: (replay) => Game.load(code, replay),
  };
}

let loading: Promise<Play> | undefined;

export function loadPlay(): Promise<Play> {
  loading ??= load();
  return loading;
}
