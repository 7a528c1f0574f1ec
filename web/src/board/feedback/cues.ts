// A move's changes as one thing to hear and feel.

import { type Phase, Tile } from "../../engine/types";
import { type Change, isOpened } from "./sight";

export type Cue =
  | { kind: "open"; cells: number; highest: number }
  /** `delays` are the milliseconds until each of the other mines goes off. */
  | { kind: "loss"; delays: number[] }
  | { kind: "flag" | "unflag" | "win" | "best" };

const firstMineMs = 220;
const betweenMinesMs = 70;
const allMinesMs = 1100;

/** When each of so many mines goes off after the fatal one. */
export const mineDelays = (count: number): number[] =>
  Array.from(
    { length: count },
    (_, place) => firstMineMs + place * Math.min(betweenMinesMs, allMinesMs / count),
  );

/** `entered` is the phase that the game has just come to, if it has. */
export function cueOf(changes: Change[], entered: Phase | null): Cue | null {
  const count = (tile: number): number => changes.filter(({ now }) => now === tile).length;
  if (entered === "won") return { kind: "win" };
  if (entered === "lost") return { kind: "loss", delays: mineDelays(count(Tile.mine)) };
  const undone = changes.some(({ before }) => before < Tile.covered || before > Tile.question);
  if (undone) return null;
  const opened = changes.filter(isOpened);
  if (opened.length > 0) {
    return {
      kind: "open",
      cells: opened.length,
      highest: opened.reduce((most, { now }) => Math.max(most, now), 0),
    };
  }
  if (changes.length === 0) return null;
  return { kind: count(Tile.flag) > 0 ? "flag" : "unflag" };
}

export const vibrations: Partial<Record<Cue["kind"], number[]>> = {
  flag: [15],
  unflag: [8],
  loss: [90, 50, 40, 50, 25],
  win: [25, 70, 25, 70, 70],
  best: [25, 70, 25, 70, 70, 120, 25, 50, 25, 50, 140],
};
