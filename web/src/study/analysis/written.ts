// A question as the browser keeps it, and as a link: `#/analysis?rows=01..-01..&mines=2&v=1`.

import { EngineError } from "../../engine/module";
import { type Cell, type Position, Tile } from "../../engine/types";
import { hrefOf } from "../../ui/route";
import { blank, maxCells } from "./edits";
import { isCounted, type Question } from "./question";

const linkVersion = 1;
/** By tile. */
const letters = "012345678.F";

export function isGrid(rows: unknown): boolean {
  const fits = (row: unknown, _: number, [first]: string[]): boolean =>
    typeof row === "string" && /^[0-8.F]+$/.test(row) && row.length === first?.length;
  return (
    Array.isArray(rows) && rows.length > 0 && rows.every(fits) && rows.length * rows[0].length <= maxCells
  );
}

/** The rows must pass `isGrid`. */
export function positionIn(rows: string[], mines: number): Position {
  const tiles = Uint8Array.from(rows.join(""), (letter) => letters.indexOf(letter));
  return { ...blank({ width: tiles.length / rows.length, height: rows.length, mines }), tiles };
}

export function rowsOf({ width, height, tiles }: Position): string[] {
  const text = Array.from(tiles, (tile) => letters[tile] ?? letters[Tile.covered]).join("");
  return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
}

/** Their places, counted row by row, as in "3.17". */
export const writeDoubts = ({ doubtful = [], position: { width } }: Question): string =>
  doubtful.map(([col, row]) => row * width + col).join(".");

export function readDoubts(text: string, { width, tiles }: Position): Cell[] {
  const places = (text.match(/\d+/g) ?? []).map(Number).filter((place) => place < tiles.length);
  return [...new Set(places)].map((place) => [place % width, Math.floor(place / width)]);
}

/** The version comes last, so that a link that is cut short lacks it. */
export function writeLink(question: Question): string {
  const { position, count, cropped } = question;
  const params = {
    rows: rowsOf(position).join("-"),
    ...(isCounted(question) && { [count === "usual" ? "usual" : "mines"]: String(position.mines) }),
    ...(cropped && { part: "1" }),
    ...(question.doubtful?.length && { doubt: writeDoubts(question) }),
    v: String(linkVersion),
  };
  return location.origin + location.pathname + hrefOf("analysis", params);
}

export function readLink(params: URLSearchParams): Question {
  const version = Number.parseInt(params.get("v") ?? "", 10);
  if (version > linkVersion) throw new EngineError("newer-link", "This link needs a newer Sapper.");
  const rows = (params.get("rows") ?? "").replace(/\s/g, "").split("-");
  const count = params.has("mines") ? "stated" : params.has("usual") ? "usual" : "unknown";
  const mines = params.get("mines") ?? params.get("usual") ?? "0";
  if (!version || !isGrid(rows) || !/^\d+$/.test(mines) || Number(mines) > rows.join("").length) {
    throw new EngineError("bad-position-link", "This link to a position is cut short or damaged.");
  }
  const position = positionIn(rows, Number(mines));
  const doubtful = readDoubts(params.get("doubt") ?? "", position);
  return { position, count, cropped: params.get("part") === "1", doubtful };
}
