// The answers of the calls `import_file`, `measure` and `review`. docs/review.md gives the fields' meaning.

import type { Hint } from "./study-types";
import type { Board, Cell, Header } from "./types";

/** A measure is null or absent where it is undefined, or left out on a huge board. */
type Measures<Name extends string> = { [Key in Name]?: number | null };

export type BoardMeasure = "bbbv" | "openings" | "islands" | "zini" | "hzini";
export type GameMeasure =
  | "solved_bbbv"
  | "left"
  | "right"
  | "double"
  | "clicks"
  | "clicks_eff"
  | "path"
  | "bbbv_s"
  | "ioe"
  | "corr"
  | "thrp"
  | "estimated_time_ms"
  | "qg"
  | "rqp"
  | "stnb";

export interface Metrics extends Board, Measures<BoardMeasure | GameMeasure> {
  result: "won" | "lost" | "unfinished";
  time_ms: number;
  flagless: boolean;
  left_out: string[];
  fingerprint: string;
}

export interface Imported extends Metrics {
  kind: "replay" | "board" | "position";
  header: Header;
  mode: string;
  start_col_row?: Cell;
}

export const verdicts = ["proven", "forced-guess", "needless-guess", "blunder", "unknown"] as const;
export type Verdict = (typeof verdicts)[number];

export interface JudgedMove {
  event: number;
  time_ms: number;
  cell: Cell;
  verdict: Verdict;
  probability: number | null;
  best_probability?: number;
}

export interface Hesitation {
  event: number;
  start_ms: number;
  duration_ms: number;
  cell: Cell;
  hint?: Hint;
}

export interface Review {
  moves: JudgedMove[];
  luck: number | null;
  left_out: string[];
  verdicts: Record<Verdict, number>;
  wasted: { left: number; right: number; double: number; total: number };
  hesitations: Hesitation[];
}

export type Bytes = Uint8Array<ArrayBuffer>;
