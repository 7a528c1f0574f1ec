import type { Game } from "../engine/game";
import type { Rect } from "../engine/types";
import type { Source } from "../replay/source";

/** Plays on from the state after the first `events` events of a `.sapper` file; with none, from the start. */
export type PlayFrom = (replay: Uint8Array, events: number) => void;

/** What the viewer is handed. */
export interface ViewerNeeds {
  /** Null if the address names no replay, or one that this tab no longer has. */
  findSource: (params: URLSearchParams) => Promise<Source | null>;
  openFiles: (files: File[]) => void;
  playFrom: PlayFrom;
  /** `seen` is the part of the board that is in view. */
  analyse: (game: Game, seen: Rect) => void;
  /** Plays the board of a `.sapper` file from the start, against its ghost. */
  race: (replay: Uint8Array) => void;
}
