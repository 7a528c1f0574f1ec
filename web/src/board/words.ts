import { Tile } from "../engine/types";
import english from "../i18n/en/board";
import { messages } from "../i18n/messages";
import { oddsLabel } from "./art/odds";
import type { MarkKind } from "./types";

export const words = messages("board", english);

export function describeTile(tile: number): string {
  const { empty, tiles } = words();
  return tile === 0 ? empty : (tiles[tile - Tile.covered] ?? String(tile));
}

/** To follow the name of the cell's tile. */
export function describeDecorations({ marks, odds }: { marks: MarkKind[]; odds: number }): string {
  const text = words();
  const parts = marks.map((kind) => text.marks[kind]);
  if (!Number.isNaN(odds)) parts.push(text.odds(oddsLabel(odds)));
  return parts.map((part) => text.comma + part).join("");
}
