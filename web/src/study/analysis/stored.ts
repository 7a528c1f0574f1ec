// The position on the analysis screen, as the browser keeps it between visits.

import { type Cell, type Side, sideNames } from "../../engine/types";
import { between, Preferences } from "../../storage/preferences";
import { maxCells, positionIn, rowsOf } from "./edits";
import type { Question } from "./question";

const example = {
  version: 4,
  rows: [
    "0001.....",
    "0002.....",
    "0001.....",
    "11012....",
    ".1001....",
    ".2112....",
    ".........",
    ".........",
    ".........",
  ],
  mines: 10 as number | null,
  cut: [] as Side[],
  doubtful: [] as Cell[],
  surely_open: [] as Cell[],
  max_number: null as number | null,
  // Since version 3.
  hide_answer: false,
  // Since version 4.
  cascade: false,
};

function isGrid(rows: unknown): rows is string[] {
  const fits = (row: unknown, _: number, [first]: string[]): boolean =>
    typeof row === "string" && /^[0-8.F]+$/.test(row) && row.length === first?.length;
  return (
    Array.isArray(rows) && rows.length > 0 && rows.every(fits) && rows.length * rows[0].length <= maxCells
  );
}

const isCount = (count: unknown): boolean =>
  count === null || (Number.isInteger(count) && between(0, 1e8)(count));

/** Version 1 could guess a count, cut only all sides at once, and counted doubtful cells row by row. */
function upgrade(stored: Record<string, unknown>): Record<string, unknown> {
  const { version, rows, mines, count = "stated", cropped, doubts = "" } = stored;
  if (version !== 1 || !isGrid(rows)) return stored;
  const width = rows[0]?.length ?? 1;
  const places = (String(doubts).match(/\d+/g) ?? []).map(Number);
  return {
    version: 2,
    rows,
    mines: count === "stated" && !cropped ? mines : null,
    cut: cropped ? sideNames : [],
    doubtful: places.map((place) => [place % width, Math.floor(place / width)]),
  };
}

const stored = new Preferences(
  "analysis",
  example,
  {
    rows: isGrid,
    mines: isCount,
    max_number: isCount,
    cut: Array.isArray,
    doubtful: Array.isArray,
    surely_open: Array.isArray,
  },
  upgrade,
);

export function storedQuestion(): Question {
  const { rows, max_number, hide_answer, ...facts } = stored.value;
  return {
    position: positionIn(rows, { ...facts, max_number: max_number ?? undefined }),
    hideAnswer: hide_answer,
  };
}

export function storeQuestion({ position, hideAnswer = false }: Question): void {
  const { mines, cut = [], doubtful = [], surely_open = [], max_number = null, cascade = false } = position;
  const facts = { mines, cut, doubtful, surely_open, max_number, cascade };
  stored.update({ version: example.version, rows: rowsOf(position), ...facts, hide_answer: hideAnswer });
}
