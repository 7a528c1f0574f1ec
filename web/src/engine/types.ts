// The engine's values as the page sees them. Objects keep the field names of the engine's JSON.

/** Column and row, from 0. */
export type Cell = readonly [col: number, row: number];

/** Columns [left, right) of rows [top, bottom). */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Board {
  width: number;
  height: number;
  mines: number;
}

/** One byte a cell; 0 to 8 are open cells showing that number. */
export const Tile = {
  covered: 9,
  flag: 10,
  question: 11,
  mine: 12,
  exploded: 13,
  wrongFlag: 14,
} as const;

export type Start = "safe" | "opening" | "any";
export type Grade = "basic" | "pair" | "chain" | "count";
export type ChordStyle = "none" | "left-click" | "double-click";
export type Action = "dig" | "flag";

// These lists are in the order of the engine's enums, whose values cross the bridge as numbers.
export const phases = ["ready", "playing", "won", "lost"] as const;
export const devices = ["mouse", "touch", "keyboard"] as const;
export const pointerKinds = [
  "move",
  "left-down",
  "left-up",
  "right-down",
  "right-up",
  "middle-down",
  "middle-up",
] as const;
export type Phase = (typeof phases)[number];
export type Device = (typeof devices)[number];
export type PointerKind = (typeof pointerKinds)[number];

export interface Rules {
  start: Start;
  flag_all: boolean;
  cascade: boolean;
  max_number: number;
}

export interface Preset extends Board {
  name: string;
  rules: Rules;
}

export interface Controls {
  question_marks: boolean;
  chord: ChordStyle;
}

export interface Aids {
  hint: boolean;
  undo: boolean;
  pause: boolean;
  retry: boolean;
}

export interface Origin {
  /** 64 bits, in decimal. */
  seed: string;
  first: Cell;
  no_guess: boolean;
  grade?: Grade;
}

/** What can be said of a game without changing how it plays. */
export interface Details {
  player?: string;
  program?: string;
  played_at_ms?: number;
  aids?: Partial<Aids>;
}

export interface NewGame extends Board, Details {
  rules?: Partial<Rules>;
  controls?: Partial<Controls>;
}

/** All of a replay but its layout and events. */
export interface Header extends Board, Details {
  rules: Rules;
  controls: Controls;
  aids: Aids;
  cell_px: number;
  device: Device;
  /** In place of `player`, when the name is in a Windows code page. */
  player_bytes?: number[];
  origin?: Origin;
  /** For another program's game that is not a classic one. */
  mode?: string;
  stated_time_ms?: number;
}

/** What a player knows of a board, or of a window cut from it. */
export interface Position extends Board {
  cells_beyond: number;
  tiles: Uint8Array;
}
