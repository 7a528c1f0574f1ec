import type { Bytes, Cell } from "../engine/types";

/** A replay to watch, or a board to play. */
export interface Source {
  /** A `.sapper` file. */
  replay: Bytes;
  /** From a file, a link or the server, so the history may not have it, nor the player know its board. */
  fromElsewhere?: boolean;
  file?: { name: string; modifiedMs: number };
  /** For a board that begins with a cell open. */
  startCell?: Cell;
}
