// The position on the analysis screen. It is kept between visits.

import { EngineError } from "../../engine/module";
import { type Position, Tile } from "../../engine/types";
import { between, Preferences } from "../../storage/preferences";
import { Store } from "../../storage/store";
import { navigate } from "../../ui/route";
import { blank, maxCells } from "./edits";

/** By tile. */
const letters = "012345678.F";
const mostUndone = 200;

function isGrid(rows: unknown): boolean {
  const fits = (row: unknown, _: number, [first]: string[]): boolean =>
    typeof row === "string" && /^[0-8.F]+$/.test(row) && row.length === first?.length;
  return (
    Array.isArray(rows) && rows.length > 0 && rows.every(fits) && rows.length * rows[0].length <= maxCells
  );
}

const example = {
  mines: 10,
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
};

const stored = new Preferences("analysis", example, {
  rows: isGrid,
  mines: (count) => Number.isInteger(count) && between(0, maxCells)(count),
});

function restore(): Position {
  const { mines, rows } = stored.get();
  const tiles = Uint8Array.from(rows.join(""), (letter) => letters.indexOf(letter));
  return { ...blank({ width: tiles.length / rows.length, height: rows.length, mines }), tiles };
}

function store({ width, height, mines, tiles }: Position): void {
  const text = Array.from(tiles, (tile) => letters[tile] ?? letters[Tile.covered]).join("");
  stored.update({
    mines,
    rows: Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width)),
  });
}

class Draft extends Store<Position> {
  private readonly earlier: Position[] = [];

  get canUndo(): boolean {
    return this.earlier.length > 0;
  }

  /** One undo takes back a change together with those that `continue` it. */
  change(position: Position, { continues = false } = {}): void {
    if (position.tiles.length > maxCells) {
      throw new EngineError("position-too-large", "The position is too large.", { max: maxCells });
    }
    if (!continues) this.earlier.push(this.get());
    if (this.earlier.length > mostUndone) this.earlier.shift();
    this.set(position);
  }

  undo(): void {
    this.set(this.earlier.pop() ?? this.get());
  }
}

export const draft = new Draft(restore());
draft.subscribe(store);

export function openPosition(position: Position): void {
  draft.change(position);
  navigate("analysis");
}
